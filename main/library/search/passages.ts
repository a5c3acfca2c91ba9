import { type Fields, stringOf } from '../../../preload/contract/fields';
import { readMessage } from '../../../preload/contract/message-blocks';
import { blocksOf, kindOf, payloadOf, textOf } from '../reader/entry-body';

const DEEPEST_INPUT = 4;

function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null || depth === DEEPEST_INPUT) return [];
  return Object.values(value).flatMap((inner) => stringsIn(inner, depth + 1));
}

/** An entry's searchable text: what was said, and the thinking, tool work and attachments that are shown folded. */
export function passagesOf(record: Fields): { said: string; aside: string } {
  const kind = kindOf(record);
  if (kind === 'hidden') return { said: '', aside: '' };
  if (kind === 'tool-result') return { said: '', aside: textOf(record) };
  if (kind === 'command') return { said: stringOf(payloadOf(record).command), aside: textOf(record) };
  if (kind === 'user') {
    const { words, blocks } = readMessage(textOf(record));
    const attached = blocks.filter((block) => block.kind !== 'skill').map((block) => block.text);
    return { said: [words, ...blocks.map(({ name }) => name)].join('\n').trim(), aside: attached.join('\n') };
  }
  const asides = blocksOf(record).flatMap((block) => stringsIn(block.thinking ?? block.arguments));
  return { said: textOf(record), aside: asides.join('\n') };
}
