import { z } from 'zod';
import { call, defineService } from '../../rpc-bridge/protocol/service';

export type ImageFailure = 'unreachable' | 'tooLarge' | 'tooSlow' | 'notAPicture';
export type FetchedImage = { type: string; bytes: Uint8Array<ArrayBuffer> } | { failure: ImageFailure };

export const remoteImageService = defineService({
  name: 'remoteImage',
  calls: {
    /** Fetches a picture that the user clicked, since the page itself may reach no server. */
    fetch: call(z.strictObject({ url: z.url({ protocol: /^https?$/ }) })).returns<FetchedImage>(),
  },
  events: {},
});
