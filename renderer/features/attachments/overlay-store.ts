import { create } from 'zustand';
import type { Attachment } from '../../../preload/contract/attachment';
import type { Bytes } from '../../../preload/contract/converter';

export interface ShownPicture {
  url: string;
  name: string;
  /** Offered in the viewer while the picture has not been sent. */
  markUp?: () => void;
}

export type MarkUpSubject = { attachment: Attachment } | { screenshot: Bytes };

export type Overlay =
  | { kind: 'viewer'; pictures: ShownPicture[]; start: number }
  | { kind: 'text'; name: string; text: string; putBack?: () => void }
  | { kind: 'mark-up'; chatId: string; subject: MarkUpSubject }
  | { kind: 'capture'; chatId: string };

export const useOverlay = create<{ overlay: Overlay | null; dragging: boolean }>(() => ({
  overlay: null,
  dragging: false,
}));

export function showOverlay(overlay: Overlay): void {
  useOverlay.setState({ overlay });
}

export function closeOverlay(): void {
  useOverlay.setState({ overlay: null });
}
