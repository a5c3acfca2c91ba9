import { useId, useState, type ReactNode } from 'react';
import { gapText, t } from '../../../locales/changes';
import { t as common } from '../../../locales/common';
import { renamesIn } from '../../../preload/contract/change-rules';
import type { Choice, PlanItem } from '../../../preload/contract/changes';
import { Button } from '../../ui/button';
import { Dialog, DialogButtons } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { visible } from '../approvals/visible';
import type { Question } from './changes-store';
import { FileRow, FileRows } from './file-rows';
import { VersionsView } from './versions-view';

interface ItemProps {
  item: PlanItem;
  choice: Choice | undefined;
  onChoose: (choice: Choice) => void;
}

function labelOf(choice: Choice, { before, after }: PlanItem): string {
  if (!before && choice !== 'both') return t(choice === 'keep' ? 'choice.stayDeleted' : 'choice.return');
  return t(choice === 'restore' && !after ? 'choice.remove' : `choice.${choice}`);
}

function ClashChoices({ item, choice, onChoose }: ItemProps): ReactNode {
  const group = useId();
  return (
    <>
      <p>{t(item.uncertain ? 'uncertainWhy' : 'clashWhy')}</p>
      <div
        role="radiogroup"
        aria-label={t('whatToDo', { name: item.name })}
        className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-ink"
      >
        {item.choices.map((each) => (
          <label key={each} className="flex items-center gap-1.5">
            <input type="radio" name={group} checked={each === choice} onChange={() => onChoose(each)} />
            {labelOf(each, item)}
          </label>
        ))}
      </div>
      {choice === 'both' && <p>{t('bothWhy')}</p>}
    </>
  );
}

function UncertainChoice({ item, choice, onChoose }: ItemProps): ReactNode {
  return (
    <>
      <p>{t('uncertainWhy')}</p>
      <label className="flex items-center gap-1.5 text-sm text-ink wrap-anywhere">
        <input
          type="checkbox"
          checked={choice === 'restore'}
          onChange={({ target }) => onChoose(target.checked ? 'restore' : 'keep')}
        />
        {t('includeUncertain', { name: item.name })}
      </label>
    </>
  );
}

function statusOf({ how, uncertain, before, after }: PlanItem, choice: Choice | undefined) {
  if (how === 'blocked') return { status: t('willStay'), tone: 'warning' } as const;
  if (how === 'clash') return { status: t('clash'), tone: 'warning' } as const;
  if (uncertain && choice === 'keep') return { status: t('uncertain'), tone: 'warning' } as const;
  if (!after) return { status: t('willGo'), tone: 'bad' } as const;
  if (how === 'merge') return { status: t('willMerge'), tone: 'good' } as const;
  return before
    ? ({ status: t('willChange'), tone: 'plain' } as const)
    : ({ status: t('willReturn'), tone: 'good' } as const);
}

function noteOn(props: ItemProps): ReactNode {
  const { how, gap, uncertain } = props.item;
  if (how === 'blocked') return gap && gapText(gap);
  if (how === 'clash') return <ClashChoices {...props} />;
  return uncertain && <UncertainChoice {...props} />;
}

export function RestoreDialog({ plan, forMove, again, answer }: Question): ReactNode {
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const renames = renamesIn(plan.items.filter(({ how, uncertain }) => how === 'plain' && !uncertain));
  const newNames = new Map([...renames].map(([{ name }, source]) => [source, visible(name)]));
  return (
    <Dialog title={t(forMove ? 'moveTitle' : 'restoreTitle')} onClose={() => answer(null)} className="w-xl">
      <p className="text-muted">{t(forMove ? 'moveIntro' : 'restoreIntro')}</p>
      {again && <Notice tone="warning" message={t('planChanged')} />}
      {plan.expired && <Notice tone="warning" message={t('expired')} />}
      <div className="min-h-0 overflow-y-auto">
        <FileRows items={plan.items.filter((item) => !renames.has(item))} total={plan.total - renames.size}>
          {(item) => {
            const name = newNames.get(item);
            if (name !== undefined)
              return (
                <FileRow
                  key={item.path}
                  file={item}
                  status={t('willRename')}
                  tone="plain"
                  note={t('renamedTo', { name })}
                />
              );
            const choice = choices[item.path] ?? item.choices[0];
            const onChoose = (chosen: Choice): void => setChoices({ ...choices, [item.path]: chosen });
            return (
              <FileRow
                key={item.path}
                file={item}
                {...statusOf(item, choice)}
                note={noteOn({ item, choice, onChoose })}
              >
                <VersionsView name={item.name} before={item.before} after={item.after} />
              </FileRow>
            );
          }}
        </FileRows>
      </div>
      <DialogButtons>
        <Button look={forMove ? 'quiet' : 'secondary'} onClick={() => answer(null)}>
          {common('cancel')}
        </Button>
        {forMove && <Button onClick={() => answer('leave')}>{t('leaveFiles')}</Button>}
        <Button
          look="primary"
          data-autofocus
          disabled={plan.items.every(({ how }) => how === 'blocked')}
          onClick={() => answer({ token: plan.token, choices })}
        >
          {t('restoreFiles')}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
