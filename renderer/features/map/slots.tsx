import type { ReactNode } from 'react';
import type { ChatProps, SlotProps } from '../../app/feature';
import { lazyDialog, lazyView } from '../../ui/lazy-view';
import { usePreviewedLeaf } from '../conversation/view-store';
import { useMap } from './map-store';

// Each view here only decides whether its real one is wanted, so none of those loads with the first screen.
const PreviewBanner = lazyView(async () => (await import('./moves/preview-banner')).PreviewBanner);
const QuestionEditor = lazyView(async () => (await import('./moves/question-editor')).QuestionEditor);
const Introduction = lazyView(async () => (await import('./moves/introduction')).Introduction);
const LabelDialog = lazyDialog(async () => (await import('./panel/label-dialog')).LabelDialog);
const CompareDialog = lazyDialog(async () => (await import('./compare/compare-dialog')).CompareDialog);

export function PreviewSlot({ chatId }: ChatProps): ReactNode {
  const leafId = usePreviewedLeaf(chatId);
  return leafId && <PreviewBanner chatId={chatId} leafId={leafId} />;
}

export function IntroductionSlot({ chatId }: ChatProps): ReactNode {
  return useMap((store) => store.introducingIn === chatId) && <Introduction />;
}

export function EditorSlot(props: SlotProps['questionEditor']): ReactNode {
  const isOpen = useMap(({ editing }) => editing[`${props.chatId} ${props.entry.id}`] !== undefined);
  return isOpen && <QuestionEditor {...props} />;
}

export function DialogSlot(): ReactNode {
  const dialog = useMap((store) => store.dialog);
  if (!dialog) return null;
  return dialog.kind === 'label' ? <LabelDialog {...dialog} /> : <CompareDialog {...dialog} />;
}
