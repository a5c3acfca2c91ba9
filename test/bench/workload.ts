import type { ScratchHome } from '../support/home';
import type { ScriptedModel } from '../support/model';
import type { Corpus } from './corpus';
import type { Driver } from './driver';
import type { TargetName } from './targets';

/** Less is better in every unit but `fps`. */
export type Unit = 'ms' | 'fps' | 'CPU s' | '% CPU' | 'MB';

export interface WorkloadContext {
  /** Starts the target and waits until it is usable and quiet. It is closed for you. */
  launch: () => Promise<Driver & { launchMs: number }>;
  /** Holds a copy of the corpus. The workloads of one run share it. */
  home: ScratchHome;
  corpus: Corpus;
  model: ScriptedModel;
  /** Adds a figure to the table. NaN shows as "missed". */
  note: (label: string, value: number, unit: Unit) => void;
}

/** Each file in `workloads/` exports one as `workload`, and is chosen by its file name. */
export interface Workload {
  targets: TargetName[];
  run(context: WorkloadContext): Promise<void>;
}
