import { create } from 'zustand';
import type { commandsService } from '../../../preload/contract/commands';
import { mainProcess } from '../../app/connection';

export const commandsApi = mainProcess.use<typeof commandsService>('commands');

export const usePalette = create(() => ({ open: false }));
