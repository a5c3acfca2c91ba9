import { z } from 'zod';
import { piSettingsService } from '../../rpc-bridge/protocol/pi-settings-service';
import { call, defineService } from '../../rpc-bridge/protocol/service';
import { Preferences } from './preferences';

export const settingsService = defineService({
  name: 'settings',
  calls: {
    preferences: call(z.void()).returns<Preferences>(),
    /** A new language loads the page again. */
    setPreferences: call(Preferences.partial()).returns<void>(),
    /** In percent. It is the window's zoom, which Chromium remembers and the View menu changes too. */
    textSize: call(z.void()).returns<number>(),
    setTextSize: call(z.number().min(25).max(500)).returns<void>(),
    piSettings: piSettingsService.calls.read,
    changePiSettings: piSettingsService.calls.change,
  },
  events: {},
});
