import type { ReactNode } from 'react';
import { Chunks } from './chunks';
import { LONGEST_PIECE, piecesOf } from './pieces';

/** Text exactly as it was written, however long. */
export function Literal({ text }: { text: string }): ReactNode {
  if (text.length <= LONGEST_PIECE) return text;
  return (
    <Chunks items={piecesOf(text)} growing={false} size={1} itemRem={60}>
      {(stretch) => stretch.items}
    </Chunks>
  );
}
