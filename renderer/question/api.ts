import type { questionService } from '../../preload/contract/question';
import { mainProcess } from '../app/connection';

export const questionApi = mainProcess.use<typeof questionService>('question');
