import type { Grant, Purpose, Verb } from '../../../preload/contract/approval-request';

export interface FileEffect {
  kind: 'file';
  verb: Verb;
  /** Absolute, but with its `..` kept: after a link, only the disk knows where that leads. */
  path: string;
  /** The saved rule that covers this, as long as the file is an ordinary one inside the folder. */
  grant?: Grant;
  /** The command may turn out to leave this file alone. */
  perhaps?: boolean;
  /** For a folder that is yet to be made. */
  isFolder?: boolean;
  /** Worth no line of its own inside the folder, as where a moved file arrives. */
  isImplied?: boolean;
}

export interface SearchEffect {
  kind: 'search';
  path: string;
  followsLinks: boolean;
  /** Whether the search leaves out a file or folder of this name. */
  skips: (name: string, isFolder: boolean) => boolean;
}

interface RunEffect {
  kind: 'run';
  purpose: Purpose;
  name: string;
  grant?: Grant;
}

/** One thing that a tool call would do, before anyone has weighed it. */
export type Effect = FileEffect | SearchEffect | RunEffect | { kind: 'unclear' };

export const UNCLEAR: Effect = { kind: 'unclear' };
