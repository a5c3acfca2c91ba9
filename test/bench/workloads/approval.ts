import type { Workload } from '../workload';

const bash = (command: string) => ({ tool: 'bash', args: { command } });

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, model, note }) {
    const app = await launch();
    await app.newChat();
    // The first command also loads the shell parser.
    for (const ordinal of ['first', 'second']) {
      model.queue(bash(`mkdir ${ordinal}`), `MADE${ordinal}`);
      await app.compose(`Make the ${ordinal} folder`);
      const asked = await app.time(() => app.press('Enter'), app.said(`Create the folder ${ordinal}`));
      note(`Enter to approval card, ${ordinal} command`, asked, 'ms');
      const answered = await app.timeClick({ css: 'button', text: 'Allow once' }, app.said(`MADE${ordinal}`));
      note(`Allow once to the next answer, ${ordinal} command`, answered, 'ms');
      await app.settle();
    }
  },
};
