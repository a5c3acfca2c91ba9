import { memo, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { skipOnceMeasured, takeTrueHeight } from './chunk-layout';
import { drawWhenIdle, maySpend } from './drawing-budget';
import { useSeen } from './on-screen';
import { Reach } from './reach';
import { sameData } from './same-data';

/** Past this, chunks are drawn only as they come on screen, which bounds memory. */
const MOST_DRAWN_AHEAD = 400;
const CHUNKS_PER_BATCH = 16;

export interface Stretch<Item> {
  items: Item[];
  /** The index of the first of them in the whole. */
  offset: number;
  /** Whether more may be added to the last of them. */
  growing: boolean;
}

interface ChunksProps<Item> {
  items: Item[];
  growing: boolean;
  size: number;
  /** A guess at one item's height, for a chunk that is not drawn yet. */
  itemRem: number;
  as?: 'div' | 'tbody';
  /** Runs again only when its stretch or `shared` changes. */
  children: (stretch: Stretch<Item>) => ReactNode;
  shared?: unknown;
}

/**
 * Draws a long run of blocks, items, rows or lines so that a frame's cost does not grow with its length:
 * React skips the finished chunks, and the browser skips those off screen.
 */
export function Chunks<Item>({
  items,
  growing,
  size,
  itemRem,
  as = 'div',
  children,
  shared,
}: ChunksProps<Item>): ReactNode {
  const count = Math.ceil(items.length / size);
  const chunkAt = (index: number): ReactNode => {
    const offset = index * size;
    const last = index === count - 1;
    const stretch = { items: items.slice(offset, offset + size), offset, growing: growing && last };
    return (
      <Chunk
        key={index}
        as={as}
        data={[stretch.items, stretch.growing, shared]}
        draw={() => children(stretch)}
        count={stretch.items.length}
        itemRem={itemRem}
        // A chat opens at its end.
        urgency={index >= count - 2 ? 'now' : count > MOST_DRAWN_AHEAD ? 'on-screen' : 'soon'}
        last={last}
      />
    );
  };
  return Array.from({ length: Math.ceil(count / CHUNKS_PER_BATCH) }, (_, batch) => {
    const [from, to] = [batch * CHUNKS_PER_BATCH, Math.min(count, (batch + 1) * CHUNKS_PER_BATCH)];
    return (
      <Batch
        key={batch}
        data={[items.slice(from * size, to * size), to === count, to === count && growing, shared]}
        draw={() => Array.from({ length: to - from }, (__, index) => chunkAt(from + index))}
      />
    );
  });
}

/** Lets React pass over many finished chunks at once. */
const Batch = memo(
  function Batch({ draw }: Pick<ChunkProps, 'data' | 'draw'>): ReactNode {
    return draw();
  },
  (before, after) => sameData(before.data, after.data),
);

interface ChunkProps {
  as: 'div' | 'tbody';
  data: unknown;
  draw: () => ReactNode;
  count: number;
  itemRem: number;
  urgency: 'now' | 'soon' | 'on-screen';
  last: boolean;
}

const Chunk = memo(
  function Chunk({ as: Element, draw, count, itemRem, urgency, last }: ChunkProps): ReactNode {
    const ref = useRef<HTMLDivElement & HTMLTableSectionElement>(null);
    const [due, setDue] = useState(
      () => (urgency === 'now' || (urgency === 'soon' && maySpend('soon'))) && maySpend('items', count),
    );
    const drawn = useSeen(ref, { wanted: !due, marginPx: 1200 }) || due;
    useEffect(
      () => (drawn || urgency === 'on-screen' ? undefined : drawWhenIdle(() => setDue(true))),
      [drawn, urgency],
    );

    const [late] = useState(!due);
    useLayoutEffect(() => {
      if (late && drawn && ref.current) takeTrueHeight(ref.current);
    }, [late, drawn]);
    useEffect(() => {
      if (drawn && !last && ref.current) skipOnceMeasured(ref.current);
    }, [drawn, last]);

    return (
      <Element ref={ref} className="chunk" style={late ? { height: `${count * itemRem}rem` } : undefined}>
        <Reach chunk={ref}>{drawn && draw()}</Reach>
      </Element>
    );
  },
  (before, after) => before.last === after.last && sameData(before.data, after.data),
);
