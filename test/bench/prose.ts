import type { ToolUse } from '../support/session-builder';

const FILLERS = 'the a of to and in with for when after'.split(' ');
const NAMES = (
  'invoice report budget customer export import cache request response column table chart folder backup ' +
  'schedule parser config token retry timeout layout button upload filter summary check update remove rename ' +
  'compare convert validate render slow empty missing duplicate monthly nested broken'
).split(' ');
const WORDS = [...FILLERS, ...NAMES];
const CHINESE = [
  '请帮我检查这个文件里的错误。',
  '这个函数在输入为空时会返回错误的结果。',
  '我已经更新了配置，并重新运行了测试。',
  '把每月的销售数据汇总成一张表格。',
];

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

export const lines = (count: number, make: (index: number) => string) => times(count, make).join('\n');

/** Text shaped like a chat with an agent. The same seed gives the same text. */
export class Prose {
  constructor(private state: number) {}

  /** Mulberry32. */
  random(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), 1 | this.state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  int(min: number, max: number): number {
    return min + Math.floor(this.random() * (max - min + 1));
  }

  pick<Item>(list: Item[]): Item {
    return list[this.int(0, list.length - 1)]!;
  }

  words(count: number): string {
    return times(count, () => this.pick(WORDS)).join(' ');
  }

  sentence(): string {
    if (this.random() < 0.08) return this.pick(CHINESE);
    return `${this.words(this.int(6, 18)).replace(/^./, (first) => first.toUpperCase())}.`;
  }

  paragraph(): string {
    return times(this.int(1, 4), () => this.sentence()).join(' ');
  }

  code(count: number): string {
    const call = () => `${this.pick(NAMES)}("${this.words(2)}", { limit: ${this.int(1, 999)} })`;
    return lines(count, (index) => `const ${this.pick(NAMES)}${index} = await ${call()};`);
  }

  markdown(): string {
    const row = () => `| ${this.pick(NAMES)} | ${this.int(1, 999)} | ${this.words(4)} |`;
    const blocks = [
      () => this.paragraph(),
      () => this.paragraph(),
      () =>
        `## ${this.words(3)}\n\n${this.paragraph()} See \`${this.pick(NAMES)}.ts\` and **${this.words(2)}**.`,
      () => lines(this.int(2, 6), () => `- ${this.sentence()}`),
      () => `\`\`\`ts\n${this.code(this.int(4, 24))}\n\`\`\``,
      () => `| Item | Count | Note |\n|---|---:|---|\n${lines(this.int(2, 6), row)}`,
    ];
    return times(this.int(1, 5), () => this.pick(blocks)()).join('\n\n');
  }

  toolUse(): ToolUse {
    const name = this.pick(NAMES);
    const path = `src/${name}.ts`;
    return this.pick<() => ToolUse>([
      () => ({ tool: 'read', args: { path }, result: this.code(this.int(10, 80)) }),
      () => ({
        tool: 'bash',
        args: { command: `npm test -- ${name}` },
        result: lines(this.int(3, 30), (index) => `ok ${index + 1} - ${this.words(5)}`),
      }),
      () => ({
        tool: 'edit',
        args: { path, edits: [{ oldText: this.code(2), newText: this.code(3) }] },
        result: 'Successfully replaced 1 block(s).',
      }),
    ])();
  }
}
