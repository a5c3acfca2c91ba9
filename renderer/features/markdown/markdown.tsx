import { memo, type ReactNode } from 'react';
import { ErrorBoundary } from '../../ui/error-boundary';
import { Blocks } from './block-view';
import { LinkDefinitions } from './inline';
import { Literal } from './literal';
import { endOfMarkdown } from './reading';
import { useReading } from './use-reading';
import './markdown.css';

interface MarkdownProps {
  text: string;
  streaming?: boolean;
}

/** Untrusted Markdown as React elements; no HTML string is ever made. While `streaming`, the text may grow every frame. */
export const Markdown = memo(function Markdown(props: MarkdownProps): ReactNode {
  const asWritten = (
    <div className="markdown">
      <AsWritten text={props.text} />
    </div>
  );
  return (
    <ErrorBoundary asWritten={asWritten}>
      <Drawn {...props} />
    </ErrorBoundary>
  );
});

function Drawn({ text, streaming = false }: MarkdownProps): ReactNode {
  const end = endOfMarkdown(text);
  const { blocks, links } = useReading(text.slice(0, end), streaming);
  return (
    <div className="markdown" data-streaming={streaming}>
      <LinkDefinitions value={links}>
        <Blocks blocks={blocks} growing={streaming} />
      </LinkDefinitions>
      {end < text.length && <AsWritten text={text.slice(end)} />}
    </div>
  );
}

function AsWritten({ text }: { text: string }): ReactNode {
  return (
    <div className="whitespace-pre-wrap">
      <Literal text={text} />
    </div>
  );
}
