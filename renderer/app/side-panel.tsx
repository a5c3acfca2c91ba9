import { Maximize2, Minimize2, X } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { t } from '../../locales/frame';
import { IconButton } from '../ui/button';
import { ErrorBoundary } from '../ui/error-boundary';
import type { ChatProps } from './feature';
import { allPanels } from './features';
import { usePanelFocus } from './keep-focus';
import { closePanel, useLayout } from './layout-store';

const LEAST_WIDTH = 280;
const MOST_WIDTH = 1200;
const KEY_STEPS: Record<string, number> = { ArrowLeft: 24, ArrowRight: -24 };

export function SidePanel({ chatId, covering }: ChatProps & { covering: boolean }): ReactNode {
  const { panelId, panelFills, panelWidth, narrow } = useLayout();
  const panel = allPanels().find(({ id }) => id === panelId);
  const ref = useRef<HTMLElement>(null);
  // From its opener, the panel may be a whole conversation of Tab stops away.
  const [byKeyboard] = useState(() => document.activeElement?.matches(':is(button, a):focus-visible'));
  usePanelFocus(ref, covering, byKeyboard);
  if (!panel) return null;
  return (
    <section
      ref={ref}
      aria-labelledby="side-panel-title"
      style={covering ? undefined : { width: panelWidth }}
      className={`flex min-w-0 flex-col bg-canvas ${covering ? 'absolute inset-0 z-10' : 'relative border-l [anchor-scope:--toolbar]'}`}
    >
      {!covering && <ResizeHandle width={panelWidth} />}
      <div className="flex h-12 shrink-0 items-center gap-1 border-b pr-2 pl-4">
        <h2 id="side-panel-title" className="flex-1 truncate font-semibold">
          {panel.label}
        </h2>
        {!narrow && (
          <IconButton
            icon={panelFills ? Minimize2 : Maximize2}
            label={t(panelFills ? 'shrinkPanel' : 'fillWindow')}
            onClick={() => useLayout.setState({ panelFills: !panelFills })}
          />
        )}
        <IconButton icon={X} label={t('closePanel')} onClick={closePanel} />
      </div>
      <div className="relative flex min-h-0 flex-1 flex-col">
        <ErrorBoundary key={`${panel.id} ${chatId}`}>
          <panel.View chatId={chatId} />
        </ErrorBoundary>
      </div>
    </section>
  );
}

function ResizeHandle({ width }: { width: number }): ReactNode {
  const resize = (next: number): void =>
    useLayout.setState({ panelWidth: Math.round(Math.min(MOST_WIDTH, Math.max(LEAST_WIDTH, next))) });
  const drag = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    if (currentTarget.hasPointerCapture(pointerId)) resize(window.innerWidth - clientX);
  };
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- a focusable separator is a control
    <div
      role="separator"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
      tabIndex={0}
      aria-label={t('resizePanel')}
      aria-orientation="vertical"
      aria-valuemin={LEAST_WIDTH}
      aria-valuemax={MOST_WIDTH}
      aria-valuenow={width}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={({ key }: KeyboardEvent) => resize(width + (KEY_STEPS[key] ?? 0))}
      className="absolute inset-y-0 -left-0.5 z-10 w-1.5 cursor-col-resize hover:bg-line-strong"
    />
  );
}
