import { type Fields, fieldsOf, stringOf } from '../../../preload/contract/fields';
import { gistOf } from '../../../preload/contract/message-blocks';

const TITLE_LENGTH = 80;
const NAME_LENGTH = 500;

/** The start of a text on one line. It is a copy, since a slice would keep the whole text in memory. */
export function startOf(text: string, length: number): string {
  const line = text
    .trimStart()
    .slice(0, length * 2)
    // A single space is left alone, which is many times quicker than putting each one back.
    .replace(/[^\S ]\s*| \s+/g, ' ')
    .trimEnd();
  const cut =
    line.length > length
      ? `${line
          .slice(0, length)
          .replace(/\p{Surrogate}$/u, '')
          .trimEnd()}…`
      : line;
  return Buffer.from(cut).toString();
}

/** The name in a `session_info` entry. */
export function nameFrom(name: unknown): string {
  return typeof name === 'string' ? startOf(name, NAME_LENGTH) : '';
}

/** Until there is a question, a chat goes by the first command that the user ran in it. */
export function titleFromCommand(record: Fields): string {
  return startOf(`!${stringOf(fieldsOf(record.message).command)}`, TITLE_LENGTH);
}

export function titleFrom(question: string): string {
  return startOf(gistOf(question).replace(/^(?:#{1,6} |> |```\w*)/, ''), TITLE_LENGTH);
}
