import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import { Button } from '../../ui/button';
import { SettingsList } from '../settings/settings-list';
import { abilitiesApi } from './api';
import { useListing } from './use-listing';
import { WritingDialog, type Subject } from './writing-dialog';

const TARGETS = (['user', 'project'] as const).map((scope) => ({ kind: 'instructions' as const, scope }));

const loadInstructions = () =>
  Promise.all(TARGETS.map(async (target) => ({ target, ...(await abilitiesApi.read(target)) })));

export function InstructionsPage(): ReactNode {
  const { data, status, refresh } = useListing(loadInstructions);
  const [subject, setSubject] = useState<Subject>();
  const rows = data?.map(({ target, path, text }) => {
    const title = t(`instructions.${target.scope}`);
    return {
      key: target.scope,
      title,
      note: (
        <>
          <span className={`my-1 line-clamp-4 whitespace-pre-line ${text.trim() && 'text-ink'}`}>
            {text.trim().slice(0, 1000) || t('nothingWritten')}
          </span>
          {path}
        </>
      ),
      controls: (
        <Button
          small
          aria-label={t('named', { action: t('edit'), name: title })}
          onClick={() => setSubject({ title, target })}
        >
          {t('edit')}
        </Button>
      ),
    };
  });
  return (
    <>
      <p className="text-muted">{t('instructionsIntro')}</p>
      {status}
      {rows && <SettingsList rows={rows} empty="" />}
      {subject && <WritingDialog subject={subject} onSaved={refresh} onClose={() => setSubject(undefined)} />}
    </>
  );
}
