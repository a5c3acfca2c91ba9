import type { Refusal } from '../../preload/contract/attachment-limits';

export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal);
  }
}
