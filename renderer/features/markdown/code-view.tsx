import { memo, useId, useRef, type ReactNode } from 'react';
import { t } from '../../../locales/markdown';
import { CopyButton } from '../../ui/copy-button';
import type { CodeBlock } from './blocks';
import { Chunks, type Stretch } from './chunks';
import type { ColouredLine, HighlightJob } from './highlight';
import { languageOf, type Language } from './languages';
import { Literal } from './literal';
import { useSeen } from './on-screen';
import { LONGEST_PIECE } from './pieces';
import { useInReach } from './reach';
import { useColours } from './use-colours';

const LINES_PER_CHUNK = 40;
/** Colouring a line means going through all those before it, so lines past this stay plain. */
const MOST_COLOURED_LINES = 5000;

/** While a reply streams, most of its code passes too quickly to be worth colouring. */
const dwellMs = (code: Element): number => (code.closest('[data-streaming=true]') ? 400 : 30);

export function CodeFrame({
  title,
  source,
  tools,
  children,
}: {
  title: string;
  source: string[];
  tools?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="code-frame">
      <div className="flex h-9 items-center gap-0.5 pr-1.5 pl-3.5 text-xs text-muted select-none">
        <span className="flex-1 truncate">{title}</span>
        {tools}
        <CopyButton label={t('copyCode')} text={() => source.join('\n')} />
      </div>
      {children}
    </div>
  );
}

export function CodeView({ code, growing }: { code: CodeBlock; growing: boolean }): ReactNode {
  return (
    <CodeFrame title={code.language || t('code')} source={code.lines}>
      <CodeLines lines={code.lines} languageName={code.language} growing={growing} />
    </CodeFrame>
  );
}

/** Highlighted lines with no frame around them. */
export function CodeLines({
  lines,
  languageName,
  growing = false,
}: {
  lines: string[];
  languageName: string;
  growing?: boolean;
}): ReactNode {
  const blockId = useId();
  const language = languageOf(languageName);
  const chunksTo = (offset: number): string[] =>
    Array.from({ length: offset / LINES_PER_CHUNK + 1 }, (_, index) =>
      lines.slice(index * LINES_PER_CHUNK, (index + 1) * LINES_PER_CHUNK).join('\n'),
    );
  return (
    <div role="code" className="code-lines">
      <Chunks items={lines} growing={growing} size={LINES_PER_CHUNK} itemRem={1.25} shared={language}>
        {(stretch) => (
          <CodeChunk
            {...stretch}
            language={language}
            job={() => language && { blockId, language, chunks: chunksTo(stretch.offset) }}
          />
        )}
      </Chunks>
    </div>
  );
}

interface CodeChunkProps extends Stretch<string> {
  language: Language | undefined;
  job: () => HighlightJob | undefined;
}

function CodeChunk({ items, offset, growing, language, job }: CodeChunkProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const text = items.join('\n');
  const colourable =
    language !== undefined && offset < MOST_COLOURED_LINES && text.length < 5 * LONGEST_PIECE;
  const seen = useSeen(ref, { wanted: useInReach() && colourable, dwellMs });
  const coloured = useColours(colourable ? `${language} ${offset} ${text}` : undefined, seen, growing, job);
  return (
    <div ref={ref}>
      {coloured.length === 0 ? (
        <Literal text={`${text}\n`} />
      ) : (
        items.map((line, index) => <Line key={index} text={line} spans={coloured[index]} />)
      )}
    </div>
  );
}

/** A line that has grown since it was coloured shows the rest plain. */
const Line = memo(function Line({
  text,
  spans = [],
}: {
  text: string;
  spans: ColouredLine | undefined;
}): ReactNode {
  const start = spans.map((span) => span.text).join('');
  if (!text.startsWith(start)) return `${text}\n`;
  return (
    <>
      {spans.map((span, index) =>
        span.colour ? (
          <span key={index} style={{ color: span.colour }}>
            {span.text}
          </span>
        ) : (
          span.text
        ),
      )}
      {`${text.slice(start.length)}\n`}
    </>
  );
});
