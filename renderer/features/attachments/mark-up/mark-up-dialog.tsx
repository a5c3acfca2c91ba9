import { Crop, EyeOff, MoveUpRight, Pen, Square, Undo2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import { t as common } from '../../../../locales/common';
import { explainRefusal } from '../../../../locales/refusals';
import type { Bytes } from '../../../../preload/contract/converter';
import type { ChatProps } from '../../../app/feature';
import { Button, IconButton } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Notice } from '../../../ui/notice';
import { Loading } from '../../../ui/when-loaded';
import { attachmentsApi } from '../api';
import { closeOverlay, type MarkUpSubject } from '../overlay-store';
import { attach, replaceAttachment } from '../tray/tray-store';
import { DrawingArea } from './drawing-area';
import { conceals, keptOf, paint, type Mark, type Tool } from './marks';

const TOOLS = [
  ['crop', Crop],
  ['arrow', MoveUpRight],
  ['box', Square],
  ['pen', Pen],
  ['blackOut', EyeOff],
] as const;

interface Loaded {
  picture: ImageBitmap;
  type: string;
}

async function load(subject: MarkUpSubject): Promise<Loaded | string> {
  const decode = async (bytes: Bytes, type: string): Promise<Loaded> => ({
    picture: await createImageBitmap(new Blob([bytes])),
    type,
  });
  if ('screenshot' in subject) return decode(subject.screenshot, 'image/png');
  const whole = await attachmentsApi.wholePicture(subject.attachment);
  if (whole.kind === 'picture') return decode(whole.picture.bytes, whole.picture.mimeType);
  return explainRefusal(whole.kind === 'refused' ? whole.refusal : 'damaged', subject.attachment.name);
}

/** A new picture of the visible pixels alone, with no layers to take apart. */
async function flatten({ picture, type }: Loaded, marks: Mark[]): Promise<Bytes> {
  const { width, height } = keptOf(marks, picture);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas of this size');
  paint(context, picture, marks);
  return new Uint8Array(await (await context.canvas.convertToBlob({ type, quality: 0.95 })).arrayBuffer());
}

function submit(chatId: string, subject: MarkUpSubject, loaded: Loaded, marks: Mark[]): void {
  closeOverlay();
  const { name, location } =
    'attachment' in subject ? subject.attachment : { name: `${t('screenshot')}.png`, location: undefined };
  const incoming = async () => {
    const bytes = await flatten(loaded, marks);
    return marks.length > 0
      ? { from: 'mark-up' as const, name, bytes, location, concealed: conceals(marks) }
      : { from: 'memory' as const, name, bytes };
  };
  if ('screenshot' in subject) attach(chatId, [{ name, incoming }]);
  else if (marks.length > 0) replaceAttachment(chatId, subject.attachment, { name, incoming });
}

export function MarkUpDialog({ chatId, subject }: ChatProps & { subject: MarkUpSubject }): ReactNode {
  const [loaded, setLoaded] = useState<Loaded | string>();
  const [tool, setTool] = useState<Tool>('screenshot' in subject ? 'crop' : 'arrow');
  const [marks, setMarks] = useState<Mark[]>([]);
  const [leaving, setLeaving] = useState(false);
  const undo = (): void => setMarks((all) => all.slice(0, -1));

  useEffect(() => void load(subject).then(setLoaded, () => setLoaded(t('pictureGone'))), [subject]);
  useEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): unknown =>
      key === 'z' && (ctrlKey || metaKey) && undo();
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  const leave = (): void => (marks.length > 0 && !leaving ? setLeaving(true) : closeOverlay());
  return (
    <Dialog title={t('markUp')} onClose={leave} className="h-screen w-6xl">
      <div role="group" aria-label={t('tools')} className="flex flex-wrap gap-1">
        {TOOLS.map(([id, icon]) => (
          <Button key={id} look="quiet" icon={icon} aria-pressed={tool === id} onClick={() => setTool(id)}>
            {t(id)}
          </Button>
        ))}
        <IconButton
          icon={Undo2}
          label={t('undo')}
          disabled={marks.length === 0}
          onClick={undo}
          className="ml-auto"
        />
      </div>
      {loaded === undefined && <Loading />}
      {typeof loaded === 'string' && <Notice tone="error" message={loaded} />}
      {typeof loaded === 'object' && (
        <DrawingArea
          picture={loaded.picture}
          tool={tool}
          marks={marks}
          onMark={(mark) => setMarks([...marks, mark])}
        />
      )}
      <div className="mt-auto flex items-center gap-2">
        <p
          aria-live="polite"
          className={`min-w-0 flex-1 ${leaving ? 'text-right font-medium' : 'text-muted'}`}
        >
          {leaving ? t('discardMarks') : t(conceals(marks) ? 'staysPrivate' : 'dragToMark')}
        </p>
        <Button look={leaving ? 'danger' : 'secondary'} onClick={leave}>
          {leaving ? t('discard') : common('cancel')}
        </Button>
        <Button
          look="primary"
          disabled={typeof loaded !== 'object'}
          onClick={() =>
            leaving ? setLeaving(false) : typeof loaded === 'object' && submit(chatId, subject, loaded, marks)
          }
        >
          {t(leaving ? 'keepMarking' : 'done')}
        </Button>
      </div>
    </Dialog>
  );
}
