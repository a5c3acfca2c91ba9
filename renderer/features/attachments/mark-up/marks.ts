import type { Size } from '../../../../preload/contract/converter';

export type Tool = 'crop' | 'arrow' | 'box' | 'pen' | 'blackOut';

/** In the picture's own pixels. */
export interface Point {
  x: number;
  y: number;
}

export interface Mark {
  tool: Tool;
  points: [Point, ...Point[]];
}

export type Box = Point & Size;

/** These become part of the picture, so they do not follow the theme. */
const INK = '#e5261f';
const BLACK = '#000';

export function extend({ tool, points }: Mark, point: Point): Mark {
  return { tool, points: tool === 'pen' ? [...points, point] : [points[0], point] };
}

/** Grown outward to whole pixels, so no half-covered edge keeps a trace of what was under it. */
export function boxOf({ points }: Mark): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  return { x, y, width: Math.ceil(Math.max(...xs)) - x, height: Math.ceil(Math.max(...ys)) - y };
}

/** A click without a drag leaves no mark. */
export function isVisible(mark: Mark): boolean {
  const { width, height } = boxOf(mark);
  return (mark.tool === 'arrow' || mark.tool === 'pen' ? Math.max : Math.min)(width, height) > 2;
}

export function conceals(marks: Mark[]): boolean {
  return marks.some(({ tool }) => tool === 'crop' || tool === 'blackOut');
}

/** The part of the picture that is left. */
export function keptOf(marks: Mark[], { width, height }: Size): Box {
  const crop = marks.findLast(({ tool }) => tool === 'crop');
  return crop ? boxOf(crop) : { x: 0, y: 0, width, height };
}

function strokeOf({ tool, points }: Mark, box: Box, lineWidth: number): Path2D {
  const path = new Path2D();
  if (tool === 'box') path.rect(box.x, box.y, box.width, box.height);
  else for (const { x, y } of points) path.lineTo(x, y);
  const [tail, tip] = points;
  if (tool === 'arrow' && tip) {
    const back = Math.atan2(tail.y - tip.y, tail.x - tip.x);
    for (const angle of [back - 0.5, back + 0.5]) {
      path.moveTo(tip.x, tip.y);
      path.lineTo(tip.x + 5 * lineWidth * Math.cos(angle), tip.y + 5 * lineWidth * Math.sin(angle));
    }
  }
  return path;
}

/** Draws what is left of the picture, with its marks, over the whole of the canvas. */
export function paint(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  picture: ImageBitmap,
  marks: Mark[],
): void {
  const kept = keptOf(marks, picture);
  const scale = context.canvas.width / kept.width;
  const lineWidth = Math.max(2, Math.min(kept.width, 2 * kept.height) / 220);
  context.setTransform(scale, 0, 0, scale, -kept.x * scale, -kept.y * scale);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(picture, 0, 0);
  Object.assign(context, {
    fillStyle: BLACK,
    strokeStyle: INK,
    lineWidth,
    lineCap: 'round',
    lineJoin: 'round',
  });
  for (const mark of marks) {
    const box = boxOf(mark);
    if (mark.tool === 'blackOut') context.fillRect(box.x, box.y, box.width, box.height);
    else if (mark.tool !== 'crop') context.stroke(strokeOf(mark, box, lineWidth));
  }
}
