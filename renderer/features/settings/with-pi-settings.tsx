import type { ReactNode } from 'react';
import type { PiSettings } from '../../../rpc-bridge/protocol/pi-settings-service';
import { useLoaded } from '../../ui/use-loaded';
import { WhenLoaded } from '../../ui/when-loaded';
import { FileFaultNotice } from '../models/file-fault-notice';
import { settingsApi } from './preferences-store';

export type ChangePiSettings = typeof settingsApi.changePiSettings;

const loadSettings = () => settingsApi.piSettings();

/** Gives a page Pi's settings, or says instead why their file cannot be used. */
export function WithPiSettings({
  children,
}: {
  children: (values: PiSettings, change: ChangePiSettings) => ReactNode;
}): ReactNode {
  const loaded = useLoaded(loadSettings);
  const change: ChangePiSettings = (changes) => settingsApi.changePiSettings(changes).finally(loaded.reload);
  return (
    <WhenLoaded loaded={loaded}>
      {({ values, fault }) =>
        fault ? <FileFaultNotice fault={fault} onRetry={loaded.reload} /> : children(values, change)
      }
    </WhenLoaded>
  );
}
