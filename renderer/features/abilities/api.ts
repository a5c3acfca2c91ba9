import type { abilitiesService } from '../../../preload/contract/abilities';
import { mainProcess } from '../../app/connection';

export const abilitiesApi = mainProcess.use<typeof abilitiesService>('abilities');
