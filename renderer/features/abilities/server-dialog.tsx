import { useRef, useState, type ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import type { ServerDraft } from '../../../preload/contract/abilities';
import { Dialog, FormButtons } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { abilitiesApi } from './api';
import { TroubleNotice, unexpected, type Trouble } from './trouble';

const BLANK: ServerDraft = { name: '', start: '', values: '', more: {} };
const CODE = 'font-mono text-xs!';

const isRemote = ({ start }: ServerDraft): boolean => /^\s*https?:\/\//i.test(start);

function DraftFields({
  draft,
  isSaved,
  onChange,
}: {
  isSaved: boolean;
  draft: ServerDraft;
  onChange: (draft: ServerDraft) => void;
}): ReactNode {
  const bound = (key: 'name' | 'start' | 'values') => ({
    value: draft[key],
    onChange: (value: string) => onChange({ ...draft, [key]: value }),
  });
  return (
    <div className="flex flex-col gap-2.5 not-first:border-t not-first:pt-3">
      <Field label={t('name')} {...bound('name')} />
      <Field first={isSaved} label={t('start')} className={CODE} {...bound('start')} />
      <Field
        label={t(isRemote(draft) ? 'headers' : 'variables')}
        hint={t(isSaved ? 'savedValuesHint' : 'valuesHint')}
        rows={2}
        className={CODE}
        {...bound('values')}
      />
    </div>
  );
}

export function ServerDialog({
  saved,
  onSaved,
  onClose,
}: {
  /** The server to edit. Without it, the form adds one. */
  saved?: ServerDraft;
  onSaved: () => void;
  onClose: () => void;
}): ReactNode {
  const [snippet, setSnippet] = useState('');
  const [isUnread, setUnread] = useState(false);
  const [drafts, setDrafts] = useState([saved ?? BLANK]);
  const [isSaving, setSaving] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  const [isReading, setReading] = useState(false);
  const lastPasted = useRef('');

  async function take(text: string): Promise<void> {
    setSnippet(text);
    lastPasted.current = text;
    setReading(true);
    const found = await abilitiesApi.readSnippet({ text }).catch(() => []);
    if (lastPasted.current !== text) return;
    setReading(false);
    setUnread(found.length === 0 && text.trim() !== '');
    setTrouble(null);
    if (found.length > 0) setDrafts(found);
  }

  async function save(): Promise<void> {
    setSaving(true);
    const saving = saved ? abilitiesApi.saveServer(drafts[0] ?? saved) : abilitiesApi.addServers(drafts);
    const outcome = await saving.catch(unexpected);
    setSaving(false);
    if (outcome === 'cancelled') return;
    setTrouble(outcome);
    if (outcome) return;
    onSaved();
    onClose();
  }

  return (
    <Dialog
      title={saved ? t('named', { action: t('edit'), name: saved.name }) : t('addServer')}
      onClose={onClose}
      className="w-xl"
    >
      <Form
        className="flex flex-col gap-3"
        onSubmit={() => {
          if (!isSaving) void save();
        }}
      >
        {!saved && (
          <Field
            first
            label={t('snippet')}
            hint={t(isUnread ? 'snippetUnread' : 'snippetHint')}
            rows={4}
            className={CODE}
            value={snippet}
            onChange={(text) => void take(text)}
          />
        )}
        {drafts.map((draft, index) => (
          <DraftFields
            key={index}
            isSaved={!!saved}
            draft={draft}
            onChange={(next) => setDrafts(drafts.with(index, next))}
          />
        ))}
        {!trouble && drafts.some((draft) => draft.start && !isRemote(draft)) && (
          <Notice tone="warning" message={t('serverWarning')} />
        )}
        <TroubleNotice trouble={trouble} />
        <FormButtons submit={t(saved ? 'save' : 'add')} disabled={isReading} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
