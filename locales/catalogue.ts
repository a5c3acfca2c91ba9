import { IntlMessageFormat } from 'intl-messageformat';

// Its own way lists every language that the system has, which would hold up the first screen.
IntlMessageFormat.resolveLocale = (name) => new Intl.Locale(String(name));

export const LOCALES = ['en', 'zh-CN'] as const;
export type Locale = (typeof LOCALES)[number];

/** Each message in ICU syntax and in every language, so a missing translation fails the type check. */
type Catalogue<Id extends string> = Record<Id, Record<Locale, string>>;

export function localeFor(language: string): Locale {
  return language.toLowerCase().startsWith('zh') ? 'zh-CN' : 'en';
}

// A page is told its language in `<html lang>` before any of its code runs.
let locale: Locale = typeof document === 'undefined' ? 'en' : localeFor(document.documentElement.lang);

export function setLocale(next: Locale): void {
  locale = next;
}

export function currentLocale(): Locale {
  return locale;
}

interface Translator<Id extends string> {
  (id: Id, values?: Record<string, string | number>): string;
  /** Every message, to be searched. */
  all: () => string[];
  catalogue: Catalogue<Id>;
}

export function translator<Id extends string>(catalogue: Catalogue<Id>): Translator<Id> {
  const formats = new Map<string, IntlMessageFormat>();
  const translate = (id: Id, values?: Record<string, string | number>): string => {
    const message = catalogue[id][locale];
    if (!values) return message;
    const format = formats.get(message) ?? new IntlMessageFormat(message, locale, {}, { ignoreTag: true });
    formats.set(message, format);
    return String(format.format(values));
  };
  const all = (): string[] =>
    Object.values<Record<Locale, string>>(catalogue).map((message) => message[locale]);
  return Object.assign(translate, { all, catalogue });
}
