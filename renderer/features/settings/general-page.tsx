import type { ReactNode } from 'react';
import { t } from '../../../locales/settings-general';
import { useLoaded } from '../../ui/use-loaded';
import { UpdateSettings } from '../updates/update-settings';
import { setPreferences, settingsApi, usePreferences } from './preferences-store';
import { nameOfSendKey } from './send-key';
import { ChoiceRow, SettingGroup, SwitchRow } from './setting-rows';
import { stayOpenAfterReload } from './settings-store';

const TEXT_SIZES = [90, 100, 110, 125, 150];
const loadTextSize = () => settingsApi.textSize();

export function GeneralPage(): ReactNode {
  const { theme, language, sendKey, notifyWhenDone = true, notifyWhenAsked = true } = usePreferences();
  const { value: textSize = 100, reload } = useLoaded(loadTextSize);
  const sizes = [...new Set([...TEXT_SIZES, textSize])].sort((a, b) => a - b);
  return (
    <>
      <SettingGroup>
        <ChoiceRow
          label={t('appearance')}
          hint={t('appearanceHint')}
          value={theme}
          options={(['system', 'light', 'dark'] as const).map((name) => [name, t(name)] as const)}
          onChange={(next) => setPreferences({ theme: next })}
        />
        <ChoiceRow
          label={t('textSize')}
          hint={t('textSizeHint')}
          value={textSize}
          options={sizes.map((percent) => [percent, `${percent}%`])}
          onChange={(percent) => void settingsApi.setTextSize(percent).then(reload)}
        />
        <ChoiceRow
          label={t('language')}
          value={language}
          options={(['system', 'en', 'zh-CN'] as const).map((name) => [name, t(name)] as const)}
          onChange={(next) => {
            stayOpenAfterReload();
            setPreferences({ language: next });
          }}
        />
        <ChoiceRow
          label={t('sendKey')}
          hint={t(sendKey === 'mod-enter' ? 'enterBreaks' : 'shiftEnterBreaks')}
          value={sendKey}
          options={(['enter', 'mod-enter'] as const).map((key) => [key, nameOfSendKey(key)] as const)}
          onChange={(next) => setPreferences({ sendKey: next })}
        />
      </SettingGroup>
      <SettingGroup title={t('notifications')} note={t('notificationsNote')}>
        <SwitchRow
          label={t('whenDone')}
          on={notifyWhenDone}
          onChange={(on) => setPreferences({ notifyWhenDone: on })}
        />
        <SwitchRow
          label={t('whenAsked')}
          on={notifyWhenAsked}
          onChange={(on) => setPreferences({ notifyWhenAsked: on })}
        />
      </SettingGroup>
      <UpdateSettings />
    </>
  );
}
