import { rmSync } from 'node:fs';
import type { Workload } from '../workload';

const EXTENSION = `export default (pi) => {
  const options = Array.from({ length: 200 }, (_, index) => 'Option ' + index);
  pi.registerCommand('bench-input', { handler: (_, { ui }) => ui.input('Name?', '', { timeout: 1500 }) });
  pi.registerCommand('bench-select', { handler: (_, { ui }) => ui.select('Which?', options, { timeout: 1500 }) });
};`;

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, home, note }) {
    const file = home.extension('bench-dialog', EXTENSION);
    try {
      const app = await launch();
      await app.newChat();
      for (const [command, label] of [
        ['/bench-input', 'first text question'],
        ['/bench-input', 'second text question'],
        ['/bench-select', 'list of 200'],
      ]) {
        await app.compose(command);
        await app.settle();
        note(`Enter to question window, ${label}`, await app.timeModalWindow(() => app.press('Enter')), 'ms');
      }
    } finally {
      // The other workloads share this home.
      rmSync(file);
    }
  },
};
