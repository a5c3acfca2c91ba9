import { t } from '../../../../locales/map';
import { messageOf } from '../../../../rpc-bridge/protocol/peer';
import { showToast } from '../../../ui/toast';
import { movesApi } from '../map-store';
import type { Size } from '../picture/camera';
import type { Layout } from '../tree/layout';
import { INKS, mapAsSvg, type Pen } from './map-svg';

/** A picture cannot carry the app's font, so it is measured in one that every system has a twin of. */
const FONT = 'Arial, Helvetica, sans-serif';
const LONGEST_SIDE = 32_000;
const MOST_PIXELS = 120_000_000;

function pagePen(): Pen {
  const probe = document.body.appendChild(document.createElement('span'));
  const inks = INKS.map((name) => {
    probe.style.color = `var(--color-${name})`;
    return [name, getComputedStyle(probe).color] as const;
  });
  probe.remove();
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  if (ruler) ruler.font = `100px ${FONT}`;
  return {
    inks: Object.fromEntries(inks),
    font: FONT,
    measure: (text, size) => ((ruler?.measureText(text).width ?? 0) * size) / 100,
  };
}

/** Null when it would have to shrink to fit, and its text could then not be read. */
async function asPng(drawing: Blob, { width, height }: Size): Promise<Blob | null> {
  const density = Math.min(
    2,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  if (density < 1) return null;
  const image = new Image();
  image.src = URL.createObjectURL(drawing);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.floor(width * density), Math.floor(height * density));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function saveMap(layout: Layout, title: string, format: 'svg' | 'png'): Promise<void> {
  try {
    const { svg, ...size } = mapAsSvg(layout, title, pagePen());
    const drawing = new Blob([svg], { type: 'image/svg+xml' });
    const picture = format === 'svg' ? drawing : await asPng(drawing, size);
    if (!picture) {
      const action = { label: t('saveAs', { format: 'SVG' }), run: () => void saveMap(layout, title, 'svg') };
      return showToast({ tone: 'warning', message: t('tooLargeForPng'), action });
    }
    const bytes = new Uint8Array(await picture.arrayBuffer());
    const outcome = await movesApi.savePicture({ name: t('fileName', { title }), format, bytes });
    if (outcome === 'saved') showToast({ message: t('saved') });
  } catch (error) {
    showToast({ tone: 'error', message: t('saveFailed'), details: messageOf(error) });
  }
}
