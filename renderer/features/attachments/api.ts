import type { attachmentsService } from '../../../preload/contract/attachments';
import type { filesService } from '../../../preload/contract/files';
import { mainProcess } from '../../app/connection';

export const attachmentsApi = mainProcess.use<typeof attachmentsService>('attachments');
export const filesApi = mainProcess.use<typeof filesService>('files');
