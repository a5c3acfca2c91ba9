import type { Body } from '../../../preload/contract/transcript';

export interface ToolStep {
  callId: string;
  name: string;
  input: Record<string, unknown>;
  /** `waiting` has not begun to run; `stopped` never got a result. */
  status: 'waiting' | 'running' | 'done' | 'failed' | 'stopped';
  /** The output so far, or in full. */
  result?: Body;
}
