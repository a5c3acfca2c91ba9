import { memo, type ReactNode } from 'react';
import { Blocks } from './block-view';
import { LinkDefinitions } from './inline';
import { Literal } from './literal';
import { endOfMarkdown } from './reading';
import { useReading } from './use-reading';
import './markdown.css';

/** Untrusted Markdown as React elements; no HTML string is ever made. While `streaming`, the text may grow every frame. */
export const Markdown = memo(function Markdown({
  text,
  streaming = false,
}: {
  text: string;
  streaming?: boolean;
}): ReactNode {
  const end = endOfMarkdown(text);
  const { blocks, links } = useReading(text.slice(0, end), streaming);
  return (
    <div className="markdown" data-streaming={streaming}>
      <LinkDefinitions value={links}>
        <Blocks blocks={blocks} growing={streaming} />
      </LinkDefinitions>
      {end < text.length && (
        <div className="whitespace-pre-wrap">
          <Literal text={text.slice(end)} />
        </div>
      )}
    </div>
  );
});
