import { refused, type Refused } from '../../preload/contract/attachment-limits';
import { converterService } from '../../preload/contract/converter';
import { mainProcess } from '../app/connection';
import { convert } from './convert';
import { drawPdfPages } from './documents/pdf';
import { preview } from './preview';
import { RefusalError } from './refusal-error';

/** Decoders throw in their own words. Unless one of ours named the cause, it is a damaged file. */
function refusing<Input, Output>(run: (input: Input) => Promise<Output>) {
  return (input: Input): Promise<Output | Refused> =>
    run(input).catch((error: unknown) => {
      if (error instanceof RefusalError) return refused(error.refusal);
      console.warn(error);
      return refused('damaged');
    });
}

mainProcess.serve(converterService, {
  convert: refusing(convert),
  preview: refusing(preview),
  drawPages: refusing(async ({ bytes, pages }) => ({
    kind: 'pages' as const,
    pictures: await drawPdfPages(bytes, pages),
  })),
});
