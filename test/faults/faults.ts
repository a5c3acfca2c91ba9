import { expect } from '@playwright/test';
import type { Pinyon } from '../support/pinyon';
import { killAll, signalAll, stillRunning } from '../support/processes';
import { Gate } from '../support/replies';
import type { ScratchDisk } from '../support/scratch-disk';
import type { User } from './user';

export interface Scene {
  user: User;
  launch: () => Promise<Pinyon>;
  disk: ScratchDisk | null;
  stream: { isCut?: boolean; stall?: Gate };
}

export interface Fault {
  name: string;
  /** The window goes, and with it may go what was typed in the last second. */
  takesWindow?: true;
  needsDisk?: true;
  strike: (scene: Scene) => unknown;
  /** Ends the fault, with one click at most. */
  mend?: (scene: Scene) => unknown;
}

const mendDisk = ({ disk }: Scene) => disk!.mend();

export const FAULTS: Fault[] = [
  { name: 'the agent is killed', strike: ({ user }) => killAll(user.app.agents()) },
  {
    name: 'the agent freezes',
    strike: ({ user }) => signalAll(user.app.agents(), 'SIGSTOP'),
    async mend({ user }) {
      const frozen = user.app.agents();
      await user.stopWork();
      // Those that had nothing to stop.
      killAll(frozen);
    },
  },
  {
    name: 'the page is killed',
    takesWindow: true,
    strike: ({ user }) => user.killPage(),
  },
  {
    name: 'the library is killed',
    async strike({ user }) {
      const metrics = await user.app.electron.evaluate(({ app }) => app.getAppMetrics());
      killAll(metrics.filter(({ name }) => name === 'Pinyon library'));
    },
  },
  {
    name: 'the app is killed',
    takesWindow: true,
    async strike({ user, launch }) {
      const family = user.app.processes();
      killAll([user.app]);
      await expect.poll(() => stillRunning(family), 'processes that outlived the app').toEqual([]);
      user.app = await launch();
    },
  },
  {
    name: 'the stream is cut',
    strike: ({ stream }) => (stream.isCut = true),
    mend: ({ stream }) => (stream.isCut = false),
  },
  {
    name: 'the stream stalls',
    strike: ({ stream }) => (stream.stall = new Gate()),
    async mend({ stream, user }) {
      await user.stopWork();
      // For a run that the window had yet to show.
      stream.stall?.release();
      stream.stall = undefined;
    },
  },
  { name: 'the disk fills up', needsDisk: true, strike: ({ disk }) => disk!.fill(), mend: mendDisk },
  {
    name: 'the disk turns read-only',
    needsDisk: true,
    strike: ({ disk }) => disk!.makeReadOnly(),
    mend: mendDisk,
  },
];
