import { Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../locales/map';
import { openPanel } from '../../../app/layout-store';
import { Button } from '../../../ui/button';
import { DismissButton, Notice } from '../../../ui/notice';
import { useMap } from '../map-store';

const end = (): void => useMap.setState({ introducingIn: null });

export function Introduction(): ReactNode {
  return (
    <div role="status">
      <Notice tone="info" message={t('introduction')}>
        <Button small icon={Waypoints} onClick={() => openPanel('map')}>
          {t('showMe')}
        </Button>
        <DismissButton onClick={end} />
      </Notice>
    </div>
  );
}
