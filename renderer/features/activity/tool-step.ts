import type { Body } from '../../../preload/contract/transcript';

export interface ToolStep {
  callId: string;
  name: string;
  input: Record<string, unknown>;
  /** `waiting` has not begun to run; `stopped` never got a result; `refused` was not allowed. */
  status: 'waiting' | 'running' | 'done' | 'failed' | 'stopped' | 'refused';
  /** The output so far, or in full. */
  result?: Body;
}
