import { refused, type Refusal, type Refused } from '../../preload/contract/attachment-limits';

export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal);
  }
}

/** Decoders throw in their own words. Unless one of ours named the cause, it is a damaged file. */
export function refusing<Input, Output>(run: (input: Input) => Promise<Output>) {
  return (input: Input): Promise<Output | Refused> =>
    run(input).catch((error: unknown) => {
      if (error instanceof RefusalError) return refused(error.refusal);
      console.warn(error);
      return refused('damaged');
    });
}
