/**
 * How attachments stand in a user's message. The session file is the only record, so the text alone
 * must tell the model what was attached and let a chip be drawn again years later.
 */

export const KINDS = ['picture', 'document', 'paste', 'file', 'folder'] as const;
export type AttachmentKind = (typeof KINDS)[number];

export interface Block {
  /** Pi itself writes the `skill` block, when it expands `/skill:name`. */
  kind: AttachmentKind | 'skill';
  name: string;
  location?: string;
  /** How many of the message's pictures belong to this block. They follow in the order of the blocks. */
  pictures: number;
  /** The text stays in the file, for the agent to read in parts. */
  long?: boolean;
  /** The text's encoding is not certain. */
  guessed?: boolean;
  text: string;
}

export interface MarkedMessage {
  /** What the user wrote, without blocks and without Pi's notes about pictures. */
  words: string;
  blocks: Block[];
}

const CLOSING = '\n</attachment>';
const OPENING = /(?<=^|\n)<attachment((?: [a-z]+="[^"\n]*")+)>\n/g;
const SKILL_OPENING = /^<skill name="([^"\n]+)" location="([^"\n]+)">\n/;
const SKILL_CLOSING = /\n<\/skill>(?:\n\n|$)/;
const PICTURE_NOTE = /^\[Image(?:: original \d| converted from | omitted: ).*\]$/;

// One more backslash keeps a tag inside a document from ending its block, and can be taken off exactly.
const quoteTags = (text: string): string => text.replace(/<(\\*\/?attachment[ >])/g, '<\\$1');
const unquoteTags = (text: string): string => text.replace(/<\\(\\*\/?attachment[ >])/g, '<$1');

// An ampersand stays as it is unless it would read as an escape, so the model can copy a location.
const quoteValue = (value: string): string =>
  value.replace(/["<>\n\r]|&(?=#)/g, (character) => `&#${character.charCodeAt(0)};`);
const unquoteValue = (value: string): string =>
  value.replace(/&#(\d{1,3});/g, (_, code: string) => String.fromCharCode(Number(code)));

function writeBlock({ kind, name, location, pictures, long, guessed, text }: Block): string {
  const encoding = guessed ? 'guessed, so letters outside ASCII may be wrong' : undefined;
  const values = { kind, name, location, pictures: pictures || undefined, long: long || undefined, encoding };
  const attributes = Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${quoteValue(String(value))}"`);
  return `<attachment${attributes.join('')}>\n${quoteTags(text)}${CLOSING}`;
}

function readBlock(attributes: string, body: string): Block {
  const values = new Map(
    Array.from(attributes.matchAll(/([a-z]+)="([^"]*)"/g), ([, key, value = '']) => [
      key,
      unquoteValue(value),
    ]),
  );
  const location = values.get('location');
  return {
    kind: KINDS.find((kind) => kind === values.get('kind')) ?? 'file',
    name: values.get('name') ?? '',
    ...(location !== undefined && { location }),
    pictures: Number(values.get('pictures')) || 0,
    ...(values.has('long') && { long: true }),
    ...(values.has('encoding') && { guessed: true }),
    text: unquoteTags(body),
  };
}

export function writeMessage({ words, blocks }: MarkedMessage): string {
  return [quoteTags(words), ...blocks.map(writeBlock)].filter(Boolean).join('\n\n');
}

function withoutPictureNotes(text: string): string {
  const gap = text.lastIndexOf('\n\n');
  const lines = text.slice(gap + 2).split('\n');
  return gap >= 0 && lines.every((line) => PICTURE_NOTE.test(line)) ? text.slice(0, gap) : text;
}

function takeSkill(text: string): { blocks: Block[]; rest: string } {
  const opening = SKILL_OPENING.exec(text);
  const closing = opening && SKILL_CLOSING.exec(text);
  if (!opening || !closing) return { blocks: [], rest: text };
  const [{ length }, name = '', location] = opening;
  return {
    blocks: [{ kind: 'skill', name, location, pictures: 0, text: text.slice(length, closing.index) }],
    rest: text.slice(closing.index + closing[0].length),
  };
}

export function readMessage(text: string): MarkedMessage {
  const { blocks, rest } = takeSkill(withoutPictureNotes(text));
  let words = '';
  let position = 0;
  for (const opening of rest.matchAll(OPENING)) {
    if (opening.index < position) continue;
    const start = opening.index + opening[0].length;
    const end = rest.indexOf(CLOSING, start);
    if (end < 0) break;
    words += rest.slice(position, opening.index).replace(/\n\n$/, '');
    blocks.push(readBlock(opening[1] ?? '', rest.slice(start, end)));
    position = end + CLOSING.length;
  }
  return { words: unquoteTags(words + rest.slice(position)), blocks };
}

/** For titles, map nodes and search: the user's words or, where there are none, what they attached. */
export function gistOf(text: string): string {
  const { words, blocks } = readMessage(text);
  return words.trim() || blocks.map(({ name }) => name).join(', ');
}
