import fs from 'node:fs/promises';
import path from 'node:path';
import { explainRefusal } from '../../locales/refusals';
import type { Conversion, EncodedPicture } from '../../preload/contract/converter';
import { mediaService, type Reading } from '../../rpc-bridge/protocol/media-service';
import type { ImageContent } from '../../rpc-bridge/protocol/messages';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Converter } from './converter';
import { sourceInMemory } from './sources';

const REMEMBERED_MS = 120_000;

function imageOf({ bytes, mimeType }: EncodedPicture): ImageContent {
  return { type: 'image', data: Buffer.from(bytes).toString('base64'), mimeType };
}

function readingOf(conversion: Conversion, name: string): Reading {
  if (conversion.kind === 'refused')
    return { kind: 'refused', reason: explainRefusal(conversion.refusal, name) };
  if (conversion.kind !== 'picture') return conversion;
  return {
    kind: 'picture',
    images: conversion.pictures.map(imageOf),
    note: conversion.note,
    markup: conversion.markup,
  };
}

/** Lets one agent use the converter. */
export function serveMedia(side: Peer, converter: Converter): void {
  // A long document is read in many parts, and should be converted once.
  let last: { version: string; reading: Reading; timer: NodeJS.Timeout } | undefined;

  side.serve(mediaService, {
    async read({ path: file }) {
      const { mtimeMs, ctimeMs, size } = await fs.stat(file);
      const version = [file, mtimeMs, ctimeMs, size].join();
      if (last?.version === version) return last.reading;
      const reading = readingOf(
        await converter.onFile(file, (api, source) => api.convert(source)),
        path.basename(file),
      );
      if (reading.kind === 'document') {
        clearTimeout(last?.timer);
        last = { version, reading, timer: setTimeout(() => (last = undefined), REMEMBERED_MS).unref() };
      }
      return reading;
    },
    async drawPages({ path: file, pages }) {
      const drawn = await converter.onFile(file, (api, { bytes }) => api.drawPages({ bytes, pages }));
      if (drawn.kind === 'refused') throw new Error(explainRefusal(drawn.refusal, path.basename(file)));
      return drawn.pictures.map(imageOf);
    },
    async preparePicture({ data }) {
      const source = sourceInMemory('picture', Buffer.from(data, 'base64'));
      return readingOf(
        'refusal' in source ? source : await converter.run((api) => api.convert(source)),
        'picture',
      );
    },
  });
}
