// Any word of a server's command or address may be a key, so only what is known to be something else shows.

type Hide = (secret: string) => string;

const SECRET_FLAG = /^-[\w-]*(key|token|secret|pass|auth|header|env)[\w-]*$|^-[eHkp]$/i;
const FLAG = /^(?:--[a-z][a-z-]*|-[a-z]{1,2}|--)(?:=|$)/i;
const PATH = /^(?:[~.]{0,2}[/\\]|[a-z]:[/\\]|[~.]{1,2}$)/i;
const ADDRESS = /^([a-z][\w+.-]*:\/\/)(?:([^/]*)@)?([^/?#]*)([^?#]*)(.*)$/is;
const USUAL_WORD = /^(?:run|exec|dlx|serve|server|start|stdio|sse|http|mcp|api|v\d)$/;
/** Their first word that is no flag names what they run. */
const RUNNER = /(?:^|[/\\])(?:npx|uvx|bunx|pipx|pnpm|uv|node|deno|bun|python3?)(?:\.cmd|\.exe)?$/i;
const RANDOM_RUN = /(?=[\w-]*\d)[\w+=-]{20,}|.*\n.*/gs;

function maskedWord(word: string, hide: Hide): string {
  if (word === '' || USUAL_WORD.test(word)) return word;
  if (PATH.test(word)) return word.replaceAll(RANDOM_RUN, hide);
  const flag = FLAG.exec(word)?.[0];
  if (flag) return flag === word ? word : flag + hide(word.slice(flag.length));
  return ADDRESS.test(word) ? maskedAddress(word, hide) : hide(word);
}

export function maskedAddress(address: string, hide: Hide): string {
  const [, scheme, user, host = '', path = '', rest = ''] = ADDRESS.exec(address) ?? [];
  if (!scheme) return hide(address);
  return [
    scheme,
    user ? `${hide(user)}@` : '',
    host.replaceAll(RANDOM_RUN, hide),
    path.replaceAll(/[^/]+/g, (part) => (USUAL_WORD.test(part) ? part : hide(part))),
    rest.replaceAll(
      /([?&#](?:[\w-]+=)?)([^&#]*)/g,
      (_, name: string, value: string) => name + (value && hide(value)),
    ),
  ].join('');
}

export function maskedArguments(command: string, args: string[], hide: Hide): string[] {
  const subject = RUNNER.test(command)
    ? args.findIndex((word) => !/^(?:-y|--yes|-m|--from|run|dlx)$/.test(word))
    : -1;
  return args.map((word, index) => {
    if (SECRET_FLAG.test(args[index - 1] ?? '')) return hide(word);
    const isSubject = index === subject && /^@?\w[\w./@-]*$/.test(word);
    return isSubject ? word : maskedWord(word, hide);
  });
}
