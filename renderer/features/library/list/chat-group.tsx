import { type ReactNode, useState } from 'react';
import { t } from '../../../../locales/library';
import { Button } from '../../../ui/button';
import { ChatRow } from './chat-row';
import type { Group, Row } from './groups';

const FIRST_IN_FOLDER = 5;
const MORE_IN_FOLDER = 50;

export function ChatGroup({ group, tabStop }: { group: Group; tabStop: Row | undefined }): ReactNode {
  const [limit, setLimit] = useState(FIRST_IN_FOLDER);
  // An open chat may be working, so it is never behind "Show more".
  const rows = group.rows.filter((row, at) => group.folder === undefined || at < limit || row.chatId);
  return (
    <div className="pb-2">
      <h2 title={group.folder} className="truncate px-2.5 pt-2 pb-1 text-xs font-medium text-muted">
        {group.label}
      </h2>
      <ul aria-label={group.label}>
        {rows.map((row) => (
          <ChatRow key={row.file || row.chatId} {...row} isTabStop={row === tabStop} />
        ))}
      </ul>
      {rows.length < group.rows.length && (
        <Button
          look="quiet"
          small
          data-row
          tabIndex={-1}
          className="font-normal!"
          onClick={() => setLimit(limit + MORE_IN_FOLDER)}
        >
          {t('showMore')}
        </Button>
      )}
    </div>
  );
}
