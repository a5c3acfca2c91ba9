/** The end of an address that was copied from an example request. */
const ENDPOINT = /\/(?:chat\/completions|completions|responses|models|api\/(?:tags|chat|generate))$/i;
const NEARBY_NAME = /^[^.[]+$|\.(?:localhost|local|lan|internal|home\.arpa)$/;
const NEARBY_IP =
  /^(?:(?:127|10)\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$|^\[(?:::1\]|f[cd][\da-f]{2}:)/;

/**
 * The base addresses that a typed one may mean, likeliest first; none if it is no web address.
 * A key goes unencrypted to a distant host only if the user wrote `http://`.
 */
export function baseUrlsFor(typed: string, { hasKey }: { hasKey: boolean }): string[] {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^["'<“]|["'>”]$/g, '')
    .replace(/^:?(?=\d{2,5}(?:\/|$))/, 'localhost:');
  const hasScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(text);
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return [];
  // Servers print the address that they listen on, which on Windows cannot be connected to.
  if (url.hostname === '0.0.0.0') url.hostname = '127.0.0.1';

  const path = url.pathname.replace(/(?<!\/)\/+$/, '').replace(ENDPOINT, '');
  const paths = /\/v\d+$/.test(path) ? [path] : [`${path}/v1`, path];
  const schemes = hasScheme ? [url.protocol] : likelySchemes(url, hasKey);
  return schemes.flatMap((scheme) => paths.map((candidate) => `${scheme}//${url.host}${candidate}`));
}

function likelySchemes({ hostname }: URL, hasKey: boolean): string[] {
  if (NEARBY_NAME.test(hostname) || NEARBY_IP.test(hostname)) return ['http:', 'https:'];
  return hasKey ? ['https:'] : ['https:', 'http:'];
}
