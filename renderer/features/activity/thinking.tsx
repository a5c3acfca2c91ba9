import { Brain } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { t } from '../../../locales/activity';
import { useRemembered } from '../../ui/use-remembered';
import { Markdown } from '../markdown/markdown';
import { FoldRow, Unfolded } from './fold-row';

/** The model's reasoning, folded. `id` has to stay the same when the live message becomes an entry. */
export const Thinking = memo(function Thinking({
  id,
  text,
  streaming = false,
}: {
  id: string;
  text: string;
  streaming?: boolean;
}): ReactNode {
  const [open, setOpen] = useRemembered(`thinking ${id}`, false);
  // Some providers say that they thought, and keep the words to themselves.
  if (!streaming && text.trim() === '') return null;
  return (
    <div>
      <FoldRow
        icon={Brain}
        busy={streaming}
        title={t(streaming ? 'thinking' : 'thought')}
        open={open}
        onToggle={setOpen}
      />
      {open && (
        <Unfolded>
          <div className="py-1 text-muted [--prose-size:0.875rem]">
            <Markdown text={text} streaming={streaming} />
          </div>
        </Unfolded>
      )}
    </div>
  );
});
