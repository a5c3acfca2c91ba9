import { Code, Workflow } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../locales/markdown';
import { IconButton } from '../../ui/button';
import { Spinner } from '../../ui/spinner';
import { tabStopWhileScrolling } from '../../ui/tab-stop';
import type { CodeBlock } from './blocks';
import { CodeFrame, CodeLines } from './code-view';
import type { Drawing } from './draw-diagram';
import { Recent } from './recent';
import { workerQueue } from './worker-queue';

const draw = workerQueue<string, Drawing>(
  () => new Worker(new URL('./diagram.worker.ts', import.meta.url), { type: 'module' }),
  10_000,
);

/** A wide diagram shrinks only while its words stay readable, and scrolls after that. */
const SMALLEST_SCALE = 0.65;

const outcomes = new Recent<Drawing | 'failed'>(40);

function useDrawing(source: string): Drawing | 'failed' | undefined {
  const [latest, setLatest] = useState(() => ({ source, outcome: outcomes.get(source) }));
  const outcome = latest.source === source ? latest.outcome : undefined;
  useEffect(() => {
    if (outcome) return undefined;
    const withdraw = new AbortController();
    void draw(source, withdraw.signal).then((drawing) => {
      if (withdraw.signal.aborted) return;
      setLatest({ source, outcome: outcomes.set(source, drawing ?? 'failed') });
    });
    return () => withdraw.abort();
  }, [source, outcome]);
  return outcome;
}

export function Diagram({ code }: { code: CodeBlock }): ReactNode {
  const drawing = useDrawing(code.lines.join('\n'));
  const [asText, setAsText] = useState(false);
  const toggle = typeof drawing === 'object' && (
    <IconButton
      small
      icon={asText ? Workflow : Code}
      label={t(asText ? 'showDiagram' : 'showSource')}
      onClick={() => setAsText(!asText)}
    />
  );
  return (
    <CodeFrame
      title={t('diagram')}
      source={code.lines}
      tools={
        toggle ||
        (!drawing && (
          <span role="status" aria-label={t('drawing')} className="p-1.5">
            <Spinner />
          </span>
        ))
      }
    >
      {drawing === 'failed' && <p className="px-3.5 pb-2 text-sm text-warning">{t('diagramFailed')}</p>}
      {typeof drawing === 'object' && !asText ? (
        <DrawingView drawing={drawing} />
      ) : (
        <CodeLines lines={code.lines} languageName="" />
      )}
    </CodeFrame>
  );
}

/** As a picture, an SVG can run no script, follow no link and load nothing. */
function DrawingView({ drawing: { light, dark, width, height } }: { drawing: Drawing }): ReactNode {
  const addressOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`;
  return (
    <picture ref={tabStopWhileScrolling} className="block overflow-x-auto -outline-offset-2 px-3.5 pb-4">
      <source media="(prefers-color-scheme: dark)" srcSet={addressOf(dark)} />
      <img
        src={addressOf(light)}
        alt={t('diagram')}
        width={width}
        height={height}
        draggable={false}
        className="mx-auto"
        style={{ minWidth: width * SMALLEST_SCALE }}
      />
    </picture>
  );
}
