import type { ReactNode } from 'react';
import { gapText, sizeText, t } from '../../../locales/changes';
import type { Content, FileState, Versions } from '../../../preload/contract/changes';
import { DiffView } from '../../ui/diff-view';
import { useLoaded } from '../../ui/use-loaded';
import { WhenLoaded } from '../../ui/when-loaded';
import { EncodedImage } from '../attachments/encoded-image';
import { changesApi } from './changes-store';

interface VersionsProps extends Versions {
  name: string;
  captions?: [string, string];
}

function wordsFor(state: FileState): string {
  if (!state) return t('absent');
  if (state.kind === 'file') return t('aFile', { size: sizeText(state.size) });
  if (state.kind === 'link') return t('aLink', { target: state.target });
  return state.kind === 'folder' ? t('aFolder') : gapText(state.gap);
}

function Side({
  caption,
  state,
  content,
}: {
  caption: string;
  state: FileState;
  content: Content;
}): ReactNode {
  return (
    <figure className="flex min-w-0 flex-col gap-1.5">
      <figcaption className="text-xs text-muted">{caption}</figcaption>
      <div className="grid min-h-12 flex-1 place-items-center rounded-lg bg-sunken p-2 text-center text-muted wrap-anywhere">
        {content?.kind === 'picture' ? (
          <EncodedImage picture={content.picture} alt={caption} className="max-h-72 max-w-full" />
        ) : (
          wordsFor(state)
        )}
      </div>
    </figure>
  );
}

export function Remark({ children }: { children: ReactNode }): ReactNode {
  return <p className="px-3 py-2 text-muted wrap-anywhere">{children}</p>;
}

function Contents({ name, before, after, captions = [t('before'), t('after')] }: VersionsProps): ReactNode {
  const contentOf = async (state: FileState): Promise<Content> =>
    state?.kind === 'file' ? changesApi.content({ hash: state.hash, name }) : null;
  const loaded = useLoaded(() => Promise.all([contentOf(before), contentOf(after)]), {
    subject: JSON.stringify([before, after]),
  });
  return (
    <WhenLoaded loaded={loaded}>
      {([earlier, later]) => {
        const [from, to] = [
          before ? earlier?.kind === 'text' && earlier.text : '',
          after ? later?.kind === 'text' && later.text : '',
        ];
        if (from !== false && to !== false && from + to !== '')
          return from === to ? <Remark>{t('sameText')}</Remark> : <DiffView before={from} after={to} />;
        return (
          <div className="grid grid-cols-2 gap-3 p-3">
            <Side caption={captions[0]} state={before} content={earlier} />
            <Side caption={captions[1]} state={after} content={later} />
          </div>
        );
      }}
    </WhenLoaded>
  );
}

/** Two versions of one path: as a diff of their text, or else side by side. */
export function VersionsView(props: VersionsProps): ReactNode {
  const { before, after } = props;
  const [from, to] = [before, after].map((state) =>
    state && 'mode' in state ? state.mode.toString(8) : undefined,
  );
  const isSame =
    before?.kind === 'file'
      ? after?.kind === 'file' && before.hash === after.hash
      : before?.kind === 'folder' && after?.kind === 'folder';
  return (
    <>
      {from && to && from !== to && before?.kind === after?.kind && (
        <Remark>{t('permissions', { from, to })}</Remark>
      )}
      {!isSame && <Contents {...props} />}
    </>
  );
}
