import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import { t as common } from '../../../locales/common';
import { Button, IconButton } from '../../ui/button';
import { Dialog, DialogButtons } from '../../ui/dialog';

interface RemoveProps {
  name: string;
  /** What goes with it. */
  note: string;
  disabled?: boolean;
  onRemove: () => void;
}

export function RemoveButton({ name, note, disabled, onRemove }: RemoveProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <IconButton
        small
        icon={Trash2}
        label={t('named', { action: t('remove'), name })}
        disabled={disabled}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Dialog title={t('removeAsk', { name })} onClose={close}>
          <p>{note}</p>
          <DialogButtons>
            <Button data-autofocus onClick={close}>
              {common('cancel')}
            </Button>
            <Button
              look="danger"
              onClick={() => {
                close();
                onRemove();
              }}
            >
              {t('remove')}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
