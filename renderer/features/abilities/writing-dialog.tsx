import { useCallback, useState, type ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import type { Outcome, Writing, WritingRef } from '../../../rpc-bridge/protocol/abilities';
import { Button } from '../../ui/button';
import { Dialog, FormButtons } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { abilitiesApi } from './api';
import { TroubleNotice, unexpected, type Trouble } from './trouble';
import { useListing } from './use-listing';

export type Subject = { title: string } & ({ target: WritingRef } | { fresh: 'skills' | 'prompts' });

const BLANK: Writing = { path: '', description: '', text: '', digest: '', fault: null };
/** Pi's limits for a skill. */
const LONGEST = { name: 64, description: 1024 };

/** "Weekly report" is saved as `weekly-report`. Pi allows only ASCII in the name of a skill. */
function fileNameFor(name: string, kind: WritingRef['kind']): string {
  const lower = name.toLowerCase();
  const words =
    kind === 'skills'
      ? lower
          .normalize('NFD')
          .replaceAll(/\p{M}/gu, '')
          .match(/[a-z\d]+/g)
      : lower.normalize().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? '';
}

interface WritingDialogProps {
  subject: Subject;
  onSaved: () => void;
  onClose: () => void;
}

/** Writes or changes a skill, a template or instructions. */
export function WritingDialog({ subject, onSaved, onClose }: WritingDialogProps): ReactNode {
  const load = useCallback(
    async () => ('target' in subject ? abilitiesApi.read(subject.target) : BLANK),
    [subject],
  );
  const { data, status } = useListing(load);
  const [edits, setEdits] = useState<{ name?: string; description?: string; text?: string }>({});
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [warning, setWarning] = useState<'discardAsk' | 'badWritingName'>();
  const [isSaving, setSaving] = useState(false);
  const kind = 'target' in subject ? subject.target.kind : subject.fresh;
  const { name, description, text, digest } = { name: '', ...BLANK, ...data, ...edits };

  const edit = (change: typeof edits): void => {
    setEdits({ ...edits, ...change });
    setWarning(undefined);
  };

  async function send(overwrite: boolean): Promise<Outcome> {
    if ('fresh' in subject)
      return abilitiesApi.create({ kind: subject.fresh, name: fileNameFor(name, kind), description, text });
    return abilitiesApi.write({
      target: subject.target,
      description,
      text,
      digest: overwrite ? (await load()).digest : digest,
    });
  }

  async function save(overwrite = false): Promise<void> {
    if ('fresh' in subject && !fileNameFor(name, kind)) return setWarning('badWritingName');
    // A second save would clash with the first.
    if (isSaving) return;
    setSaving(true);
    const outcome = await send(overwrite).catch(unexpected);
    setSaving(false);
    setTrouble(outcome);
    if (outcome) return;
    onSaved();
    onClose();
  }

  const leave = (): void => (Object.keys(edits).length > 0 ? setWarning('discardAsk') : onClose());
  return (
    <Dialog title={subject.title} onClose={leave} className="w-2xl">
      {status}
      {data && !data.fault && (
        <Form ref={focusFirstField} className="flex flex-col gap-3" onSubmit={() => save()}>
          {'fresh' in subject && (
            <Field
              required
              label={t('name')}
              maxLength={LONGEST.name}
              value={name}
              onChange={(value) => edit({ name: value })}
            />
          )}
          {kind !== 'instructions' && (
            <Field
              required={kind === 'skills'}
              label={t(`description.${kind}`)}
              maxLength={LONGEST.description}
              value={description}
              onChange={(value) => edit({ description: value })}
            />
          )}
          <Field
            required={kind !== 'instructions'}
            label={t(`text.${kind}`)}
            hint={t(`hint.${kind}`)}
            rows={kind === 'instructions' ? 14 : 9}
            value={text}
            onChange={(value) => edit({ text: value })}
          />
          <TroubleNotice trouble={trouble}>
            {trouble?.kind === 'changed-meanwhile' && (
              <Button small onClick={() => void save(true)}>
                {t('saveAnyway')}
              </Button>
            )}
          </TroubleNotice>
          {warning && (
            <div role="alert">
              <Notice tone="warning" message={t(warning)}>
                {warning === 'discardAsk' && (
                  <Button small look="danger" onClick={onClose}>
                    {t('discard')}
                  </Button>
                )}
              </Notice>
            </div>
          )}
          <FormButtons submit={t('save')} onCancel={leave} />
        </Form>
      )}
    </Dialog>
  );
}

/** The form comes after the dialog has opened. */
function focusFirstField(form: HTMLFormElement | null): void {
  form?.querySelector<HTMLElement>('input, textarea')?.focus();
}
