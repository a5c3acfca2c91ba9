import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bytesOf, hasSamples, samples } from '../../support/pictures';
import type { Driver } from '../driver';
import type { Workload } from '../workload';

const TRAY = 'ul[aria-label="Attachments"]';
const THUMBNAIL = { css: `${TRAY} canvas:not([hidden]), ${TRAY} img`, anywhere: true };
const ready = (number: number) => ({ css: `${TRAY} li:nth-child(${number}) img`, anywhere: true });

/** Grainy like a phone's photo, since a flat picture would decode far too quickly. */
async function photo(app: Driver, width: number, height: number): Promise<Buffer> {
  const address = await app.evaluate<string>(`(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: ${width}, height: ${height} });
    const pixels = new ImageData(${width}, ${height});
    for (let at = 0, seed = 1; at < pixels.data.length; at++) {
      seed = (seed * 48271) % 2147483647;
      const shade = 110 + 80 * Math.sin(((at >> 2) % ${width}) / 90 + (at % 4) + at / 3e6);
      pixels.data[at] = at % 4 === 3 ? 255 : shade + (seed % 24);
    }
    canvas.getContext('2d').putImageData(pixels, 0, 0);
    return canvas.toDataURL('image/jpeg', 0.9);
  })()`);
  return bytesOf(address);
}

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, home, model, note }) {
    const app = await launch();
    const at = await app.locate(app.target.composer);
    const bytes = await photo(app, 4032, 3024);
    const files = Array.from({ length: 22 }, (_, index) => home.write(`Pictures/${index}.jpg`, bytes));
    const drop = (count: number) => () => app.drop(at, files.splice(0, count));
    await app.settle();

    // The drop follows the drag at once, so the converter's start counts in full.
    const [thumbnail, first] = await Promise.all([
      app.time(() => Promise.resolve(), THUMBNAIL),
      app.time(drop(1), ready(1)),
    ]);
    note('12-megapixel JPEG, thumbnail', thumbnail, 'ms');
    note('12-megapixel JPEG, ready, first of the session', first, 'ms');
    await app.settle();
    note('12-megapixel JPEG, ready, a later one', await app.time(drop(1), ready(2)), 'ms');
    await app.settle();

    let preparing = true;
    const { frames } = await app.record(async () => {
      const all = app.time(drop(20), ready(22)).finally(() => (preparing = false));
      for (await sleep(100); preparing; await sleep(80)) await app.type('a');
      note('20 such photos, all ready', await all, 'ms');
    });
    const gaps = frames.slice(1).map((frame, index) => frame - frames[index]);
    note('Typing meanwhile, frame rate', (1000 * gaps.length) / (frames.at(-1)! - frames[0]), 'fps');
    note('Typing meanwhile, longest frame', Math.max(...gaps), 'ms');
    await app.settle();

    model.queue('SEEN');
    note('22 photos, Enter to first token', await app.time(() => app.press('Enter'), app.said('SEEN')), 'ms');
    await app.settle();

    if (!hasSamples) return;
    const heic = path.join(samples, 'images/IMG_5195.HEIC');
    note('8.5-megapixel HEIC, ready', await app.time(() => app.drop(at, [heic]), ready(1)), 'ms');
  },
};
