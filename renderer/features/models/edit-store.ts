import { create } from 'zustand';
import type { FileFault } from '../../../rpc-bridge/protocol/accounts-service';
import { messageOf } from '../../../rpc-bridge/protocol/peer';

/** Why the last edit on the Models page was not made. */
export const useEditTrouble = create<{ fault?: FileFault | null; failure?: string }>(() => ({}));

export function clearEditTrouble(): void {
  useEditTrouble.setState({}, true);
}

export function followEdit(edit: Promise<FileFault | null>): Promise<void> {
  return edit.then(
    (fault) => useEditTrouble.setState({ fault }, true),
    (error: unknown) => useEditTrouble.setState({ failure: messageOf(error) }, true),
  );
}
