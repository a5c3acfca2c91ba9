import { ImageOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/attachments';
import { showOverlay, type ShownPicture } from './overlay-store';

/** The rest are a click away in the viewer, so one row never decodes more than these. */
const MOST_SHOWN = 8;
const TILE = 'grid shrink-0 place-items-center overflow-hidden rounded-xl border bg-sunken text-muted';

export function partName(name: string, index: number, count: number): string {
  return count > 1 ? t('part', { name, number: index + 1, count }) : name;
}

function Picture({ url, fit }: { url: string; fit: string }): ReactNode {
  const [failed, setFailed] = useState(false);
  if (failed) return <ImageOff size={17} aria-hidden />;
  return (
    <img
      src={url}
      alt=""
      loading="lazy"
      decoding="async"
      draggable={false}
      onError={() => setFailed(true)}
      className={`size-full min-h-0 ${fit}`}
    />
  );
}

/** Each tile has its size before its picture has come. One without an address yet only holds its place. */
export function Thumbnails({ pictures }: { pictures: ShownPicture[] }): ReactNode {
  const alone = pictures.length === 1;
  const size = alone ? 'h-40 w-56' : 'size-24';
  const hidden = pictures.length > MOST_SHOWN ? pictures.length - MOST_SHOWN + 1 : 0;
  const view = (start: number): void => showOverlay({ kind: 'viewer', pictures, start });
  return (
    <>
      {pictures.slice(0, pictures.length - hidden).map(({ url, name }, index) => (
        <button
          key={index}
          type="button"
          disabled={!url}
          aria-label={t('view', { name })}
          title={name}
          onClick={() => view(index)}
          className={`${TILE} ${size} cursor-zoom-in`}
        >
          {url && <Picture key={url} url={url} fit={alone ? 'object-scale-down' : 'object-cover'} />}
        </button>
      ))}
      {hidden > 0 && (
        <button
          type="button"
          aria-label={t('morePictures', { count: hidden })}
          onClick={() => view(pictures.length - hidden)}
          className={`${TILE} ${size} text-lg font-medium hover:bg-selected`}
        >
          +{hidden}
        </button>
      )}
    </>
  );
}

/** For pictures that have no names of their own, such as a tool's. */
export function PictureRow({ urls, className }: { urls: string[]; className: string }): ReactNode {
  if (urls.length === 0) return null;
  const pictures = urls.map((url, index) => ({ url, name: t('numberedPicture', { number: index + 1 }) }));
  return (
    <div className={`flex flex-wrap gap-2 ${className}`}>
      <Thumbnails pictures={pictures} />
    </div>
  );
}
