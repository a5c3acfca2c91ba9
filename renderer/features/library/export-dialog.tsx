import { type ReactNode, useState } from 'react';
import { t } from '../../../locales/library';
import type { ExportFormat } from '../../../preload/contract/library';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { Dialog, FormButtons } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { lastNameIn } from '../../ui/last-name';
import { Notice } from '../../ui/notice';
import { showToast } from '../../ui/toast';
import { useRemembered } from '../../ui/use-remembered';
import { previewedLeaf } from '../conversation/view-store';
import { chatFilesApi } from './api';
import { closeDialog, useDialog, type Subject } from './chat-actions';

const FORMATS: ExportFormat[] = ['pdf', 'html', 'markdown', 'jsonl'];

interface ChoiceProps {
  group: string;
  label: string;
  hint?: string;
  checked: boolean;
  onChange: () => void;
}

function Choice({ group, label, hint, ...input }: ChoiceProps): ReactNode {
  return (
    <label className="-mx-2 flex min-h-8 items-center gap-2.5 rounded-lg px-2 hover:bg-hover">
      <input type="radio" name={group} data-autofocus={input.checked || undefined} {...input} />
      {label}
      {hint && <span className="ml-auto text-right text-xs text-muted">{hint}</span>}
    </label>
  );
}

export function ExportDialog({ chat: { file, chatId = '' } }: { chat: Subject }): ReactNode {
  const [format, setFormat] = useRemembered<ExportFormat>('export-format', 'pdf');
  const [wholeTree, setWholeTree] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function save(): Promise<void> {
    const { open } = useDialog.getState();
    setBusy(true);
    setFailure(undefined);
    try {
      const saved = await chatFilesApi.export({
        file,
        format,
        extent: { wholeTree, leafId: previewedLeaf(chatId) },
      });
      if (!saved) return;
      // A long export may outlast its dialog, and another may be open by then.
      if (useDialog.getState().open === open) closeDialog();
      showToast({
        message: t('exported', { name: lastNameIn(saved) }),
        action: { label: t('showFile'), run: () => void chatFilesApi.showFile({ file: saved }) },
      });
    } catch (error) {
      if (useDialog.getState().open === open) setFailure(messageOf(error));
      else showToast({ tone: 'error', message: t('exportFailed'), details: messageOf(error) });
    } finally {
      setBusy(false);
    }
  }

  return (
    <Dialog title={t('exportChat')} onClose={closeDialog}>
      <Form className="contents" onSubmit={() => save()}>
        <fieldset>
          <legend className="pb-1 text-xs font-medium text-muted">{t('format')}</legend>
          {FORMATS.map((one) => (
            <Choice
              key={one}
              group="format"
              label={t(one)}
              hint={t(`${one}Hint`)}
              checked={one === format}
              onChange={() => setFormat(one)}
            />
          ))}
        </fieldset>
        <fieldset>
          <legend className="pb-1 text-xs font-medium text-muted">{t('include')}</legend>
          <Choice
            group="extent"
            label={t('thisBranch')}
            checked={!wholeTree}
            onChange={() => setWholeTree(false)}
          />
          <Choice
            group="extent"
            label={t('wholeTree')}
            checked={wholeTree}
            onChange={() => setWholeTree(true)}
          />
        </fieldset>
        {failure && <Notice tone="error" message={t('exportFailed')} details={failure} />}
        <FormButtons submit={t(isBusy ? 'exporting' : 'export')} disabled={isBusy} onCancel={closeDialog} />
      </Form>
    </Dialog>
  );
}
