import { type ReactNode, useState } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/library';
import { Button } from '../../ui/button';
import { Dialog, DialogButtons } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { closeDialog, rename, type Subject } from './chat-actions';

export function RenameDialog({ chat }: { chat: Subject }): ReactNode {
  const [name, setName] = useState(chat.title);
  return (
    <Dialog title={t('renameChat')} onClose={closeDialog}>
      <Form
        className="contents"
        onSubmit={() => {
          closeDialog();
          if (name !== chat.title) void rename(chat, name);
        }}
      >
        <input
          data-autofocus
          dir="auto"
          aria-label={t('name')}
          value={name}
          onChange={({ target }) => setName(target.value)}
          onFocus={({ target }) => target.select()}
          className="field"
        />
        <DialogButtons>
          <Button onClick={closeDialog}>{common('cancel')}</Button>
          <Button look="primary" type="submit" disabled={!name.trim()}>
            {t('save')}
          </Button>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
