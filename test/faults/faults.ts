import { expect } from '@playwright/test';
import type { Pinyon } from '../support/pinyon';
import { killAll, stillRunning } from '../support/processes';
import type { ScratchDisk } from '../support/scratch-disk';
import type { User } from './user';

export interface Scene {
  user: User;
  launch: () => Promise<Pinyon>;
  disk: ScratchDisk | null;
  stream: { state: 'sound' | 'cut' | 'stalled' };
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
    strike({ user }) {
      for (const { pid } of user.app.agents()) process.kill(pid, 'SIGSTOP');
    },
    async mend({ user }) {
      const frozen = user.app.agents();
      await user.click('Stop');
      await user.until('the work stopped', ({ buttons }) => !buttons.includes('Stop'));
      // Those that had nothing to stop.
      killAll(frozen);
    },
  },
  {
    name: 'the page is killed',
    takesWindow: true,
    async strike({ user }) {
      const pageProcess = () =>
        user.app.electron.evaluate(({ BrowserWindow }) =>
          BrowserWindow.fromId(1)!.webContents.getOSProcessId(),
        );
      const pid = await pageProcess();
      killAll([{ pid }]);
      await expect.poll(pageProcess).not.toBe(pid);
    },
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
    strike: ({ stream }) => (stream.state = 'cut'),
    mend: ({ stream }) => (stream.state = 'sound'),
  },
  {
    name: 'the stream stalls',
    strike: ({ stream }) => (stream.state = 'stalled'),
    async mend({ stream, user }) {
      stream.state = 'sound';
      await user.click('Stop');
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
