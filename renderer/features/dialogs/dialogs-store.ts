import { create } from 'zustand';
import type { dialogsService, ExtensionSurface } from '../../../preload/contract/dialogs';
import { mainProcess } from '../../app/connection';

export const dialogsApi = mainProcess.use<typeof dialogsService>('dialogs');

/** By chat. One whose agent has never started has none. */
export const useSurfaces = create<Record<string, ExtensionSurface | undefined>>(() => ({}));

export function useSurface<Field extends keyof ExtensionSurface>(
  chatId: string,
  field: Field,
): ExtensionSurface[Field] | undefined {
  return useSurfaces((surfaces) => surfaces[chatId]?.[field]);
}

export async function connectSurfaces(): Promise<void> {
  dialogsApi.on('changed', ({ chatId, fields }) =>
    useSurfaces.setState((surfaces) => ({
      [chatId]: { ...surfaces[chatId], ...fields } as ExtensionSurface,
    })),
  );
  useSurfaces.setState(await dialogsApi.surfaces());
}
