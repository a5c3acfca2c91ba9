import { ExternalLink, FolderOpen } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import { explainRefusal } from '../../../../locales/refusals';
import type { FoundFile } from '../../../../preload/contract/files';
import { useChat } from '../../../app/chat-store';
import type { ChatProps } from '../../../app/feature';
import { Button, IconButton } from '../../../ui/button';
import { showToast } from '../../../ui/toast';
import { useLoaded } from '../../../ui/use-loaded';
import { WhenLoaded } from '../../../ui/when-loaded';
import { filesApi } from '../api';
import { Footnote } from './footnote';
import { PreviewBody, Remark } from './preview-body';
import { findFile, usePreviewed } from './preview-store';

async function open({ path, name }: FoundFile): Promise<void> {
  if ((await filesApi.open({ path })) !== 'failed') return;
  const action = { label: t('showInFolder'), run: () => void filesApi.showInFolder({ path }) };
  showToast({ tone: 'warning', message: t('couldNotOpen', { name }), action });
}

function Content({ file }: { file: FoundFile }): ReactNode {
  const loaded = useLoaded(() => filesApi.preview({ path: file.path }), { subject: file.path });
  return (
    <WhenLoaded loaded={loaded}>
      {(preview) => (
        <>
          <PreviewBody file={file} preview={preview} />
          {'guessed' in preview && preview.guessed && (
            <Footnote>{t('encodingGuessed', { name: file.name })}</Footnote>
          )}
        </>
      )}
    </WhenLoaded>
  );
}

/** Looks at the file again whenever the agent, or the user in another program, may have changed it. */
function FoundView({ chatId, mention }: ChatProps & { mention: string }): ReactNode {
  const version = useChat(chatId, (chat) => chat.revision);
  const loaded = useLoaded(() => findFile(mention), { subject: mention, version });
  const { reload } = loaded;
  useEffect(() => {
    window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, [reload]);
  return (
    <WhenLoaded loaded={loaded}>
      {(file) => (file ? <FileView file={file} /> : <Remark>{explainRefusal('missing', mention)}</Remark>)}
    </WhenLoaded>
  );
}

function FileView({ file }: { file: FoundFile }): ReactNode {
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
    <FoundView key={mention} chatId={chatId} mention={mention} />
  ) : (
    <Remark>{t('nothingChosen')}</Remark>
  );
}
