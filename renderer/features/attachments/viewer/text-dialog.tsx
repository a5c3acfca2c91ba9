import type { ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import { Button } from '../../../ui/button';
import { CopyButton } from '../../../ui/copy-button';
import { Dialog, DialogButtons } from '../../../ui/dialog';
import { Scroller } from '../../../ui/scroller';
import { closeOverlay } from '../overlay-store';

export function TextDialog({
  name,
  text,
  putBack,
}: {
  name: string;
  text: string;
  putBack?: () => void;
}): ReactNode {
  return (
    <Dialog title={name} onClose={closeOverlay} className="w-2xl">
      <Scroller label={name} className="rounded-lg bg-sunken p-3">
        <p dir="auto" className="wrap-anywhere whitespace-pre-wrap select-text">
          {text}
        </p>
      </Scroller>
      <DialogButtons>
        <CopyButton text={text} />
        {putBack && (
          <Button
            small
            onClick={() => {
              closeOverlay();
              putBack();
            }}
          >
            {t('putBack')}
          </Button>
        )}
      </DialogButtons>
    </Dialog>
  );
}
