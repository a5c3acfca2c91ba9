import { type ReactNode, useState } from 'react';
import { t } from '../../../locales/library';
import { Dialog, FormButtons } from '../../ui/dialog';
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
        <FormButtons submit={t('save')} disabled={!name.trim()} onCancel={closeDialog} />
      </Form>
    </Dialog>
  );
}
