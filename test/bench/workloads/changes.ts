import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Workload } from '../workload';

const FILES = Number(process.env.BENCH_FILES ?? 10_000);

/** A record is timed from the click on Allow once to the moment that the command runs. */
export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, home, model, note }) {
    const app = await launch();
    await app.newChat();
    let turn = 0;

    /** From the yes to the moment that the command ran, and on to the answer. */
    async function command(): Promise<{ before: number; whole: number }> {
      const answer = `RAN${++turn}`;
      model.queue({ tool: 'bash', args: { command: `touch ran-${turn}.txt` } }, answer);
      await app.compose(`Run command ${turn}`);
      await app.press('Enter');
      const allow = { css: 'button', text: 'Allow once' };
      await app.painted(allow);
      // The conversation may still be scrolling to the card.
      await app.settle();
      const button = await app.locate(allow);
      let clicked = 0;
      const whole = await app.time(() => {
        clicked = Date.now();
        return app.click(button);
      }, app.said(answer));
      const before = fs.statSync(home.resolve(`Pinyon/ran-${turn}.txt`)).mtimeMs - clicked;
      await app.settle();
      return { before, whole };
    }

    await command();
    note('Allow once to the answer, empty folder', (await command()).whole, 'ms');

    const folder = home.resolve('Pinyon/many');
    for (let index = 0; index < FILES; index++) {
      const inner = path.join(folder, String(Math.floor(index / 50)));
      if (index % 50 === 0) fs.mkdirSync(inner, { recursive: true });
      fs.writeFileSync(
        path.join(inner, `${index}.txt`),
        randomBytes(500 + (index % 40) * 100).toString('hex'),
      );
    }
    const size = `${FILES.toLocaleString('en')} files`;
    note(`First record, ${size}`, (await command()).before, 'ms');
    const { before, whole } = await command();
    note(`Record of an unchanged folder, ${size}`, before, 'ms');
    note(`Allow once to the answer, ${size}`, whole, 'ms');

    const lastTurn = (text: string) => ({ css: '[data-index]:last-child button', text });
    const listed = { css: 'section:not([aria-label=Conversation])', text: `ran-${turn}.txt` };
    note(`Review, ${size}`, await app.timeClick(lastTurn('Review'), listed), 'ms');
    await app.settle();
    const restore = { css: 'button', text: 'Restore files' };
    note(`Undo, the list of files, ${size}`, await app.timeClick(lastTurn('Undo changes'), restore), 'ms');
    await app.settle();
    note(`Undo, restored, ${size}`, await app.timeClick(restore, app.said('Changes undone')), 'ms');

    const options = { cwd: folder, env: { ...process.env, HOME: home.resolve('.') } };
    execFileSync('git', ['init', '-q'], options);
    const started = performance.now();
    execFileSync('git', ['add', '-A'], options);
    note(`git add -A, ${size}`, performance.now() - started, 'ms');
    fs.rmSync(folder, { recursive: true });
  },
};
