import { t } from '../../../locales/diagnostics';
import type { diagnosticsService } from '../../../preload/contract/diagnostics';
import { mainProcess } from '../../app/connection';
import type { Feature } from '../../app/feature';
import { showToast } from '../../ui/toast';

async function copyDiagnostics(): Promise<void> {
  await mainProcess.use<typeof diagnosticsService>('diagnostics').copy();
  showToast({ topic: 'diagnostics', message: t('copied') });
}

export const feature: Feature = {
  actions: [{ id: 'copy-diagnostics', label: t('copy'), menu: 'help', order: 90, run: copyDiagnostics }],
};
