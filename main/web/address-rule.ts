import ipaddr from 'ipaddr.js';

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|intranet|lan|home|corp|home\.arpa)$/;
/** Endings of countries and companies that in a message far more often end a file's name. */
const FILE_ENDING = /\.(md|py|sh|rs|pl|ps|so|cc|zip|mov|tf|ml)$/;
const ADDRESS_IN_WORDS =
  /https?:\/\/[^\s<>"'`)\]，。；！？、]+|(?<![\p{sc=Latin}\d@/\\._-])(?:[\p{sc=Latin}\d-]{1,63}\.){1,8}[a-z]{2,24}(?![\w@-]|\.\w)/giu;

function hostOf({ hostname }: URL): string {
  return hostname.replaceAll(/^\[|\]$|\.+$/g, '');
}

export function siteOf(url: URL): string {
  return hostOf(url).replace(/^www\.(?=.*\.)/, '');
}

function isPublicAddress(text: string): boolean {
  const address = ipaddr.process(text);
  // On a network without IPv4, every IPv4 address arrives wrapped in this range.
  if (address.range() === 'rfc6052') return isPublicAddress(address.toByteArray().slice(-4).join('.'));
  return address.range() === 'unicast';
}

/** On this computer or a private network, by its name or by any address that the name stands for. */
export function isPrivate(url: URL, resolved: string[] = []): boolean {
  const host = hostOf(url);
  if (ipaddr.isValid(host)) return !isPublicAddress(host);
  return LOCAL_NAME.test(host) || !resolved.every(isPublicAddress);
}

/** The sites that a person names in these words. The domain of an email address is not one. */
export function sitesNamedIn(words: string): string[] {
  return Array.from(words.matchAll(ADDRESS_IN_WORDS)).flatMap(([found]) => {
    const isWhole = found.includes('://');
    const url = URL.parse(isWhole ? found.replace(/(?<![.,;:!?])[.,;:!?]+$/, '') : `https://${found}`);
    return url && (isWhole || !FILE_ENDING.test(url.hostname)) ? siteOf(url) : [];
  });
}

/** Why the user must be asked before this address is visited; null if they need not be. */
export function reasonToAsk(
  url: URL,
  knownSites: ReadonlySet<string>,
  resolved?: string[],
): 'private' | 'unnamed' | null {
  if (isPrivate(url, resolved)) return 'private';
  return knownSites.has(siteOf(url)) ? null : 'unnamed';
}
