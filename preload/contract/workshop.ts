import { z } from 'zod';
import { OFFICE_INPUTS } from '../../rpc-bridge/protocol/office-service';
import { call, defineService } from '../../rpc-bridge/protocol/service';
import type { Refused } from './attachment-limits';
import { bytes, type Bytes, type Size } from './converter';

export interface Made {
  kind: 'made';
  bytes: Bytes;
  /** What the model should know about the result. */
  notes: string[];
  change?: { before: string; after: string };
}

/** The request cannot be met as it stands; the message tells the model what to do about it. */
export interface Mistake {
  kind: 'mistake';
  message: string;
}

export type Attempt<Result> = Result | Mistake | Refused;

const File = z.strictObject({ name: z.string(), bytes });
const Picture = z.strictObject({
  bytes,
  format: z.enum(['jpg', 'png', 'webp']),
  width: z.number(),
  height: z.number(),
});
export type Picture = z.infer<typeof Picture>;

const Paper = z.enum(['A4', 'Letter']);
const PictureJob = OFFICE_INPUTS.convert_pictures.omit({ path: true, output: true }).extend({ file: File });
export type PictureJob = z.infer<typeof PictureJob>;

/** The converter page's second trade: making and changing files for the agent's own tools. */
export const workshopService = defineService({
  name: 'workshop',
  calls: {
    writeWord: call(
      z.strictObject({ markdown: z.string(), pictures: z.map(z.string(), Picture), paper: Paper }),
    ).returns<Attempt<Made>>(),
    editWord: call(OFFICE_INPUTS.edit_document.extend({ file: File })).returns<Attempt<Made>>(),
    writeSheets: call(OFFICE_INPUTS.write_spreadsheet.extend({ paper: Paper })).returns<Attempt<Made>>(),
    editSheets: call(OFFICE_INPUTS.edit_spreadsheet.extend({ file: File })).returns<Attempt<Made>>(),
    changePicture: call(PictureJob).returns<Attempt<Made & Size & Pick<Picture, 'format'>>>(),
    readPage: call(z.strictObject({ url: z.string(), contentType: z.string(), bytes })).returns<
      Attempt<{ kind: 'page'; title: string; text: string }>
    >(),
  },
  events: {},
});
