import { memo, type ReactNode } from 'react';
import { Blocks } from './block-view';
import { LinkDefinitions } from './inline';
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
  const { blocks, links } = useReading(text, streaming);
  return (
    <div className="markdown" data-streaming={streaming}>
      <LinkDefinitions value={links}>
        <Blocks blocks={blocks} growing={streaming} />
      </LinkDefinitions>
    </div>
  );
});
