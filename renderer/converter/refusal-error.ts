import { refused, type Refusal, type Refused } from '../../preload/contract/attachment-limits';

export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal);
  }
}

const OUT_OF_ROOM = /allocation failed|out of memory|invalid string length|call stack size/i;

/** Decoders throw in their own words, which seldom tell a damaged file from one that is beyond them. */
export function refusing<Input, Output>(run: (input: Input) => Promise<Output>) {
  return (input: Input): Promise<Output | Refused> =>
    run(input).catch((error: unknown) => {
      if (error instanceof RefusalError) return refused(error.refusal);
      console.warn(error);
      return refused(OUT_OF_ROOM.test(String(error)) ? 'tooDemanding' : 'unreadable');
    });
}
