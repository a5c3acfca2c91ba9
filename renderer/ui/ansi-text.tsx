import { memo, type ReactNode } from 'react';
import { ansiSpans } from './ansi';

/** Terminal output as inline text. The parent picks the font and how it wraps. */
export const AnsiText = memo(function AnsiText({ text }: { text: string }): ReactNode {
  return ansiSpans(text).map((span, index) =>
    span.style ? (
      <span key={index} style={span.style}>
        {span.text}
      </span>
    ) : (
      span.text
    ),
  );
});
