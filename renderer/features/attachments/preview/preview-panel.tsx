import { ExternalLink, FolderOpen } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import { explainRefusal } from '../../../../locales/refusals';
import type { FilePreview, FoundFile } from '../../../../preload/contract/files';
import { useChat } from '../../../app/chat-store';
import type { ChatProps } from '../../../app/feature';
import { Button, IconButton } from '../../../ui/button';
import { showToast } from '../../../ui/toast';
import { filesApi } from '../api';
import { Loading } from '../loading';
import { PreviewBody, Remark } from './preview-body';
import { findFile, usePreviewed } from './preview-store';

async function open({ path, name }: FoundFile): Promise<void> {
  if ((await filesApi.open({ path })) !== 'failed') return;
  const action = { label: t('showInFolder'), run: () => void filesApi.showInFolder({ path }) };
  showToast({ tone: 'warning', message: t('couldNotOpen', { name }), action });
}

function Content({ file }: { file: FoundFile }): ReactNode {
  const [preview, setPreview] = useState<FilePreview>();
  const { path } = file;
  useEffect(() => void filesApi.preview({ path }).then(setPreview), [path]);
  return preview ? <PreviewBody file={file} preview={preview} /> : <Loading />;
}

/** Looks at the file again whenever the agent, or the user in another program, may have changed it. */
function useFile(chatId: string, mention: string): FoundFile | null | undefined {
  const [file, setFile] = useState<FoundFile | null>();
  const revision = useChat(chatId, (chat) => chat.revision);
  useEffect(() => {
    const look = (): void => void findFile(mention).then(setFile);
    look();
    window.addEventListener('focus', look);
    return () => window.removeEventListener('focus', look);
  }, [mention, revision]);
  return file;
}

function FileView({ chatId, mention }: ChatProps & { mention: string }): ReactNode {
  const file = useFile(chatId, mention);
  if (file === undefined) return <Loading />;
  if (file === null) return <Remark>{explainRefusal('missing', mention)}</Remark>;
  const { path, name } = file;
  return (
    <>
      <div className="flex shrink-0 items-center gap-1 border-b py-2 pr-2 pl-4">
        <h3 dir="auto" title={path} className="min-w-0 flex-1 truncate font-medium select-text">
          {name}
        </h3>
        <Button small icon={ExternalLink} onClick={() => void open(file)}>
          {t('open')}
        </Button>
        <IconButton
          icon={FolderOpen}
          label={t('showInFolder')}
          onClick={() => void filesApi.showInFolder({ path })}
        />
      </div>
      {file.isFolder ? (
        <Remark>{t('isFolder')}</Remark>
      ) : (
        <Content key={`${file.modified} ${file.bytes}`} file={file} />
      )}
    </>
  );
}

export function PreviewPanel({ chatId }: ChatProps): ReactNode {
  const mention = usePreviewed((previewed) => previewed[chatId]);
  return mention ? (
    <FileView key={mention} chatId={chatId} mention={mention} />
  ) : (
    <Remark>{t('nothingChosen')}</Remark>
  );
}
