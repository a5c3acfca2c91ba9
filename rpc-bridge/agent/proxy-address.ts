const STARS = '***';

function parse(text: string): URL | null {
  return URL.parse(text.includes('://') ? text : `http://${text}`);
}

const written = (url: URL): string => url.href.replace(/\/$/, '');

/** Also for an address that does not parse, as its password is no less secret. */
export function withoutPassword(proxy: string): string {
  return proxy.replace(/^((?:\w+:\/\/)?[^:/]*:)(?!\/\/).*@/, `$1${STARS}@`);
}

/** The address to save for a typed one: empty for none, null if it is no proxy's. */
export function proxyToSave(typed: string, saved: string): string | null {
  const text = typed.normalize('NFKC').trim();
  if (text === '') return '';
  const url = parse(text);
  if (!url?.hostname || !/^(https?|socks5):$/.test(url.protocol) || /\s/.test(text)) return null;
  if (url.pathname.length > 1 || url.search || url.hash) return null;
  if (url.password === STARS) url.password = parse(saved)?.password ?? '';
  return written(url);
}
