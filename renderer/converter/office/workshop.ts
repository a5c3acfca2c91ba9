import type { Mistake, workshopService } from '../../../preload/contract/workshop';
import type { Handlers } from '../../../rpc-bridge/protocol/service';
import { refusing } from '../refusal-error';
import { MistakeError } from './mistake-error';

function attempting<Input, Output>(run: (input: Input) => Promise<Output>) {
  return refusing((input: Input) =>
    run(input).catch((error: unknown): Mistake => {
      if (error instanceof MistakeError) return { kind: 'mistake', message: error.message };
      throw error;
    }),
  );
}

/** Each library loads with the first job that needs it. */
export const workshop: Handlers<typeof workshopService> = {
  writeWord: attempting(async ({ markdown, pictures, paper }) =>
    (await import('./write-word')).writeWord(markdown, pictures, paper),
  ),
  editWord: attempting(async ({ file, edits }) => (await import('./edit-word')).editWord(file, edits)),
  writeSheets: attempting(async ({ sheets, paper }) =>
    (await import('./spreadsheets')).writeWorkbook(sheets, paper),
  ),
  editSheets: attempting(async ({ file, ...input }) =>
    (await import('./spreadsheets')).editWorkbook(file, input),
  ),
  changePicture: attempting(async (job) => (await import('./change-picture')).changePicture(job)),
  readPage: attempting(async (page) => (await import('./read-page')).readPage(page)),
};
