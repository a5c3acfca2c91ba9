import type { shellService } from '../../preload/contract/shell';
import { mainProcess } from './connection';

export const shellApi = mainProcess.use<typeof shellService>('shell');

export const IS_MAC = navigator.userAgent.includes('Macintosh');
