import type { TargetName } from './targets';
import type { Unit } from './workload';

export interface Sample {
  target: TargetName;
  label: string;
  unit: Unit;
  value: number;
}

/** NaN if any run missed, so that a miss is never averaged away. */
export function median(values: number[]): number | undefined {
  if (values.length === 0) return undefined;
  if (values.some(Number.isNaN)) return NaN;
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function formatValue(value: number | undefined): string {
  if (value === undefined) return '';
  if (Number.isNaN(value)) return 'missed';
  return value.toLocaleString('en-US', { maximumFractionDigits: Math.abs(value) < 20 ? 1 : 0 });
}

const formatRatio = (top = NaN, bottom = NaN) =>
  top > 0 && bottom > 0 ? `${(top / bottom).toFixed(2)}×` : '';

/** A Markdown table of medians, with Pinyon's lead over the rival and its cost over the floor. */
export function formatTable(samples: Sample[]): string {
  const figures = new Map(samples.map(({ label, unit }) => [label, unit]));
  const header = ['Figure', 'Floor', 'pi-web', 'Pinyon', 'Lead over pi-web', 'Pinyon ÷ floor'];
  const rows = [...figures].map(([label, unit]) => {
    const [floor, rival, ours] = (['floor', 'pi-web', 'pinyon'] as const).map((target) =>
      median(samples.filter((one) => one.label === label && one.target === target).map(({ value }) => value)),
    );
    const lead = unit === 'fps' ? formatRatio(ours, rival) : formatRatio(rival, ours);
    return [`${label} (${unit})`, ...[floor, rival, ours].map(formatValue), lead, formatRatio(ours, floor)];
  });

  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column]!.length)));
  const rule = widths.map((width, column) => (column ? ':'.padStart(width, '-') : '-'.repeat(width)));
  const pad = (cell: string, column: number) =>
    column ? cell.padStart(widths[column]!) : cell.padEnd(widths[0]!);
  return [header, rule, ...rows].map((row) => `| ${row.map(pad).join(' | ')} |`).join('\n');
}
