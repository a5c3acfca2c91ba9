import { drawDiagram } from './draw-diagram';
import { answerJobs } from './worker-queue';

answerJobs(drawDiagram);
