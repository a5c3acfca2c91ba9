import { highlight } from './highlight';
import { answerJobs } from './worker-queue';

answerJobs(highlight);
