import { app, type Session } from 'electron';
import { APP_ORIGIN } from './page-policy';

const CHROMIUMS_DICTIONARIES = 'https://redirector.gvt1.com/edgedl/chrome/dict/';
const NOWHERE = `${APP_ORIGIN}/no-dictionary/`;

const lacking = new WeakSet<Session>();
let isWanted = false;

/**
 * Where the system has no spelling checker, Chromium fetches a dictionary from Google as it starts.
 * That waits until the user asks for it. Call this before the app is ready.
 */
export function holdDictionaries(): void {
  app.on('session-created', (session) => {
    // The address is one for all sessions.
    if (!isWanted) session.setSpellCheckerDictionaryDownloadURL(NOWHERE);
    session.on('spellcheck-dictionary-download-failure', () => lacking.add(session));
  });
}

export function lacksDictionary(session: Session): boolean {
  return lacking.has(session);
}

/** Chromium keeps the file, so this is needed once. */
export function fetchDictionary(session: Session): void {
  isWanted = true;
  lacking.delete(session);
  session.setSpellCheckerDictionaryDownloadURL(CHROMIUMS_DICTIONARIES);
  const languages = session.getSpellCheckerLanguages();
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerLanguages(languages);
}
