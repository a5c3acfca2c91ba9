import { readdirSync, statSync } from 'node:fs';
import { chooseAccess } from '../support/access';
import { expect, test } from '../support/fixtures';
import { ownMegabytes } from './memory';

const MEGABYTES = Number(process.env.FLOOD_MEGABYTES ?? 0);
const MOST_GROWTH_MB = 400;

for (const by of ['the model', 'the user']) {
  test(`a command of ${by} that prints without end leaves memory bounded`, async ({
    launch,
    home,
    model,
  }) => {
    test.skip(!MEGABYTES || process.platform !== 'linux', 'Run by `npm run faults`, on Linux');
    const app = await launch({ env: { TMPDIR: home.folder('tmp') } });
    await chooseAccess(app);
    await app.ask('Hello');
    const before = ownMegabytes(app);
    let most = before;

    const command = `yes 'One line of a very long listing' | head -c ${MEGABYTES}000000; echo; echo LAST$((1+1))`;
    model.queue({ tool: 'bash', args: { command } }, 'LAST2');
    await app.send(by === 'the user' ? `!${command}` : 'List it all');
    await expect(async () => {
      most = Math.max(most, ownMegabytes(app));
      await app.composer.fill(`Still typing at ${most}`);
      expect(await app.conversation.textContent()).toContain('LAST2');
    }).toPass({ intervals: [250], timeout: 150_000 });
    await app.idle();
    const kept = readdirSync(home.resolve('tmp')).map((name) => statSync(home.resolve(`tmp/${name}`)).size);
    expect(Math.max(...kept), 'what was printed').toBeGreaterThan(MEGABYTES * 900_000);
    console.log(`Memory in MB: ${Math.round(before)} before, ${Math.round(most)} at most`);
    expect(most - before).toBeLessThan(MOST_GROWTH_MB);
  });
}
