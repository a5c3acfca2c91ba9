import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { t as common } from '../../../../locales/common';
import { t } from '../../../../locales/library';
import type { FileNews } from '../../../../preload/contract/chat-state';
import type { Condition, Damage } from '../../../../preload/contract/library';
import { useChat } from '../../../app/chat-store';
import type { ChatProps } from '../../../app/feature';
import { libraryApi, useOutline } from '../../../app/outline-store';
import { shellApi } from '../../../app/shell';
import { Button, IconButton } from '../../../ui/button';
import { lastNameIn } from '../../../ui/last-name';
import { Notice } from '../../../ui/notice';
import { useRemembered } from '../../../ui/use-remembered';
import { showEntry } from '../../conversation/view-store';
import { chatFilesApi } from '../api';

function useCondition(chatId: string, file: string | null): Condition | undefined {
  const outline = useOutline(file);
  // A running agent is in the middle of its lines, and has its folder.
  const revision = useChat(chatId, (chat) => (chat.running ? null : chat.revision));
  const [known, setKnown] = useState<{ file: string; condition: Condition }>();
  useEffect(() => {
    if (!file || revision === null || typeof outline !== 'object') return;
    let wanted = true;
    libraryApi.condition({ file }).then(
      (condition) => wanted && setKnown(typeof condition === 'string' ? undefined : { file, condition }),
      () => wanted && setKnown(undefined),
    );
    return () => void (wanted = false);
  }, [file, outline, revision]);
  return known?.file === file ? known.condition : undefined;
}

function Dismiss({ onClick }: { onClick: () => void }): ReactNode {
  return <IconButton small icon={X} label={common('dismiss')} onClick={onClick} />;
}

function DamageNotice({ file, damage }: { file: string; damage: Damage }): ReactNode {
  const { lines, lineCount, tornEnd, links, unknown, needsRepair } = damage;
  const count = lineCount + Number(tornEnd) + unknown;
  const [isDismissed, setDismissed] = useRemembered<boolean>(`damage:${file}:${count}`, false);
  if (isDismissed || count + links === 0) return null;
  const details = [
    lineCount > 0 && t('skippedLines', { lines: lines.join(', ') + (lineCount > lines.length ? ', …' : '') }),
    tornEnd && t('tornEnd'),
    unknown > 0 && t('unknownEntries', { count: unknown }),
    links > 0 && t('brokenLinks', { count: links }),
    file,
  ];
  const message =
    (count > 0 ? t('linesLost', { count }) : t('linksMended')) + (needsRepair ? t('willRepair') : '');
  return (
    <Notice tone="warning" message={message} details={details.filter(Boolean).join('\n')}>
      <Dismiss onClick={() => setDismissed(true)} />
    </Notice>
  );
}

function ChooseFolder({ chatId }: ChatProps): ReactNode {
  async function choose(): Promise<void> {
    const chosen = await shellApi.chooseFolder();
    if (chosen) await chatFilesApi.moveToFolder({ chatId, cwd: chosen });
  }
  return (
    <Button small onClick={() => void choose()}>
      {t('chooseFolder')}
    </Button>
  );
}

function FolderNotice({ chatId, cwd }: ChatProps & { cwd: string }): ReactNode {
  return (
    <Notice
      tone="warning"
      message={cwd ? t('folderGone', { name: lastNameIn(cwd) }) : t('folderUnknown')}
      details={cwd}
    >
      <ChooseFolder chatId={chatId} />
    </Notice>
  );
}

function NewsNotice({ chatId, news }: ChatProps & { news: FileNews }): ReactNode {
  const cwd = useChat(chatId, (chat) => chat.cwd);
  const message =
    news.kind === 'imported'
      ? `${t('importedWorksIn', { name: lastNameIn(cwd) })} ${news.lost > 0 ? t('linesLost', { count: news.lost }) : ''}`
      : t(news.kind, { name: lastNameIn(cwd) });
  return (
    <Notice tone="info" message={message}>
      {news.kind === 'imported' && <ChooseFolder chatId={chatId} />}
      {news.kind === 'forked' && (
        <>
          <Button small onClick={() => void showEntry(chatId, news.ours)}>
            {t('showOurs')}
          </Button>
          <Button small onClick={() => void showEntry(chatId, news.theirs)}>
            {t('showTheirs')}
          </Button>
        </>
      )}
      <Dismiss onClick={() => void chatFilesApi.dismissNews({ chatId })} />
    </Notice>
  );
}

export function FileNotices({ chatId }: ChatProps): ReactNode {
  const file = useChat(chatId, (chat) => chat.file);
  const news = useChat(chatId, (chat) => chat.fileNews);
  const isTemporary = useChat(chatId, (chat) => chat.temporary);
  const condition = useCondition(chatId, isTemporary ? null : file);
  if (isTemporary) {
    return (
      <Notice tone="info" message={t('temporaryNote')}>
        <Button small onClick={() => void chatFilesApi.closeTemporary({ chatId })}>
          {t('closeTemporary')}
        </Button>
      </Notice>
    );
  }
  return (
    <>
      {file && condition && <DamageNotice file={file} damage={condition.damage} />}
      {condition && !condition.folderExists && <FolderNotice chatId={chatId} cwd={condition.cwd} />}
      {news && <NewsNotice chatId={chatId} news={news} />}
    </>
  );
}
