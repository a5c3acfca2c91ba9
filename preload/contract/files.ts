import { z } from 'zod';
import { call, defineService } from '../../rpc-bridge/protocol/service';
import type { EncodedPicture, Preview } from './converter';

export interface FoundFile {
  path: string;
  name: string;
  isFolder: boolean;
  bytes: number;
  modified: number;
}

/** A web page is shown from an address of its own, where a strict policy holds. */
export type FilePreview =
  | Exclude<Preview, { kind: 'html' }>
  | { kind: 'html'; url: string; hadScripts: boolean };

const file = z.strictObject({ path: z.string().min(1) });

export const filesService = defineService({
  name: 'files',
  calls: {
    /** `mention` is a path as a reply or a tool gives it. */
    find: call(z.strictObject({ mention: z.string(), cwd: z.string() })).returns<FoundFile | null>(),
    preview: call(file).returns<FilePreview>(),
    pdfPage: call(file.extend({ page: z.int() })).returns<EncodedPicture | null>(),
    /** In the user's own program. Whatever could run as a program is asked about first. */
    open: call(file).returns<'opened' | 'declined' | 'failed'>(),
    showInFolder: call(file).returns<void>(),
  },
  events: {},
});
