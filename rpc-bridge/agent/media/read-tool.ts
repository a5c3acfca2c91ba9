import { constants, createReadStream } from 'node:fs';
import { access, readFile, stat } from 'node:fs/promises';
import type { ReadOperations, ReadToolInput } from '@earendil-works/pi-coding-agent';
import type { mediaService, Reading } from '../../protocol/media-service';
import type { ImageContent } from '../../protocol/messages';
import type { Remote } from '../../protocol/service';
import type { Pi } from '../host';

type ReadTool = ReturnType<Pi['createReadToolDefinition']>;
type Result = Awaited<ReturnType<ReadTool['execute']>>;
type Document = Extract<Reading, { kind: 'document' }>;

const SCANS_PER_READ = 8;
const FORMATS =
  'It also reads HEIC, AVIF, TIFF and SVG pictures, and gives the text of PDF, Word, Excel, PowerPoint and ' +
  'OpenDocument files, with scanned pages as pictures. Prefer it to other programs for all of these.';
const UNKNOWN =
  '[This file is not text, or its encoding could not be told. It is shown as if it were UTF-8.]';
const GUESSED =
  '[This file does not name its encoding, so letters outside ASCII may be wrong. If they matter, ask the user to save it as UTF-8.]';

/** Pi reads UTF-8 well by itself, so the usual read never waits for the converter. */
async function isPlainText(path: string): Promise<boolean> {
  if (!(await stat(path)).isFile()) return true;
  if (/\.(svg|pdf)$/i.test(path)) return false;
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let first = true;
  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      const text = decoder.decode(chunk, { stream: true });
      if (first && (text.startsWith('%PDF-') || text.includes('\0'))) return false;
      first = false;
    }
    return true;
  } catch {
    return false;
  }
}

function withPictures(text: string, images: ImageContent[]): Result {
  const [first] = images;
  return {
    content: [{ type: 'text', text }, ...images],
    details: undefined,
    structuredContent: first ? { ...first, note: text } : text,
  };
}

/** Shortens a read so that it ends before more scans than one result should carry. */
function limitFor({ scans }: Document, { offset = 1, limit }: ReadToolInput): number | undefined {
  const beyond = scans.filter(({ line }) => line >= offset)[SCANS_PER_READ];
  return beyond ? Math.min(limit ?? Infinity, beyond.line - Math.max(1, offset)) : limit;
}

/** Pi's own tool still finds the file, and cuts any text into parts. */
export function readAnything(pi: Pi, cwd: string, converter: Remote<typeof mediaService>): ReadTool {
  const stock = pi.createReadToolDefinition(cwd);
  return {
    ...stock,
    description: `${stock.description} ${FORMATS}`,
    async execute(id, input, signal, onUpdate, context) {
      const readWith = (operations: ReadOperations, limit = input.limit): Promise<Result> =>
        pi
          .createReadToolDefinition(cwd, { operations })
          .execute(id, { ...input, limit }, signal, onUpdate, context);
      const readText = (text: string, limit?: number): Promise<Result> =>
        readWith(
          { access: () => Promise.resolve(), readFile: () => Promise.resolve(Buffer.from(text)) },
          limit,
        );

      let found: { path: string; reading: Reading } | undefined;
      let isUnknown = false;
      try {
        const asStored = await readWith({
          access: (path) => access(path, constants.R_OK),
          readFile: (path) => readFile(path),
          createReadStream: (path) => createReadStream(path),
          // The one place where Pi tells which file it has settled on.
          async detectImageMimeType(path) {
            if (await isPlainText(path)) return null;
            const reading = await converter.read({ path });
            isUnknown = reading.kind === 'other';
            if (isUnknown || (reading.kind === 'refused' && /\.svg$/i.test(path))) return null;
            found = { path, reading };
            throw new Error('Read by the converter');
          },
        });
        return isUnknown ? withPictures(`${textOf(asStored)}\n\n${UNKNOWN}`, []) : asStored;
      } catch (error) {
        if (!found) throw error;
      }

      const { path, reading } = found;
      if (reading.kind === 'picture') {
        const source = reading.markup && textOf(await readText(reading.markup));
        return withPictures(
          source || `Read image file ${input.path}\n${reading.note}`.trim(),
          reading.images,
        );
      }
      if (reading.kind !== 'document')
        throw new Error(reading.kind === 'refused' ? reading.reason : 'Unreadable');

      const result = await readText(reading.text, limitFor(reading, input));
      const text = textOf(result);
      if (reading.guessed) return withPictures(`${text}\n\n${GUESSED}`, []);
      const pages = reading.scans
        .filter(({ page }) => text.includes(`--- Page ${page} of `))
        .map(({ page }) => page);
      return pages.length > 0 ? withPictures(text, await converter.drawPages({ path, pages })) : result;
    },
  };
}

function textOf({ content }: Result): string {
  return content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
}
