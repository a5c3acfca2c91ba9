import type { Mistake, workshopService } from '../../../preload/contract/workshop';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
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

/** A new file has no source that could be to blame. */
function writing<Input, Output>(run: (input: Input) => Promise<Output>) {
  return (input: Input): Promise<Output | Mistake> =>
    run(input).catch((error: unknown) => ({
      kind: 'mistake',
      message: `${error instanceof MistakeError ? '' : 'The file could not be made: '}${messageOf(error)}`,
    }));
}

/** Each library loads with the first job that needs it. */
export const workshop: Handlers<typeof workshopService> = {
  writeWord: writing(async ({ markdown, pictures, paper }) =>
    (await import('./write-word')).writeWord(markdown, pictures, paper),
  ),
  editWord: attempting(async ({ file, edits }) => (await import('./edit-word')).editWord(file, edits)),
  writeSheets: writing(async ({ sheets, paper }) =>
    (await import('./spreadsheets')).writeWorkbook(sheets, paper),
  ),
  editSheets: attempting(async ({ file, ...input }) =>
    (await import('./spreadsheets')).editWorkbook(file, input),
  ),
  changePicture: attempting(async (job) => (await import('./change-picture')).changePicture(job)),
  readPage: attempting(async (page) => (await import('./read-page')).readPage(page)),
};
