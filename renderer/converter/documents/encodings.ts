/**
 * The detector's name for each encoding, and the web's. UTF-16 without its mark is left out, since the
 * detector takes a short text with one stray zero byte for that.
 */
const EVERYWHERE = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  cp1252: 'windows-1252',
};

/** The code page in which Excel and Notepad save, by the system's language or script. */
const CODE_PAGES = Object.entries({
  874: 'Thai',
  1250: 'bs cs hr hu pl ro sk sl sq sr',
  1251: 'Cyrl',
  1253: 'Grek',
  1254: 'az tr',
  1255: 'Hebr',
  1256: 'Arab',
  1257: 'et lt lv',
});

/**
 * What a text file on a system with these languages may be saved in. Offered every code page at
 * once, the detector takes Italian for Russian and Spanish for Polish.
 */
export function encodingsFor(languages: readonly string[]): Record<string, string> {
  // A system without a language reports "c" or "en-US@posix", which Intl refuses.
  const tags = languages.flatMap(
    (name) => /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?\b/.exec(name)?.[0] ?? [],
  );
  const locales = tags.map((tag) => new Intl.Locale(tag).maximize());
  const own = new Set(locales.flatMap(({ language, script }) => [language, script]));
  const pages = CODE_PAGES.filter(([, users]) => users.split(' ').some((user) => own.has(user)));
  return { ...EVERYWHERE, ...Object.fromEntries(pages.map(([page]) => [`cp${page}`, `windows-${page}`])) };
}
