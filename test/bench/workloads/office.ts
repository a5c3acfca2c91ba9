import type { Workload } from '../workload';

const rows = Array.from({ length: 2000 }, (_, index) => [
  `Item ${index}`,
  index,
  2.5,
  { formula: `B${index + 1}*C${index + 1}` },
]);
const content = `# Report\n\n${'## Part\n\nSome **words** about the work, and what came of it.\n\n- One\n- Two\n\n'.repeat(100)}`;

/** The first also opens the converter; each loads its own library. */
const JOBS = [
  ['Word file of 100 sections', 'write_document', { path: 'report.docx', content }],
  ['PDF of 100 sections', 'write_document', { path: 'report.pdf', content }],
  [
    'workbook of 2,000 formulas',
    'write_spreadsheet',
    { path: 'a.xlsx', sheets: [{ name: 'A', header: false, rows }] },
  ],
  [
    'changed cell in that workbook',
    'edit_spreadsheet',
    { path: 'a.xlsx', cells: [{ cell: 'B2', value: 9 }] },
  ],
] as const;

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, model, note }) {
    const app = await launch();
    await app.newChat();
    for (const [index, [name, tool, args]] of JOBS.entries()) {
      model.queue({ tool, args, chunk: 100_000 }, ({ messages }) =>
        messages.at(-1)?.text.startsWith('Saved') ? `MADE${index}` : 'Failed',
      );
      await app.compose(`Make a ${name}`);
      note(`Enter to a ${name}`, await app.time(() => app.press('Enter'), app.said(`MADE${index}`)), 'ms');
      await app.settle();
    }
  },
};
