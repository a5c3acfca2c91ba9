import type { DraftFault, ServerDraft } from '../../preload/contract/abilities';
import type { ServerConfig } from '../../rpc-bridge/protocol/abilities';
import { splitWords } from './command-line';
import { splitPair } from './server-snippet';

/** What a README leaves for the reader to fill in. */
const PLACEHOLDER =
  /\$\{input:[^}]*\}|\$\{workspaceFolder\}|<[\w -]+>|\byour[_-][\w-]*(?:key|token|here)\b|\/path\/to\/\S*/i;

/** Pi would run a value that starts with `!`, and read `$word` in a password as a variable. `${NAME}` stays one. */
function asLiteral(value: string): string {
  return value.replaceAll(/\$(?!\{\w+\})|^!/g, '$$$&');
}

function withLiteralSecret(more: ServerConfig): ServerConfig {
  const { oauth } = more;
  const hasSecret = typeof oauth === 'object' && oauth !== null && 'clientSecret' in oauth;
  return hasSecret
    ? { ...more, oauth: { ...oauth, clientSecret: asLiteral(String(oauth.clientSecret)) } }
    : more;
}

export function configFor(draft: ServerDraft): { name: string; config: ServerConfig } | DraftFault {
  const name = draft.name.trim().replaceAll(/\s+/g, '-');
  if (!/^\w[\w-]*$/.test(name)) return { kind: 'bad-name', details: name };
  const [first, ...args] = splitWords(draft.start);
  if (!first) return { kind: 'no-start', details: name };
  const placeholder = PLACEHOLDER.exec(`${draft.start}\n${draft.values}`)?.[0];
  if (placeholder) return { kind: 'placeholder', details: placeholder };

  const values: [string, string][] = [];
  for (const line of draft.values.split('\n').filter((each) => each.trim())) {
    const pair = splitPair(line);
    if (!pair) return { kind: 'bad-value', details: line.trim() };
    values.push([pair[0], asLiteral(pair[1].replace(/^(["'])(.*)\1$/, '$2'))]);
  }
  const named = (key: string): object => (values.length > 0 ? { [key]: Object.fromEntries(values) } : {});
  const { type, ...more } = withLiteralSecret(draft.more);
  if (!/^https?:\/\//i.test(first))
    return { name, config: { command: first, args, ...named('env'), ...more } };
  if (!URL.parse(first)) return { kind: 'no-start', details: name };
  if (type === 'sse' && /\/sse\/?$/.test(first)) return { kind: 'old-transport', details: first };
  return { name, config: { url: first, ...named('headers'), ...more } };
}
