const PICTURE_ADDRESS = /^data:image\/|\.(png|jpe?g|webp|gif|avif|svg|bmp)(\?|#|$)/i;
/** A browser writes the markup itself, so every value is in double quotes and has only these escapes. */
const SOURCE = /<img(?:\s+[^\s<>="]+(?:="[^"]*")?)*?\s+src="([^"]+)"/i;
const ESCAPES: Record<string, string> = { amp: '&', quot: '"', lt: '<', gt: '>', nbsp: '\u00A0' };

/** The web or `data:` address of a dragged picture, from the drag's `text/uri-list` and `text/html`. */
export function pictureAddress(links: string, markup: string): URL | null {
  const link = links.split(/\r?\n/).find((line) => !line.startsWith('#')) ?? '';
  const source = SOURCE.exec(markup)?.[1]?.replace(
    /&(amp|quot|lt|gt|nbsp);/g,
    (whole, name: string) => ESCAPES[name] ?? whole,
  );
  const url = URL.parse(source ?? (PICTURE_ADDRESS.test(link) ? link : ''));
  return url && ['data:', 'http:', 'https:'].includes(url.protocol) ? url : null;
}

/** One character for each byte. `decodeURIComponent` refuses a bare `%`, and bytes that are not UTF-8. */
function unescaped(ascii: string): string {
  return ascii.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

function bytesOf(characters: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at));
}

/** What a `data:` address holds. Throws if its Base64 is broken. */
export function bytesIn({ href }: URL): Uint8Array<ArrayBuffer> {
  const [address = ''] = href.split('#', 1);
  const comma = address.indexOf(',');
  const data = unescaped(address.slice(comma + 1));
  return /; *base64 *$/i.test(address.slice(0, comma)) ? Uint8Array.fromBase64(data) : bytesOf(data);
}

export function nameIn({ pathname }: URL): string {
  return (
    new TextDecoder()
      .decode(bytesOf(unescaped(pathname)))
      .split(/[\\/]/)
      .at(-1) ?? ''
  );
}
