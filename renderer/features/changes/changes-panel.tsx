import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { gapText, t } from '../../../locales/changes';
import { anchorsOf } from '../../../preload/contract/change-rules';
import type { ChangeList, FileChange } from '../../../preload/contract/changes';
import { pathTo } from '../../../preload/contract/path';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import type { ChatProps } from '../../app/feature';
import { useEntries } from '../../app/outline-store';
import { IconButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { WhenLoaded } from '../../ui/when-loaded';
import { usePreviewedLeaf } from '../conversation/view-store';
import { ChatWaits, useChatWaits } from '../storage/chat-waits';
import { showTurn, useChanges } from './changes-store';
import { Coverage } from './coverage';
import { FileRow, FileRows } from './file-rows';
import { PastRestores } from './past-restores';
import { restoreFiles } from './restoring';
import { turnsAlong } from './turn-entries';
import { UndoButton, useStanding } from './undo-button';
import { useChangeList } from './use-change-list';
import { Remark, VersionsView } from './versions-view';

const MOST_OPEN = 5;

function statusOf({ before, after, renamedFrom }: FileChange) {
  if (renamedFrom) return { status: t('renamed'), tone: 'plain' } as const;
  if (!after) return { status: t('deleted'), tone: 'bad' } as const;
  return before
    ? ({ status: t('changed'), tone: 'plain' } as const)
    : ({ status: t('created'), tone: 'good' } as const);
}

function Changes({ chatId, anchors, list }: ChatProps & { anchors: string[]; list: ChangeList }): ReactNode {
  const isHere = useStanding(chatId, anchors) !== 'elsewhere';
  const putBack = ({ path, renamedFrom }: FileChange): Promise<void> =>
    restoreFiles(chatId, {
      route: { back: anchors, forward: [] },
      paths: renamedFrom ? [path, renamedFrom.path] : [path],
    });
  if (list.total === 0)
    return !list.expired && <p className="px-4 py-10 text-center text-muted">{t('nothingYet')}</p>;
  return (
    <FileRows items={list.changes} total={list.total}>
      {(change) => {
        const { path, name, gap, uncertain, renamedFrom, stages } = change;
        return (
          <FileRow
            key={path}
            file={change}
            {...statusOf(change)}
            startsOpen={list.total <= MOST_OPEN && !gap}
            note={
              gap
                ? t('noUndo', { names: name, more: 0, reason: gapText(gap) })
                : uncertain && t('uncertainWhy')
            }
            control={
              isHere && (
                <IconButton
                  small
                  icon={Undo2}
                  label={t('putBack', { name })}
                  onClick={() => void putBack(change)}
                />
              )
            }
          >
            {renamedFrom ? (
              <Remark>{t('renamedFrom', { name: renamedFrom.name })}</Remark>
            ) : (
              stages.map(({ before, after }, index) => (
                <VersionsView key={index} name={name} before={before} after={after} />
              ))
            )}
          </FileRow>
        );
      }}
    </FileRows>
  );
}

export function ChangesPanel({ chatId }: ChatProps): ReactNode {
  const path = pathTo(useEntries(chatId), usePreviewedLeaf(chatId) ?? undefined);
  const { steps, shownTurn } = useChanges();
  const recordedIn = (entries: OutlineEntry[]): string[] =>
    anchorsOf(entries).filter((anchor) => steps.has(anchor));
  const turns = turnsAlong(path).filter((entries) => recordedIn(entries).length > 0);
  const turn = turns.find(([first]) => first?.id === shownTurn[chatId]);
  const turnId = turn?.[0]?.id ?? '';
  const anchors = recordedIn(turn ?? path);
  const loaded = useChangeList(chatId, { back: [], forward: anchors });
  const { expired, partial } = loaded.value ?? {};
  if (useChatWaits(chatId)) return <ChatWaits />;
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto p-3">
      {turns.length > 0 && (
        <div className="flex items-center gap-2 [anchor-name:--toolbar]">
          <select
            aria-label={t('show')}
            value={turnId}
            onChange={({ target }) => showTurn(chatId, target.value)}
            className="field min-w-0 flex-1 truncate"
          >
            <option value="">{t('wholeBranch')}</option>
            {turns.toReversed().map(([first]) => (
              <option key={first?.id} value={first?.id}>
                {first?.preview?.slice(0, 70) || t('untitledTurn')}
              </option>
            ))}
          </select>
          {turn && <UndoButton chatId={chatId} anchors={anchors} />}
        </div>
      )}
      {expired && <Notice tone="info" message={t('expired')} />}
      {partial && <Notice tone="warning" message={gapText(partial)} />}
      <WhenLoaded loaded={loaded}>
        {(list) => <Changes key={turnId} chatId={chatId} anchors={anchors} list={list} />}
      </WhenLoaded>
      <div className="mt-auto flex flex-col gap-2 px-1 pt-2">
        <PastRestores chatId={chatId} />
        <Coverage chatId={chatId} />
      </div>
    </div>
  );
}
