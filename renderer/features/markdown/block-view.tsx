import { Square, SquareCheck } from 'lucide-react';
import { createElement, memo, type ReactNode } from 'react';
import { t } from '../../../locales/markdown';
import type { Block, ListBlock, ListItem } from './blocks';
import { Chunks, type Stretch } from './chunks';
import { CodeView } from './code-view';
import { Diagram } from './diagram';
import { directionOf } from './direction';
import { Inline } from './inline';
import { Literal } from './literal';
import { Maths } from './maths';
import { sameData } from './same-data';
import { TableView } from './table-view';

const BLOCKS_PER_CHUNK = 8;

export function Blocks({ blocks, growing }: { blocks: Block[]; growing: boolean }): ReactNode {
  return (
    <Chunks items={blocks} growing={growing} size={BLOCKS_PER_CHUNK} itemRem={6}>
      {drawBlocks}
    </Chunks>
  );
}

function drawBlocks({ items, growing }: Omit<Stretch<Block>, 'offset'>): ReactNode {
  return items.map((block, index) => (
    <BlockView key={index} block={block} growing={growing && index === items.length - 1} />
  ));
}

/** The few blocks of a usual list item or quote need no chunks. */
function nested(blocks: Block[], growing: boolean): ReactNode {
  return blocks.length > 4 * BLOCKS_PER_CHUNK ? (
    <Blocks blocks={blocks} growing={growing} />
  ) : (
    drawBlocks({ items: blocks, growing })
  );
}

const BlockView = memo(function BlockView({ block, growing }: { block: Block; growing: boolean }): ReactNode {
  switch (block.kind) {
    case 'paragraph':
      return (
        <div role="paragraph" dir={directionOf(block)}>
          <Inline text={block.text} growing={growing} />
        </div>
      );
    case 'heading':
      return createElement(
        `h${block.depth}`,
        { dir: directionOf(block) },
        <Inline text={block.text} growing={growing} />,
      );
    case 'literal':
      return (
        <div className="whitespace-pre-wrap">
          <Literal text={block.text} />
        </div>
      );
    case 'maths':
      return <Maths tex={block.tex} display />;
    case 'rule':
      return <hr />;
    case 'quote':
      return <blockquote dir={directionOf(block)}>{nested(block.blocks, growing)}</blockquote>;
    case 'list':
      return <ListView list={block} growing={growing} />;
    case 'table':
      return <TableView table={block} growing={growing} />;
    case 'code':
      if (block.language === 'math' && block.closed) return <Maths tex={block.lines.join('\n')} display />;
      return block.language === 'mermaid' && block.closed ? (
        <Diagram code={block} />
      ) : (
        <CodeView code={block} growing={growing} />
      );
  }
}, sameData);

function ListView({ list, growing }: { list: ListBlock; growing: boolean }): ReactNode {
  const { start, items } = list;
  const digits = start === undefined ? 1 : String(start + items.length - 1).length;
  return (
    <div className="list" dir={directionOf(list)} data-digits={Math.min(digits, 5)}>
      <Chunks items={items} growing={growing} size={40} itemRem={1.9} shared={start}>
        {(stretch) => {
          const rows = stretch.items.map((item, index) => (
            <Item key={index} item={item} growing={stretch.growing && index === stretch.items.length - 1} />
          ));
          return start === undefined ? <ul>{rows}</ul> : <ol start={start + stretch.offset}>{rows}</ol>;
        }}
      </Chunks>
    </div>
  );
}

const Item = memo(function Item({ item, growing }: { item: ListItem; growing: boolean }): ReactNode {
  const { checked, blocks } = item;
  if (checked === undefined) return <li>{nested(blocks, growing)}</li>;
  const Box = checked ? SquareCheck : Square;
  return (
    <li className="task">
      <Box
        size={15}
        role="img"
        aria-label={t(checked ? 'taskDone' : 'taskOpen')}
        className={checked ? 'text-accent' : 'text-muted'}
      />
      <div className="flow">{nested(blocks, growing)}</div>
    </li>
  );
}, sameData);
