// The form for a saved server. The page gets a numbered mark for whatever may be a key.
import { z } from 'zod';
import type { DraftFault, ServerDraft } from '../../preload/contract/abilities';
import type { NamedServer, ServerConfig } from '../../rpc-bridge/protocol/abilities';
import { maskedAddress, maskedArguments } from '../../rpc-bridge/protocol/server-secrets';
import { joinWords } from './command-line';
import { configFor } from './server-draft';

export interface ServerEdit {
  before: ServerConfig;
  draft: ServerDraft;
  finish: (draft: ServerDraft) => NamedServer | DraftFault;
}

const Values = z.record(z.string(), z.coerce.string()).catch({});
const Shown = z.object({
  command: z.string().catch(''),
  args: z.array(z.coerce.string()).catch([]),
  url: z.string().catch(''),
  env: Values,
  headers: Values,
});

const MARK = /•••(\d+)•••/g;

const hostOf = ({ url }: ServerConfig): string | undefined => URL.parse(String(url))?.origin;

export function startEdit(name: string, before: ServerConfig): ServerEdit {
  const secrets: string[] = [];
  const hide = (secret: string): string => `•••${secrets.push(secret)}•••`;
  const { command, args, url, env, headers } = Shown.parse(before);
  const words = url ? [maskedAddress(url, hide)] : maskedArguments(command, args, hide);
  const lines = Object.entries(url ? headers : env).map(([key, value]) => `${key}=${value && hide(value)}`);

  function finish(draft: ServerDraft): NamedServer | DraftFault {
    const read = configFor(draft);
    if ('kind' in read) return read;
    const revealed = JSON.parse(JSON.stringify(read.config), (_, value: unknown) =>
      typeof value === 'string'
        ? value.replaceAll(MARK, (mark, number) => secrets[number - 1] ?? mark)
        : value,
    ) as ServerConfig;
    const isHalfErased = `${draft.start}${draft.values}`.replaceAll(MARK, '').includes('••');
    if (isHalfErased) return { kind: 'placeholder', details: '•••' };
    // `auth` hands over a model's key, which was meant for the old address alone.
    const dropped = [
      ...Object.keys(Shown.shape),
      ...(hostOf(revealed) === hostOf(before) ? [] : ['type', 'auth', 'oauth']),
    ];
    const kept = Object.entries(before).filter(([key]) => !dropped.includes(key));
    return { name: read.name, config: { ...revealed, ...Object.fromEntries(kept) } };
  }

  const start = joinWords(command && !url ? [command, ...words] : words);
  return { before, draft: { name, start, values: lines.join('\n'), more: {} }, finish };
}
