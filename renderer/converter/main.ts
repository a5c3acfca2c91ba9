import { converterService } from '../../preload/contract/converter';
import { workshopService } from '../../preload/contract/workshop';
import { mainProcess } from '../app/connection';
import { convert } from './convert';
import { drawPdfPages } from './documents/pdf';
import { workshop } from './office/workshop';
import { preview } from './preview';
import { refusing } from './refusal-error';

mainProcess.serve(converterService, {
  convert: refusing(convert),
  preview: refusing(preview),
  drawPages: refusing(async ({ bytes, pages }) => ({
    kind: 'pages' as const,
    pictures: await drawPdfPages(bytes, pages),
  })),
});
mainProcess.serve(workshopService, workshop);
