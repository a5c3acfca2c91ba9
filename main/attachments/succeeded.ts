import { explainRefusal } from '../../locales/refusals';
import type { Refused } from '../../preload/contract/attachment-limits';
import type { Attempt, Mistake } from '../../preload/contract/workshop';

/** The result of a job in the converter; its failure is thrown in words for the model. */
export function succeeded<Result extends { kind: string }>(attempt: Attempt<Result>, name: string): Result {
  if (attempt.kind === 'mistake') throw new Error((attempt as Mistake).message);
  if (attempt.kind === 'refused') throw new Error(explainRefusal((attempt as Refused).refusal, name));
  return attempt as Result;
}
