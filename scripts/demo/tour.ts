import type { ScratchHome } from '../../test/support/home';
import type { ModelRequest, Responder } from '../../test/support/model';
import type { Reply } from '../../test/support/replies';

const EXPENSES = `date,item,category,amount
2026-11-01,Rent,Home,1150
2026-11-03,Groceries,Food,214
2026-11-07,Rail pass,Travel,96
2026-11-12,Electricity,Home,88
2026-11-16,Groceries,Food,187
2026-11-21,Birthday dinner,Food,74
2026-11-26,Bicycle repair,Travel,31
`;
const LOG_HEADING = '## Log';

type Spending = { category: string; amount: number }[];

function spendingIn(csv: string): Spending {
  const totals = new Map<string, number>();
  for (const [, category = '', amount] of csv.matchAll(/,([^,\n]+),([\d.]+)\r?$/gm)) {
    totals.set(category, (totals.get(category) ?? 0) + Number(amount));
  }
  return [...totals].map(([category, amount]) => ({ category, amount })).sort((a, b) => b.amount - a.amount);
}

const totalOf = (spending: Spending) => spending.reduce((total, { amount }) => total + amount, 0);

function tableOf(spending: Spending): string {
  const share = (amount: number) => Math.round((amount / totalOf(spending)) * 100);
  const rows = spending.map(({ category, amount }) => `| ${category} | ${amount} | ${share(amount)}% |`);
  return ['| Category | Spent | Share |', '|---|---:|---:|', ...rows].join('\n');
}

function findingsOf(spending: Spending): string {
  const arrows = spending.map(
    ({ category, amount }, index) => `  total[November] -->|${amount}| part${index}["${category}"]`,
  );
  return `You spent **${totalOf(spending)}** in November. The figures are in \`summary.md\`.

${tableOf(spending)}

\`\`\`mermaid
flowchart TD
${arrows.join('\n')}
\`\`\``;
}

const AFTERWORD = `

## If you saved a little

Put $m = 150$ aside every month at 3% a year, and after five years you would have:

$$m \\cdot \\frac{1.0025^{60} - 1}{0.0025} \\approx 9697$$

## To do it again next month

\`\`\`python
import csv
from collections import Counter

totals = Counter()
with open("expenses.csv") as file:
    for row in csv.DictReader(file):
        totals[row["category"]] += float(row["amount"])
\`\`\`

- [x] Add up November
- [ ] Compare it with October

> This is the demo's scripted model: it gives this tour whatever you type. The agent and its work on the files are real.`;

const typed = (text: string) => ({ text, chunk: 6, delay: 12 });

/** Puts sample files in the home, and answers any message by working on them. */
export function prepareTour(home: ScratchHome, afterword = AFTERWORD): Responder {
  // Full paths, so that the tour never writes in a real folder that someone opens in the demo.
  const expenses = home.write('Pinyon/expenses.csv', EXPENSES);
  const notes = home.write(
    'Pinyon/notes.md',
    `# Household notes\n\n${LOG_HEADING}\n- Started keeping receipts\n`,
  );
  const summary = home.resolve('Pinyon/summary.md');

  return ({ messages, tools }: ModelRequest): Reply => {
    // Pi offers no tools when it asks for a summary.
    if (tools.length === 0) return "We added up November's expenses and saved them in summary.md.";

    const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'user'));
    const [csv, ...laterResults] = turn.filter(({ role }) => role === 'tool');
    if (!csv) {
      return [
        {
          thinking: 'The expenses should be in this folder. I will read them and add them up by category.',
          chunk: 4,
          delay: 12,
        },
        { tool: 'read', args: { path: expenses } },
      ];
    }

    const spending = spendingIn(csv.text);
    if (spending.length === 0)
      return typed('I could not read any expenses from `expenses.csv`, so the tour ends here.');
    if (laterResults.length > 0) return typed(findingsOf(spending) + afterword);
    const logged = `${LOG_HEADING}\n- Added up November: ${totalOf(spending)} in all`;
    return [
      { tool: 'write', args: { path: summary, content: `# November\n\n${tableOf(spending)}\n` } },
      { tool: 'edit', args: { path: notes, edits: [{ oldText: LOG_HEADING, newText: logged }] } },
      { tool: 'bash', args: { command: 'ls -l' } },
    ];
  };
}
