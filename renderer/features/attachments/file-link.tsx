import { FileText } from 'lucide-react';
import { useEffect, useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { createStore } from 'zustand';
import type { EncodedPicture } from '../../../preload/contract/converter';
import { shownChat, useChats } from '../../app/chat-store';
import { lastNameIn } from '../../ui/last-name';
import { useLoaded } from '../../ui/use-loaded';
import { filesApi } from './api';
import { EncodedImage } from './encoded-image';
import { mayBePath } from './preview/mention';
import { findFile, previewFile } from './preview/preview-store';

interface Props {
  path: string;
  children: ReactNode;
}

/** Shows the file in the side panel. Nothing runs or leaves the app on a click. */
export function FileLink({ path, children, ...rest }: Props & ComponentProps<'a'>): ReactNode {
  const show = (event: MouseEvent): void => {
    event.preventDefault();
    previewFile(path);
  };
  return (
    <a
      href={`#${encodeURIComponent(path.toWellFormed())}`}
      title={path}
      draggable={false}
      onClick={show}
      {...rest}
    >
      {children}
    </a>
  );
}

const SHARED_MS = 1000;
const lookUps = new Map<string, ReturnType<typeof findFile>>();

/** A long reply may name one file hundreds of times. Mentions under the same `occasion` share a look-up. */
function findOnce(path: string, occasion: string): ReturnType<typeof findFile> {
  const key = `${occasion} ${path}`;
  const known = lookUps.get(key);
  if (known) return known;
  const lookUp = findFile(path);
  lookUps.set(key, lookUp);
  setTimeout(() => lookUps.delete(key), SHARED_MS);
  return lookUp;
}

const isRunning = (): boolean => shownChat()?.running ?? false;
/** Apart from the chats' store, which would call on every mention for every piece of a reply. */
const running = createStore(isRunning);
useChats.subscribe(() => running.setState(isRunning()));

/** A name in a reply becomes a link once such a file exists, which may be only when the run ends. */
export function PossibleFileLink(props: Props): ReactNode {
  return mayBePath(props.path) ? <Mention {...props} /> : props.children;
}

function Mention({ path, children }: Props): ReactNode {
  const [found, setFound] = useState<string>();
  useEffect(() => {
    const look = (): void => {
      const occasion = `${shownChat()?.id} ${shownChat()?.revision} ${isRunning()}`;
      void findOnce(path, occasion).then((file) => setFound(file ? path : undefined));
    };
    look();
    return running.subscribe(look);
  }, [path]);
  return found === path ? <FileLink path={path}>{children}</FileLink> : children;
}

async function pictureAt(path: string): Promise<EncodedPicture | null> {
  const file = await findFile(path);
  const preview = file && (await filesApi.preview({ path: file.path }));
  return preview?.kind === 'picture' ? preview.picture : null;
}

export function PictureFileLink({ path, name }: { path: string; name: string }): ReactNode {
  const { value: picture, failure } = useLoaded(() => pictureAt(path), { subject: path });
  if (picture === null || failure !== undefined) return <FileLink path={path}>{name}</FileLink>;
  return (
    <FileLink path={path} aria-label={name} className="block h-64 w-fit max-w-full min-w-16">
      {picture && <EncodedImage picture={picture} alt="" className="h-full object-scale-down object-left" />}
    </FileLink>
  );
}

/** The files that a piece of work wrote. */
export function MadeFiles({ paths }: { paths: string[] }): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5 pb-1 empty:hidden">
      {paths.map((path) => (
        <FileLink
          key={path}
          path={path}
          className="flex h-7 max-w-64 items-center gap-1.5 rounded-lg border bg-raised px-2 hover:bg-sunken"
        >
          <FileText size={15} aria-hidden className="text-accent" />
          <span className="truncate">{lastNameIn(path)}</span>
        </FileLink>
      ))}
    </div>
  );
}
