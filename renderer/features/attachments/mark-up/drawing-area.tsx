import {
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { t } from '../../../../locales/attachments';
import type { Size } from '../../../../preload/contract/converter';
import { boxOf, extend, isVisible, keptOf, paint, type Box, type Mark, type Point, type Tool } from './marks';

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const MOST_ENLARGEMENT = 3;
/** A picture taller than this, for its width, is scrolled: fitted whole, it could not be read. */
const TALL = 2.4;

interface Props {
  picture: ImageBitmap;
  tool: Tool;
  marks: Mark[];
  onMark: (mark: Mark) => void;
}

function scaleFor(kept: Box, room: Size): number {
  const byHeight = room.height / kept.height;
  return Math.min(
    MOST_ENLARGEMENT,
    room.width / kept.width,
    kept.height > TALL * kept.width ? Math.max(byHeight, 0.6) : byHeight,
  );
}

export function DrawingArea({ picture, tool, marks, onMark }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [room, setRoom] = useState<Size>({ width: 1, height: 1 });
  const [open, setOpen] = useState<Mark>();
  /** The keyboard's pointer. */
  const [cursor, setCursor] = useState<Point>();
  const kept = keptOf(marks, picture);
  const scale = scaleFor(kept, room);
  const size = { width: Math.ceil(kept.width * scale), height: Math.ceil(kept.height * scale) };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setRoom({ width: entry.contentRect.width - 1, height: entry.contentRect.height - 1 });
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (context) paint(context, picture, open && open.tool !== 'crop' ? [...marks, open] : marks);
  });

  const inside = ({ x, y }: Point): Point => ({
    x: Math.min(kept.x + kept.width, Math.max(kept.x, x)),
    y: Math.min(kept.y + kept.height, Math.max(kept.y, y)),
  });
  const onScreen = ({ x, y }: Point): { left: number; top: number } => ({
    left: (x - kept.x) * scale,
    top: (y - kept.y) * scale,
  });

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top } = currentTarget.getBoundingClientRect();
    return inside({ x: kept.x + (clientX - left) / scale, y: kept.y + (clientY - top) / scale });
  }

  function finish(): void {
    if (open && isVisible(open)) onMark(open);
    setOpen(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const at = inside(cursor ?? { x: kept.x + kept.width / 2, y: kept.y + kept.height / 2 });
    const direction = DIRECTIONS[event.key];
    if (direction) {
      const step = (event.shiftKey ? 2 : 16) / scale;
      const next = inside({ x: at.x + direction.x * step, y: at.y + direction.y * step });
      setCursor(next);
      if (open) setOpen(extend(open, next));
    } else if (event.key !== ' ') return;
    else if (open) finish();
    else setOpen({ tool, points: [at] });
    event.preventDefault();
  }

  const cropping = open?.tool === 'crop' && boxOf(open);
  return (
    <div
      ref={frame}
      className="flex min-h-0 flex-1 basis-0 overflow-x-hidden overflow-y-auto rounded-lg bg-sunken p-2"
    >
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application takes input */}
      <div
        role="application"
        aria-label={t('drawingArea')}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
        tabIndex={0}
        style={size}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setCursor(undefined);
          setOpen({ tool, points: [pointOf(event)] });
        }}
        onPointerMove={(event) => open && event.buttons === 1 && setOpen(extend(open, pointOf(event)))}
        onPointerUp={finish}
        className="relative m-auto flex-none cursor-crosshair touch-none overflow-hidden"
      >
        <canvas
          ref={canvas}
          width={Math.round(size.width * devicePixelRatio)}
          height={Math.round(size.height * devicePixelRatio)}
          style={size}
        />
        {cropping && (
          <div
            style={{ ...onScreen(cropping), width: cropping.width * scale, height: cropping.height * scale }}
            className="absolute border-2 border-accent ring-[100vmax] ring-scrim"
          />
        )}
        {cursor && (
          <div
            style={onScreen(inside(cursor))}
            className="absolute size-3 -translate-1/2 rounded-full border-2 border-raised bg-accent"
          />
        )}
      </div>
    </div>
  );
}
