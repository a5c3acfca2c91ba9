import type { chatFilesService } from '../../../preload/contract/chat-files';
import { mainProcess } from '../../app/connection';

export const chatFilesApi = mainProcess.use<typeof chatFilesService>('chatFiles');
