import { z } from 'zod';
import { pictureRepairService } from '../../rpc-bridge/protocol/media-service';
import { call, defineService } from '../../rpc-bridge/protocol/service';
import { Attachment } from './attachment';
import type { Refused } from './attachment-limits';
import { bytes, type Bytes, type Preview } from './converter';

const Incoming = z.discriminatedUnion('from', [
  z.strictObject({ from: z.literal('disk'), path: z.string().min(1) }),
  z.strictObject({ from: z.literal('memory'), name: z.string(), bytes }),
  z.strictObject({ from: z.literal('web'), name: z.string(), url: z.url({ protocol: /^https?$/ }) }),
  z.strictObject({ from: z.literal('paste'), name: z.string(), text: z.string() }),
  z.strictObject({
    from: z.literal('mark-up'),
    name: z.string(),
    bytes,
    /** Where the picture without the marks is. */
    location: z.string().optional(),
    /** Something was cropped away or blacked out. */
    concealed: z.boolean(),
  }),
]);
export type Incoming = z.infer<typeof Incoming>;

/** Where the system asks the user itself, the capture takes no id. */
export type CaptureChoice = CaptureSource[] | 'not-allowed' | 'system-asks';

export interface CaptureSource {
  id: string;
  name: string;
  isScreen: boolean;
  /** As a `data:` address. */
  thumbnail: string;
}

export const attachmentsService = defineService({
  name: 'attachments',
  calls: {
    /** Starts the converter, since a file is about to come. */
    warmUp: call(z.void()).returns<void>(),
    choose: call(z.void()).returns<string[]>(),
    add: call(Incoming).returns<Attachment | Refused>(),
    /** Deletes what was prepared for an attachment that will not be sent. */
    discard: call(Attachment).returns<void>(),
    /** What the model gets as its text. */
    text: call(Attachment).returns<string>(),
    wholePicture: call(Attachment).returns<Preview>(),
    savePicture: call(z.strictObject({ name: z.string(), bytes })).returns<void>(),
    captureSources: call(z.void()).returns<CaptureChoice>(),
    /** A PNG; null if that window has closed. */
    capture: call(z.strictObject({ id: z.string().nullable() })).returns<Bytes | null>(),
    /** Answers with how many pictures later requests go without. */
    leaveOutPictures: call(
      pictureRepairService.calls.leaveOut.input.extend({ chatId: z.string() }),
    ).returns<number>(),
  },
  events: {},
});
