import type { ReactNode } from 'react';
import { t } from '../../../locales/changes';
import { beforeLeftFiles, routeBetween } from '../../../preload/contract/change-rules';
import { pathTo } from '../../../preload/contract/path';
import type { ChatProps } from '../../app/feature';
import { useEntries } from '../../app/outline-store';
import { WhenLoaded } from '../../ui/when-loaded';
import { stepsAt, useChanges } from './changes-store';
import { FileRow, FileRows } from './file-rows';
import { useChangeList } from './use-change-list';
import { Remark, VersionsView } from './versions-view';

/** How the files at the end of one branch differ from those at the end of another. */
export function BranchFiles({
  chatId,
  leftId,
  rightId,
}: ChatProps & { leftId: string; rightId: string }): ReactNode {
  const entries = useEntries(chatId);
  const steps = useChanges((store) => store.steps);
  const branch = (id: string) => beforeLeftFiles(pathTo(entries, id), stepsAt(steps, entries));
  const { back, forward } = routeBetween(branch(leftId), branch(rightId));
  const loaded = useChangeList(chatId, { back, forward });
  if (![...back, ...forward].some((anchor) => steps.has(anchor))) return null;
  return (
    <WhenLoaded loaded={loaded}>
      {({ changes, total, expired }) =>
        total === 0 ? (
          <p className="text-muted">{expired ? t('expired') : t('differences', { count: 0 })}</p>
        ) : (
          <details className="max-h-[45vh] shrink-0 overflow-y-auto">
            <summary className="mb-2 w-fit rounded font-medium -outline-offset-2">
              {t('differences', { count: total })}
            </summary>
            <FileRows items={changes} total={total}>
              {(change) => {
                const { path, name, before, after, renamedFrom } = change;
                const status = renamedFrom
                  ? 'renamed'
                  : !before
                    ? 'onlyRight'
                    : after
                      ? 'differs'
                      : 'onlyLeft';
                return (
                  <FileRow key={path} file={change} status={t(status)} tone="plain">
                    {renamedFrom ? (
                      <Remark>{t('renamedFrom', { name: renamedFrom.name })}</Remark>
                    ) : (
                      <VersionsView
                        name={name}
                        before={before}
                        after={after}
                        captions={[t('left'), t('right')]}
                      />
                    )}
                  </FileRow>
                );
              }}
            </FileRows>
          </details>
        )
      }
    </WhenLoaded>
  );
}
