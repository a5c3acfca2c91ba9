import { abilityFiles } from './abilities/ability-files';
import { signInAdvice } from './abilities/sign-in-advice';
import { toolSwitches } from './abilities/tool-switches';
import { accounts } from './accounts/accounts';
import { signIn } from './accounts/sign-in';
import { audience } from './audience';
import { budget } from './budget';
import { commandOrder } from './command-order';
import { fileNotes } from './file-notes';
import { gate } from './gate';
import { extensions } from './extensions';
import { folderTrust } from './folder-trust';
import type { AgentFeature } from './host';
import { media } from './media/media';
import { office } from './tools/office';
import { web } from './tools/web';
import { outputs } from './outputs';
import { queue } from './queue';
import { piSettings } from './pi-settings';
import { receipts } from './receipts';
import { rehearsal } from './rehearsal';
import { resume } from './resume';
import { session } from './session';
import { sessionFile } from './session-file';
import { tidyUp } from './tidy-up';
import { tree } from './tree';
import { endOnWriteFailure } from './write-failure';

/** All that Pinyon adds to Pi. Their handlers run after those of the user's extensions, in this order. */
export const features: AgentFeature[] = [
  gate,
  commandOrder,
  session,
  accounts,
  signIn,
  piSettings,
  budget,
  extensions,
  folderTrust,
  sessionFile,
  endOnWriteFailure,
  queue,
  receipts,
  tree,
  fileNotes,
  resume,
  media,
  office,
  web,
  abilityFiles,
  toolSwitches,
  signInAdvice,
  rehearsal,
  audience,
  tidyUp,
  outputs,
];
