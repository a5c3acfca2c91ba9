import {
  Check,
  ChevronLeft,
  ChevronRight,
  Copy,
  Download,
  Maximize,
  PencilLine,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../../../locales/attachments';
import { announce } from '../../../ui/announcer';
import { Button, IconButton } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Scroller } from '../../../ui/scroller';
import { attachmentsApi } from '../api';
import { closeOverlay, type ShownPicture } from '../overlay-store';

const ZOOM_STEP = 1.5;
const WIDTHS = { least: 64, most: 16_000 };

async function copy(image: HTMLImageElement): Promise<void> {
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  await navigator.clipboard.write([new ClipboardItem({ 'image/png': canvas.convertToBlob() })]);
  announce(t('copied'));
}

async function save({ url, name }: ShownPicture): Promise<void> {
  const blob = await (await fetch(url)).blob();
  const extension = blob.type.replace('image/', '').replace('jpeg', 'jpg');
  const bytes = new Uint8Array(await blob.arrayBuffer());
  await attachmentsApi.savePicture({
    name: `${name.replace(/\.\w{3,4}(?=$|[ （])/, '')}.${extension}`,
    bytes,
  });
}

function pan({ currentTarget, buttons, movementX, movementY }: PointerEvent): void {
  if (buttons === 1) currentTarget.parentElement?.scrollBy(-movementX, -movementY);
}

export function Viewer({ pictures, start }: { pictures: ShownPicture[]; start: number }): ReactNode {
  const [index, setIndex] = useState(start);
  /** In pixels; undefined fits the picture to the window. */
  const [width, setWidth] = useState<number>();
  const [state, setState] = useState<'shown' | 'copied' | 'failed'>('shown');
  const image = useRef<HTMLImageElement>(null);
  const picture = pictures[index];

  function turn(step: number): void {
    setIndex((index + step + pictures.length) % pictures.length);
    setWidth(undefined);
    setState('shown');
  }

  /** What is in the middle stays there. */
  function zoom(factor: number): void {
    const frame = image.current?.parentElement;
    if (!image.current || !frame) return;
    const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    const next = Math.min(WIDTHS.most, Math.max(WIDTHS.least, image.current.width * factor));
    flushSync(() => setWidth(next));
    frame.scrollTo(
      across * frame.scrollWidth - frame.clientWidth / 2,
      down * frame.scrollHeight - frame.clientHeight / 2,
    );
  }

  const copyShown = (): void => void (image.current && copy(image.current).then(() => setState('copied')));

  const onKey = useEffectEvent(({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (ctrlKey || metaKey) return key === 'c' ? copyShown() : undefined;
    if (key === '+' || key === '=') zoom(ZOOM_STEP);
    else if (key === '-') zoom(1 / ZOOM_STEP);
    else if (key === '0') setWidth(undefined);
    // Once zoomed, the arrows move about the picture.
    else if (!width && key === 'ArrowLeft') turn(-1);
    else if (!width && key === 'ArrowRight') turn(1);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  if (!picture) return null;
  return (
    <Dialog title={picture.name} onClose={closeOverlay} className="h-screen w-6xl">
      <Scroller
        label={t('picture')}
        data-autofocus
        // A pinch on a touchpad arrives as the wheel with Ctrl.
        onWheel={({ ctrlKey, deltaY }) =>
          ctrlKey && zoom(Math.exp(-Math.max(-40, Math.min(40, deltaY)) / 100))
        }
        className="flex basis-0 rounded-lg bg-sunken outline-none"
      >
        {state === 'failed' ? (
          <p className="m-auto text-muted">{t('pictureGone')}</p>
        ) : (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- buttons and keys do the same
          <img
            ref={image}
            src={picture.url}
            alt={picture.name}
            draggable={false}
            style={{ width }}
            onError={() => setState('failed')}
            onPointerMove={pan}
            onDoubleClick={() => (width ? setWidth(undefined) : zoom(ZOOM_STEP ** 2))}
            className={`m-auto flex-none ${width ? 'max-w-none cursor-grab' : 'max-h-full'}`}
          />
        )}
      </Scroller>
      <div className="-mb-2 flex flex-wrap items-center gap-1">
        {pictures.length > 1 && (
          <>
            <IconButton icon={ChevronLeft} label={t('previous')} onClick={() => turn(-1)} />
            <span aria-live="polite" className="text-muted tabular-nums">
              {t('position', { number: index + 1, count: pictures.length })}
            </span>
            <IconButton icon={ChevronRight} label={t('next')} onClick={() => turn(1)} />
          </>
        )}
        <span className="flex-1" />
        <IconButton icon={ZoomOut} label={t('zoomOut')} onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label={t('zoomIn')} onClick={() => zoom(ZOOM_STEP)} />
        <IconButton icon={Maximize} label={t('zoomToFit')} onClick={() => setWidth(undefined)} />
        <IconButton
          icon={state === 'copied' ? Check : Copy}
          label={t('copyPicture')}
          disabled={state === 'failed'}
          onClick={copyShown}
        />
        <IconButton
          icon={Download}
          label={t('savePicture')}
          disabled={state === 'failed'}
          onClick={() => void save(picture)}
        />
        {picture.markUp && (
          <Button icon={PencilLine} onClick={picture.markUp} className="ml-1">
            {t('markUp')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
