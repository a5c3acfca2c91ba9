import { type Fields, stringOf } from '../../../preload/contract/fields';
import { outlineOf } from './entry-outline';
import { readLines, withFile } from './lines';
import { parseRecord } from './records';

/** More than fill a tall window. */
const MESSAGES = 32;
const FIRST_LOOK_BYTES = 64 * 1024;
/** Where the end is more of the file than this, the whole is hardly slower to read. */
const MOST_OF_FILE = 1 / 8;

/**
 * The records of the last messages of the branch that a large file ends on, found without reading the rest.
 * Empty if the file is small, or its end is not plainly linked.
 */
export function readChatEnd(path: string): Fields[] {
  try {
    return withFile(path, (fd, { size }) => {
      for (let length = FIRST_LOOK_BYTES; length <= size * MOST_OF_FILE; length *= 4) {
        // The first line is only the end of one.
        const lines = [...readLines(fd, size - length, size)].slice(1).reverse();
        const records = lastMessages(lines.values().map(({ bytes }) => parseRecord(bytes)));
        if (records) return records;
      }
      return [];
    });
  } catch {
    // Reading the whole file tells what is wrong with it.
    return [];
  }
}

/** From such an entry on, the conversation reads the same whatever came before. */
function opensRow(record: Fields): boolean {
  const { kind, length, thinks, ending } = outlineOf(record, '', null);
  return kind === 'user' || (kind === 'assistant' && !ending && (length > 0 || thinks === true));
}

function lastMessages(lastFirst: Iterable<Fields | undefined>): Fields[] | undefined {
  const branch: Fields[] = [];
  let messages = 0;
  for (const record of lastFirst) {
    const child = branch.at(-1);
    if (!record || !stringOf(record.id) || (child && child.parentId !== record.id)) continue;
    branch.push(record);
    if (opensRow(record) && ++messages === MESSAGES) return branch.reverse();
  }
  return undefined;
}
