import type { Size } from '../../../preload/contract/converter';
import { LONGEST_SIDE } from '../../../rpc-bridge/protocol/media-service';

/** Parts share a strip, so no line of text is only ever seen in halves. */
const OVERLAP = 80;
// Beyond the shape of any phone's screen, and of a very wide monitor.
const TALL = 2.4;
const WIDE = 4;
const BEARABLE_SHRINKING = 0.8;

export interface Region extends Size {
  left: number;
  top: number;
}

export interface Layout {
  /** The whole picture after scaling. */
  size: Size;
  /** Regions of that, each one a picture for the model. */
  parts: Region[];
}

export function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

function slices(length: number): { start: number; length: number }[] {
  const count = Math.max(1, Math.ceil((length - OVERLAP) / (LONGEST_SIDE - OVERLAP)));
  const each = Math.ceil((length + (count - 1) * OVERLAP) / count);
  return Array.from({ length: count }, (_, index) => ({
    start: Math.min(length - each, index * Math.max(0, each - OVERLAP)),
    length: each,
  }));
}

export function layOut(original: Size): Layout {
  const { width, height } = original;
  const fit = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const long = fit < BEARABLE_SHRINKING && (height > width * TALL || width > height * WIDE);
  const size = scaled(original, long ? Math.min(1, LONGEST_SIDE / Math.min(width, height)) : fit);
  const parts = slices(size.height).flatMap((row) =>
    slices(size.width).map((column) => ({
      left: column.start,
      top: row.start,
      width: column.length,
      height: row.length,
    })),
  );
  return { size, parts };
}
