import fs from 'node:fs';
import path from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { projectRoot } from '../../scripts/lib/run';
import type { Pinyon } from './pinyon';

/** Real files that other people made. They are not part of the project, so tests skip without them. */
export const samples = path.resolve(projectRoot, '../shared/samples');
export const hasSamples = fs.existsSync(samples);

type Rgba = [number, number, number, number];
type Painter = (x: number, y: number) => Rgba;

/** Clockwise from the top left, as `seen` names them. */
export const QUARTERS = ['red', 'green', 'yellow', 'blue'];

function quarters(width: number, height: number): Painter {
  return (x, y) => {
    if (y < height / 2) return x < width / 2 ? [255, 0, 0, 255] : [0, 255, 0, 255];
    return x < width / 2 ? [0, 0, 255, 255] : [255, 255, 0, 255];
  };
}

function pixels(width: number, height: number, sample: (x: number, y: number) => number[]): Buffer {
  const step = sample(0, 0).length;
  const data = Buffer.alloc(width * height * step);
  for (let at = 0; at < width * height; at++) data.set(sample(at % width, Math.floor(at / width)), at * step);
  return data;
}

const bigEndian = (...values: number[]) =>
  Buffer.from(values.flatMap((value) => [value >>> 24, value >>> 16, value >>> 8, value]));

export function png(
  width: number,
  height: number,
  paint = quarters(width, height),
  claimed = [width, height],
) {
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
  };
  const rows = Array.from({ length: height }, (_, y) => [Buffer.of(0), pixels(width, 1, (x) => paint(x, y))]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([bigEndian(...claimed), Buffer.of(8, 6, 0, 0, 0)])),
    chunk('tEXt', Buffer.from('Comment\0SECRET-PLACE')),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    chunk('IEND', Buffer.of()),
  ]);
}

export function bmp(side: number): Buffer {
  const paint = quarters(side, side);
  const data = pixels(side, side, (x, y) =>
    paint(x, side - 1 - y)
      .slice(0, 3)
      .toReversed(),
  );
  const header = new Uint32Array([
    54 + data.length,
    0,
    54,
    40,
    side,
    side,
    1 | (24 << 16),
    0,
    data.length,
    0,
    0,
    0,
    0,
  ]);
  return Buffer.concat([Buffer.from('BM'), Buffer.from(header.buffer), data]);
}

function tiffDirectory(tags: [number, number][]): Buffer {
  const entries = tags.map(([tag, value]) => bigEndian((tag << 16) | 3, 1, value << 16));
  return Buffer.concat([
    Buffer.from('4d4d002a00000008', 'hex'),
    Buffer.of(0, tags.length),
    ...entries,
    bigEndian(0),
  ]);
}

/** In CMYK with 16 bits to a sample. */
export function tiff(side: number, orientation = 1, compression = 1): Buffer {
  const paint = quarters(side, side);
  const data = pixels(side, side, (x, y) => paint(x, y).flatMap((light) => [255 - light, 255 - light]));
  const tags = {
    256: side,
    257: side,
    258: 16,
    259: compression,
    262: 5,
    273: 134,
    274: orientation,
    277: 4,
    278: side,
    279: data.length,
  };
  return Buffer.concat([
    tiffDirectory(Object.entries(tags).map(([tag, value]) => [Number(tag), value])),
    data,
  ]);
}

export function withExif(jpeg: Buffer, orientation: number): Buffer {
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0'),
    tiffDirectory([[274, orientation]]),
    Buffer.from('SECRET-PLACE'),
  ]);
  return Buffer.concat([
    jpeg.subarray(0, 2),
    bigEndian(0xffe10000 + exif.length + 2),
    exif,
    jpeg.subarray(2),
  ]);
}

/** The four quarters, in a format that Chromium can write. */
export async function encoded(app: Pinyon, type: string, width: number, height: number): Promise<Buffer> {
  const address = await app.page.evaluate(
    (wanted) => {
      const canvas = Object.assign(document.createElement('canvas'), wanted.size);
      const context = canvas.getContext('2d')!;
      context.scale(canvas.width / 2, canvas.height / 2);
      ['#f00', '#0f0', '#00f', '#ff0'].forEach((colour, index) => {
        context.fillStyle = colour;
        context.fillRect(index % 2, index >> 1, 1, 1);
      });
      return canvas.toDataURL(wanted.type);
    },
    { type, size: { width, height } },
  );
  return bytesOf(address);
}

export const bytesOf = (address: string) => Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');

const COLOURS = ['black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white'];
const MIDDLES = [
  [0.25, 0.25],
  [0.75, 0.25],
  [0.75, 0.75],
  [0.25, 0.75],
];

/** Decodes a picture that the model got. `points` are fractions of its width and height. */
export async function seen(app: Pinyon, address: string, points = MIDDLES) {
  const { size, values } = await app.page.evaluate(
    async (wanted) => {
      const image = Object.assign(new Image(), { src: wanted.address });
      await image.decode();
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
      context.drawImage(image, 0, 0);
      const values = wanted.points.map(([x, y]) =>
        [...context.getImageData(x * width, y * height, 1, 1).data].slice(0, 3),
      );
      return { size: `${width}x${height}`, values };
    },
    { address, points },
  );
  const type = bytesOf(address)[0] === 0xff ? 'jpeg' : 'png';
  expect(address.slice(0, address.indexOf(';'))).toBe(`data:image/${type}`);
  const colours = values.map(
    (rgb) => COLOURS[rgb.reduce((index, value) => 2 * index + Number(value > 127), 0)],
  );
  return { type, size, colours, values };
}

export const tray = (app: Pinyon) => app.page.getByRole('list', { name: 'Attachments' });

/** Drops files, and waits until the tray holds this many and none is being prepared. */
export async function attach(app: Pinyon, files: string[], count = files.length): Promise<void> {
  await app.drop(files);
  await expect(
    tray(app)
      .getByRole('listitem')
      .filter({ hasNot: app.page.getByRole('progressbar') }),
  ).toHaveCount(count);
  await expect(tray(app).getByRole('progressbar')).toHaveCount(0);
}
