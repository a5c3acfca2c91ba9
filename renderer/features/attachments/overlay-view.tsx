import type { ReactNode } from 'react';
import { CaptureDialog } from './mark-up/capture-dialog';
import { MarkUpDialog } from './mark-up/mark-up-dialog';
import type { Overlay } from './overlay-store';
import { TextDialog } from './viewer/text-dialog';
import { Viewer } from './viewer/viewer';

export function OverlayView({ overlay }: { overlay: Overlay }): ReactNode {
  switch (overlay.kind) {
    case 'viewer':
      return <Viewer {...overlay} />;
    case 'text':
      return <TextDialog {...overlay} />;
    case 'mark-up':
      return <MarkUpDialog {...overlay} />;
    case 'capture':
      return <CaptureDialog {...overlay} />;
  }
}
