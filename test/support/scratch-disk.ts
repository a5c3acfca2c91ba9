import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { ScratchHome } from './home';

const MEGABYTES = 96;

/** A small file system in place of a scratch home's folder, which can be filled or made read-only. */
export class ScratchDisk {
  private locked: string[] = [];

  private constructor(private readonly home: ScratchHome) {}

  /** Null where mounting is not allowed; it takes Linux and root. The home is empty afterwards. */
  static mount(home: ScratchHome): ScratchDisk | null {
    const options = ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'pinyon-scratch', home.path];
    return process.platform === 'linux' && spawnSync('mount', options).status === 0
      ? new ScratchDisk(home)
      : null;
  }

  fill(): void {
    try {
      writeFileSync(this.home.resolve('filler'), Buffer.alloc(MEGABYTES * 2 ** 20));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
    }
  }

  /** The disk itself cannot be while a file is open for writing, so its folders are covered by read-only views. */
  makeReadOnly(): void {
    this.locked = [this.home.agentDir, this.home.userData];
    // A view is mounted first and locked second, which fails if the app writes in between. So it is made aside.
    const aside = mkdtempSync(path.join(tmpdir(), 'pinyon-view-'));
    for (const folder of this.locked) {
      execFileSync('mount', ['--bind', '--make-private', '-o', 'ro', folder, aside]);
      execFileSync('mount', ['--bind', aside, folder]);
      execFileSync('umount', ['--lazy', aside]);
    }
    rmdirSync(aside);
  }

  mend(): void {
    for (const folder of this.locked.splice(0)) execFileSync('umount', ['--lazy', folder]);
    rmSync(this.home.resolve('filler'), { force: true });
  }

  unmount(): void {
    this.mend();
    execFileSync('umount', ['--lazy', this.home.path]);
  }
}
