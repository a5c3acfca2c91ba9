import type { Size } from '../../../preload/contract/converter';

/** Drawn in software: every pixel is read back, and a graphics card limits the size. */
export function makeCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas of this size');
  context.imageSmoothingQuality = 'high';
  return context;
}
