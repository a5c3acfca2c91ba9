import {
  Braces,
  FilePen,
  FilePlus,
  FileText,
  FolderOpen,
  Globe,
  Images,
  ListChecks,
  Plug,
  Search,
  SquareTerminal,
  type LucideIcon,
} from 'lucide-react';
import { memo, useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../locales/activity';
import { AWAITING_APPROVAL } from '../../../preload/contract/approval-request';
import { useChats } from '../../app/chat-store';
import { Button } from '../../ui/button';
import { useRemembered } from '../../ui/use-remembered';
import { MadeFiles } from '../attachments/file-link';
import { pictureUrlsIn } from '../attachments/picture-urls';
import { PictureRow } from '../attachments/thumbnails';
import { sameData } from '../markdown/same-data';
import { CopyNotes } from './copy-notes';
import {
  causeOf,
  changesOf,
  filesOf,
  hintOf,
  isActive,
  kindOf,
  outputOf,
  statusOf,
  summaryOf,
  titleOf,
  type StepKind,
} from './describe';
import { FoldRow, Unfolded } from './fold-row';
import { nestedSteps } from './nested-steps';
import { StepDetails } from './step-details';
import type { ToolStep } from './tool-step';

const ICONS: Record<StepKind, LucideIcon> = {
  read: FileText,
  write: FilePlus,
  edit: FilePen,
  command: SquareTerminal,
  search: Search,
  list: FolderOpen,
  script: Braces,
  pictures: Images,
  page: Globe,
  lookUp: Search,
  tool: Plug,
};

const STEPS_PER_PAGE = 50;
const MOST_ACTIVE_SHOWN = 5;
const MOST_FILES_SHOWN = 24;
/** A step that ends sooner than this never opens by itself, so quick work does not make the chat jump. */
const LIVE_AFTER_MS = 500;

/** A run of tool calls, folded into one line. Steps under way, and those the user opened, show below it. */
export function ActivityGroup({ chatId, steps }: { chatId: string; steps: ToolStep[] }): ReactNode {
  const [first] = steps;
  const id = `${chatId} group ${first?.callId}`;
  const [open, setOpen] = useRemembered(id, false);
  const [firstOpen, setFirstOpen] = useRemembered(stepKey(chatId, first), false);
  if (!first) return null;
  if (steps.length === 1) return <Step chatId={chatId} step={first} />;

  // A lone step that the user opened stays in view when a second one joins it.
  const unfolded = open || firstOpen;
  const active = steps
    .filter(isActive)
    .toSorted((a, b) => Number(b.status === 'running') - Number(a.status === 'running'));
  const shown = unfolded ? steps : active.slice(0, MOST_ACTIVE_SHOWN);
  const count = (status: ToolStep['status']): number =>
    steps.filter((step) => statusOf(step) === status).length;
  const [failed, stopped, refused] = [count('failed'), count('stopped'), count('refused')];
  const toggle = (next: boolean): void => {
    setOpen(next);
    if (firstOpen) setFirstOpen(false);
  };
  return (
    <div>
      <FoldRow icon={ListChecks} title={summaryOf(steps)} open={unfolded} onToggle={toggle}>
        <LinesChanged steps={steps} />
        {failed > 0 && <span className="shrink-0 text-danger">{t('failedCount', { count: failed })}</span>}
        {refused > 0 && (
          <span className="shrink-0 text-warning">{t('refusedCount', { count: refused })}</span>
        )}
        {stopped > 0 && (
          <span className="shrink-0 text-warning">{t('stoppedCount', { count: stopped })}</span>
        )}
      </FoldRow>
      {!unfolded && <Outcome steps={steps} />}
      {shown.length > 0 && (
        // Using a step keeps the group open, or it would fold away under the reader when the step ends.
        <div onClickCapture={() => setOpen(true)}>
          <Steps id={id} chatId={chatId} steps={shown} />
        </div>
      )}
    </div>
  );
}

function stepKey(chatId: string, step: ToolStep | undefined): string {
  return `${chatId} step ${step?.callId}`;
}

function Steps({ id, chatId, steps }: { id: string; chatId: string; steps: ToolStep[] }): ReactNode {
  const [most, setMost] = useRemembered(`${id} shown`, STEPS_PER_PAGE);
  const earlier = Math.max(0, steps.length - most);
  return (
    <Unfolded>
      {earlier > 0 && (
        <Button small look="quiet" className="-mx-2.5" onClick={() => setMost(most + STEPS_PER_PAGE)}>
          {t('earlierSteps', { count: Math.min(earlier, STEPS_PER_PAGE) })}
        </Button>
      )}
      {steps.slice(earlier).map((step) => (
        <Step key={step.callId} chatId={chatId} step={step} />
      ))}
    </Unfolded>
  );
}

function hasProgress(step: ToolStep): boolean {
  return outputOf(step) !== '' || nestedSteps(step).length > 0;
}

function useLasting(condition: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = condition ? setTimeout(setLasted, LIVE_AFTER_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasted;
}

const Step = memo(function Step({ chatId, step }: { chatId: string; step: ToolStep }): ReactNode {
  const key = stepKey(chatId, step);
  const live = useLasting(step.status === 'running' && hasProgress(step));
  const [open, setOpen] = useRemembered(key, live);
  const hint = hintOf(step);
  const asking = useChats(({ chats }) => chats[chatId]?.needsYou.includes(AWAITING_APPROVAL));
  // Reading a page is the one step that asks after it has begun.
  const isHeld = asking && step.status === 'running' && kindOf(step) === 'page';
  const status = isHeld ? 'waiting' : statusOf(step);
  const nested = open ? nestedSteps(step, asking) : [];
  return (
    <div>
      <FoldRow
        icon={ICONS[kindOf(step)]}
        busy={status === 'running'}
        title={titleOf({ ...step, status })}
        open={open}
        onToggle={setOpen}
      >
        {hint && !open && <span className="max-w-96 flex-1 truncate font-mono text-xs">{hint}</span>}{' '}
        <LinesChanged steps={[step]} />
        {status !== 'done' && status !== 'running' && (
          <span className={`shrink-0 ${STATUS_LOOKS[status]}`}>{causeOf(step) ?? t(status)}</span>
        )}
      </FoldRow>
      {!open && <Outcome steps={[step]} />}
      {open && (
        // A click in live output keeps it open after the step ends.
        <div onPointerDownCapture={() => setOpen(true)}>
          <StepDetails step={step} />
          <CopyNotes steps={[step]} />
          {nested.length > 0 && <Steps id={key} chatId={chatId} steps={nested} />}
        </div>
      )}
    </div>
  );
}, sameData);

/** The pictures and files that came of some steps, which stay in view while the steps are folded. */
function Outcome({ steps }: { steps: ToolStep[] }): ReactNode {
  const made = [...new Set(steps.flatMap(filesOf))];
  return (
    <>
      <PictureRow urls={steps.flatMap(({ result }) => pictureUrlsIn(result))} className="pt-0.5 pb-1.5" />
      <MadeFiles paths={made.slice(0, MOST_FILES_SHOWN)} />
      <CopyNotes steps={steps} />
    </>
  );
}

const STATUS_LOOKS = {
  waiting: 'text-muted',
  failed: 'text-danger',
  stopped: 'text-warning',
  refused: 'text-warning',
};

function LinesChanged({ steps }: { steps: ToolStep[] }): ReactNode {
  const { added, removed } = changesOf(steps);
  if (added + removed === 0) return null;
  return (
    <span title={t('linesChanged', { added, removed })} className="shrink-0 text-xs tabular-nums">
      <span className="text-accent">+{added}</span> <span className="text-danger">−{removed}</span>
    </span>
  );
}
