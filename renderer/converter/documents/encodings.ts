interface Encoding {
  /** Its name on the web. */
  label: string;
  /** The detector weighs all alike, and so takes a line of Italian for Russian and a pound sign for Polish. */
  weight: number;
  /** The languages or scripts of the systems on which Excel and Notepad save in it. */
  savedBy?: string;
}

const LATIN = 0.92;
const OTHER_LETTERS = 0.44;
const OF_THIS_SYSTEM = 1.1;
/** English with a few foreign names gets nearly the same confidence in many code pages. */
const TIE = 0.95;
/** The detector's own threshold. Most tables fall below it. */
const LEAST_CONFIDENCE = 0.2;
/** In fewer bytes, one stray zero passes for UTF-16 without its mark. */
const SURE_UTF16_BYTES = 70;

/** By the detector's names. */
export const ENCODINGS: Record<string, Encoding> = {
  ascii: { label: 'utf-8', weight: 1 },
  'utf-8': { label: 'utf-8', weight: 1 },
  'utf-8-sig': { label: 'utf-8', weight: 1 },
  'utf-16': { label: 'utf-16', weight: 1 },
  'utf-16-le': { label: 'utf-16le', weight: 1 },
  'utf-16-be': { label: 'utf-16be', weight: 1 },
  gb18030: { label: 'gb18030', weight: 1 },
  big5hkscs: { label: 'big5', weight: 1 },
  cp932: { label: 'shift_jis', weight: 1 },
  euc_jis_2004: { label: 'euc-jp', weight: 1 },
  cp949: { label: 'euc-kr', weight: 1 },
  cp1252: { label: 'windows-1252', weight: 1 },
  cp1250: { label: 'windows-1250', weight: LATIN, savedBy: 'bs cs hr hu pl ro sk sl sq sr' },
  cp1254: { label: 'windows-1254', weight: LATIN, savedBy: 'az tr' },
  cp1257: { label: 'windows-1257', weight: LATIN, savedBy: 'et lt lv' },
  cp1251: { label: 'windows-1251', weight: OTHER_LETTERS, savedBy: 'Cyrl' },
  cp1253: { label: 'windows-1253', weight: OTHER_LETTERS, savedBy: 'Grek' },
  cp1255: { label: 'windows-1255', weight: OTHER_LETTERS, savedBy: 'Hebr' },
  cp1256: { label: 'windows-1256', weight: OTHER_LETTERS, savedBy: 'Arab' },
  cp874: { label: 'windows-874', weight: OTHER_LETTERS, savedBy: 'Thai' },
  cp866: { label: 'ibm866', weight: OTHER_LETTERS },
  'koi8-r': { label: 'koi8-r', weight: OTHER_LETTERS },
  'mac-roman': { label: 'macintosh', weight: OTHER_LETTERS },
};

function languagesAndScripts(languages: readonly string[]): Set<string | undefined> {
  // A system without a language reports "c" or "en-US@posix", which Intl refuses.
  const tags = languages.flatMap(
    (name) => /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?\b/.exec(name)?.[0] ?? [],
  );
  const locales = tags.map((tag) => new Intl.Locale(tag).maximize());
  return new Set(locales.flatMap(({ language, script }) => [language, script]));
}

/** The likeliest of the detector's findings on a system with these languages. Null for what is not text. */
export function likeliest(
  findings: { encoding: string | null; confidence: number }[],
  bytes: Uint8Array,
  languages: readonly string[],
): { label: string; guessed: boolean } | null {
  const own = languagesAndScripts(languages);
  const ranked = findings.flatMap(({ encoding, confidence }) => {
    const { label, weight = 0, savedBy } = ENCODINGS[encoding ?? ''] ?? {};
    const isOwn = savedBy?.split(' ').some((user) => own.has(user));
    return label ? { label, confidence, score: confidence * (isOwn ? OF_THIS_SYSTEM : weight) } : [];
  });
  const [best, ...others] = ranked.toSorted((a, b) => b.score - a.score);
  if (!best) return null;
  const read = (label: string): string => new TextDecoder(label).decode(bytes);
  const hasRival = others.some(
    ({ label, confidence }) => confidence >= best.confidence * TIE && read(label) !== read(best.label),
  );
  const isTooShort = /16[lb]e/.test(best.label) && bytes.length < SURE_UTF16_BYTES;
  return { label: best.label, guessed: hasRival || isTooShort || best.confidence < LEAST_CONFIDENCE };
}
