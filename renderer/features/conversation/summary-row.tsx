import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/conversation';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { Button } from '../../ui/button';
import { useRemembered } from '../../ui/use-remembered';
import { Markdown } from '../markdown/markdown';

export function SummaryRow({ entry, text }: { entry: OutlineEntry; text: string }): ReactNode {
  const [open, setOpen] = useRemembered<boolean>(`summary:${entry.id}`, false);
  return (
    <div className="py-2">
      <div className="flex items-center gap-2 before:flex-1 before:border-t after:flex-1 after:border-t">
        <Button
          look="quiet"
          small
          icon={open ? ChevronDown : ChevronRight}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {t(entry.kind === 'compaction' ? 'compacted' : 'branchSummary')}
        </Button>
      </div>
      {open && (
        <div className="mt-2 rounded-xl bg-sunken px-4 py-3">
          <Markdown text={text} streaming={false} />
        </div>
      )}
    </div>
  );
}
