// Reads what a server's README or another client gives for adding it.
import { parse as parseJson, type ParseError } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { z } from 'zod';
import type { ServerDraft } from '../../preload/contract/abilities';
import { joinWords, splitWords } from './command-line';

const Values = z.record(z.string(), z.coerce.string()).optional();
const Entry = z.looseObject({
  command: z.union([z.string(), z.array(z.string())]).optional(),
  args: z.array(z.coerce.string()).default([]),
  url: z.string().optional(),
  serverUrl: z.string().optional(),
  httpUrl: z.string().optional(),
  env: Values,
  environment: Values,
  headers: Values,
  http_headers: Values,
  bearer_token_env_var: z.string().optional(),
});

/** Not `auth`, which would hand the user's model key to the server. */
const KEPT_FIELDS = ['cwd', 'description', 'exposure', 'toolExposure', 'protocol', 'oauth'];
const RUNNERS = /^(npx|uvx|bunx|pnpm|node|python3?|docker|uv|deno)$/;
const DEEPEST = 4;
/** Far more than a whole README. It is read in main, which must not be kept busy. */
const LONGEST = 1_000_000;

function nameFor(words: string[]): string {
  const host = URL.parse(words[0] ?? '')?.hostname;
  if (host) return /[a-z]/.test(host) ? (host.split('.').at(-2) ?? host) : 'server';
  const subject = words.find((word) => !RUNNERS.test(word) && !/^(-|run$|dlx$)/.test(word)) ?? '';
  const parts = subject.replace(/(?<=.)@[^/]*$|\.\w+$/, '').split(/[/\\]/);
  const cores = parts.map((part) => part.replaceAll(/^@|\b(mcp|server)\b/g, '').replaceAll(/^-+|-+$/g, ''));
  return cores.findLast(Boolean) ?? 'server';
}

function draftOf(name: string, words: string[], values: Record<string, string>, more = {}): ServerDraft {
  // Other clients write a variable as `${env:NAME}` or `{env:NAME}`.
  const lines = Object.entries(values).map(
    ([key, value]) => `${key}=${value.replaceAll(/\$?\{env:(\w+)\}/g, '$${$1}')}`,
  );
  const fitted = (name || nameFor(words)).replaceAll(/[^\w-]+/g, '-').replaceAll(/^-+|-+$/g, '');
  return { name: fitted || 'server', start: joinWords(words), values: lines.join('\n'), more };
}

/** Clients nest their servers under different keys, so any object with a command or an address counts. */
function draftsIn(value: unknown, name = '', depth = 0): ServerDraft[] {
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return [];
  const entry = Entry.safeParse(value).data;
  const url = entry?.url ?? entry?.serverUrl ?? entry?.httpUrl;
  if (!entry || (!url && !entry.command)) {
    const inner = Object.entries(value).filter(([key]) => key !== 'inputs');
    return inner.flatMap(([key, child]) => draftsIn(child, key, depth + 1));
  }
  const more = Object.fromEntries(
    Object.entries(entry).filter(
      ([key]) => KEPT_FIELDS.includes(key) || (key === 'type' && entry.type === 'sse'),
    ),
  );
  const bearer = entry.bearer_token_env_var
    ? { Authorization: `Bearer \${${entry.bearer_token_env_var}}` }
    : undefined;
  if (url) return [draftOf(name, [url], { ...entry.headers, ...entry.http_headers, ...bearer }, more)];
  const { command = [], args } = entry;
  const isWholeLine = typeof command === 'string' && RUNNERS.test(command.split(' ')[0] ?? '');
  const words = [isWholeLine ? splitWords(command) : command, args].flat();
  return [draftOf(name, words, { ...entry.env, ...entry.environment }, more)];
}

function asJson(text: string): unknown {
  try {
    const errors: ParseError[] = [];
    const value: unknown = parseJson(text.startsWith('"') ? `{${text}\n}` : text, errors, {
      allowTrailingComma: true,
    });
    return errors.length === 0 ? value : undefined;
  } catch {
    // The parser recurses, and overflows on brackets nested thousands deep.
    return undefined;
  }
}

function asToml(text: string): unknown {
  try {
    return parseToml(text);
  } catch {
    return undefined;
  }
}

/** Takes `NAME=value` or `Name: value`. */
export function splitPair(line: string): [string, string] | null {
  const [, name, value] = /^\s*(?:export\s+)?([\w.-]+)\s*[=:](.*)$/s.exec(line) ?? [];
  return name === undefined || value === undefined ? null : [name, value.trim()];
}

/** What follows `mcp add` for the clients that have that command. */
function draftFromAdd(words: string[]): ServerDraft[] {
  const plain: string[] = [];
  const pairs: [string, string][] = [];
  const rest = [...words];
  let more = {};
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const isInCommand = plain.length > 1 && !URL.parse(plain[1] ?? '')?.host;
    if (word === '--') plain.push(...rest.splice(0));
    else if (isInCommand || !word.startsWith('-')) plain.push(word);
    else if (/^(-e|--env|-H|--header)$/.test(word))
      pairs.push(...[splitPair(rest.shift() ?? '')].filter((pair) => pair !== null));
    else if (/^(-t|--transport|-s|--scope|--exposure|--description)$/.test(word) && rest.shift() === 'sse')
      more = { type: 'sse' };
  }
  const [name = '', ...start] = plain;
  return start.length > 0 ? [draftOf(name, start, Object.fromEntries(pairs), more)] : [];
}

function draftFromLine(line: string): ServerDraft[] {
  const words = splitWords(line.replace(/^[$>] /, ''));
  const json = words.find((word) => word.startsWith('{'));
  if (json)
    return draftsIn(asJson(json), words[2] === 'add-json' ? words[3] : /"name":\s*"([^"]*)"/.exec(json)?.[1]);
  if (words[1] === 'mcp' && words[2] === 'add') return draftFromAdd(words.slice(3));
  const first = words.findIndex((word) => !/^\w+=/.test(word));
  const pairs = words.slice(0, first).flatMap((word) => [splitPair(word)].filter((pair) => pair !== null));
  const isStart =
    RUNNERS.test(words[first] ?? '') || /^https?:\/\/|^[/~]|^[a-z]:\\/i.test(words[first] ?? '');
  return isStart ? [draftOf('', words.slice(first), Object.fromEntries(pairs))] : [];
}

export function readSnippet(pasted: string): ServerDraft[] {
  if (pasted.length > LONGEST) return [];
  const fenced = /```[^`\n]*\n(.*?)```/s.exec(pasted)?.[1];
  const text = (fenced ?? pasted).replaceAll(/[“”]/g, '"').replaceAll('\u00a0', ' ').trim();
  const data = asJson(text) ?? asToml(text);
  if (data !== undefined) return draftsIn(data);
  return /^[{["]/.test(text) ? [] : draftFromLine(text);
}
