export type Address = { kind: 'web' | 'mail'; url: URL } | { kind: 'local' | 'inert' };

/** Where a link leads. The browser's own parser decides, so `java\tscript:` cannot pass for a path. */
export function classify(address: string): Address {
  const url = URL.parse(address);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return { kind: 'web', url };
  if (url?.protocol === 'mailto:') return { kind: 'mail', url };
  // A Windows drive parses as a scheme of one letter.
  if (url) return { kind: /^(?:file|[a-z]):$/.test(url.protocol) ? 'local' : 'inert' };
  return { kind: /^(?:#|\/\/|$)/.test(address) ? 'inert' : 'local' };
}
