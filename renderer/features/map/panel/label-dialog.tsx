import { useState, type ReactNode } from 'react';
import { t } from '../../../../locales/map';
import type { ChatProps } from '../../../app/feature';
import { Button } from '../../../ui/button';
import { Dialog, FormButtons } from '../../../ui/dialog';
import { Form } from '../../../ui/form';
import { closeDialog, movesApi, useTurns } from '../map-store';

export function LabelDialog({ chatId, turnId }: ChatProps & { turnId: string }): ReactNode {
  const label = useTurns(chatId).turnOf.get(turnId)?.label;
  const [text, setText] = useState(label?.text ?? '');
  const save = (next: string): void => {
    closeDialog();
    if (next !== (label?.text ?? ''))
      void movesApi.label({ chatId, entryId: label?.targetId ?? turnId, text: next });
  };
  return (
    <Dialog title={t('labelTitle')} onClose={closeDialog} className="w-sm">
      <Form className="flex flex-col gap-3" onSubmit={() => save(text.trim())}>
        <p className="text-muted">{t('labelHint')}</p>
        <input
          data-autofocus
          aria-label={t('addLabel')}
          placeholder={t('labelExample')}
          value={text}
          onChange={({ target }) => setText(target.value)}
          className="field"
        />
        <FormButtons submit={t('save')} onCancel={closeDialog}>
          {label && (
            <Button look="danger" className="mr-auto" onClick={() => save('')}>
              {t('removeLabel')}
            </Button>
          )}
        </FormButtons>
      </Form>
    </Dialog>
  );
}
