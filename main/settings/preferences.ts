import { app, nativeTheme } from 'electron';
import { localeFor, setLocale } from '../../locales/catalogue';
import { Preferences } from '../../preload/contract/preferences';
import { dataPath } from '../shell/paths';
import { StoredFile } from '../storage/stored-file';

const USUAL: Preferences = {
  theme: 'system',
  language: 'system',
  sendKey: 'enter',
  notifyWhenDone: true,
  notifyWhenAsked: true,
};

let stored: StoredFile<Preferences> | undefined;

function file(): StoredFile<Preferences> {
  return (stored ??= new StoredFile({
    path: dataPath('preferences.json'),
    version: 1,
    schema: Preferences,
    initial: USUAL,
  }));
}

export function preferences(): Preferences {
  return file().data;
}

/** Before the window exists, so that its first paint has the right colours and words. */
export function applyPreferences(): void {
  const { theme, language } = preferences();
  nativeTheme.themeSource = theme;
  setLocale(language === 'system' ? localeFor(app.getLocale()) : language);
}

export function changePreferences(change: Partial<Preferences>): void {
  file().set({ ...preferences(), ...change });
  applyPreferences();
}
