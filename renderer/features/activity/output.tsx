import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../../../locales/activity';
import { withoutAnsi } from '../../ui/ansi';
import { AnsiText } from '../../ui/ansi-text';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { Scroller } from '../../ui/scroller';
import { clip, type End } from './clip';

const FIRST_LINES = 200;
/** Pi itself keeps 2,000 lines of a tool's output. */
const MOST_LINES = 3200;

/** A tool's text, of any size. With `keep="end"` it follows new output until the reader scrolls up. */
export function Output({ text, keep }: { text: string; keep: End }): ReactNode {
  const [lines, setLines] = useState(FIRST_LINES);
  const [held, setHeld] = useState<string>();
  const scroller = useRef<HTMLDivElement>(null);
  const fromBottom = useRef(0);
  // Old lines drop off as new ones come, so the text stands still under a reader who has scrolled up.
  const whole = (held ?? text).trimEnd();
  const shown = clip(whole, lines, keep);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (box && keep === 'end') box.scrollTop = box.scrollHeight - box.clientHeight - fromBottom.current;
  }, [shown, keep]);

  function noteScroll({ currentTarget: box }: { currentTarget: HTMLElement }): void {
    const distance = box.scrollHeight - box.clientHeight - box.scrollTop;
    fromBottom.current = distance < 4 ? 0 : distance;
    setHeld(fromBottom.current === 0 ? undefined : (held ?? text));
  }

  const more =
    shown.length < whole.length &&
    (lines < MOST_LINES ? (
      <Button small look="quiet" className="m-1" onClick={() => setLines(lines * 4)}>
        {t(keep === 'end' ? 'showEarlier' : 'showMore')}
      </Button>
    ) : (
      <p className="px-3 py-2 text-muted">{t('restByCopy')}</p>
    ));
  return (
    <div className="group/output relative">
      <Scroller
        ref={scroller}
        className="max-h-80"
        label={t('output')}
        onScroll={keep === 'end' ? noteScroll : undefined}
      >
        {keep === 'end' && more}
        <pre className="py-2 pr-10 pl-3 text-xs/5 whitespace-pre-wrap wrap-anywhere select-text">
          <AnsiText text={shown} />
        </pre>
        {keep === 'start' && more}
      </Scroller>
      <CopyButton
        label={t('copyOutput')}
        text={() => withoutAnsi(text)}
        className="absolute top-1 right-2.5 opacity-0 group-hover/output:opacity-100 focus-visible:opacity-100"
      />
    </div>
  );
}
