// Which files a call reads and writes. The judge, the snapshots and the work itself all go by this one answer.
import { readFile } from 'node:fs/promises';
import { extname, join, parse } from 'node:path';
import { unescape } from 'node:querystring';
import { unzipSync } from 'fflate';
import { LIMITS } from '../../preload/contract/attachment-limits';
import { localPictures } from '../../preload/contract/document-markdown';
import type { Picture } from '../../preload/contract/workshop';
import { OFFICE_INPUTS, type OfficeInput } from '../../rpc-bridge/protocol/office-service';
import { statOf, entryAt, entriesOf } from '../common/disk';

/** Turns a path as the model gave it into an absolute one. */
export type Locate = (path: string) => string;

/** The call cannot be carried out, and the message tells the model why. */
class PlanError extends Error {}

const MOST_PICTURES = 2000;
const PICTURE_NAME = /^[^.].*\.(png|jpe?g|webp|gif|hei[cf]|avif|bmp|tiff?|svg)$/i;
const FORMATS: Record<string, Picture['format']> = {
  '.jpg': 'jpg',
  '.jpeg': 'jpg',
  '.png': 'png',
  '.webp': 'webp',
};
const FRAGILE_PARTS = {
  macros: /vbaProject|macrosheets\//i,
  charts: /\/charts\//,
  'pivot tables': /\/pivot(Tables|Cache)\//,
  'a digital signature': /^_xmlsignatures\//,
};
const COPY_MARK = / \(edited(?: \d+)?\)$/;

async function fragilePartsOf(path: string): Promise<string[]> {
  const stats = await statOf(path);
  if (!stats?.isFile() || stats.size > LIMITS.fileBytes) return [];
  const names: string[] = [];
  try {
    // Only the names are listed; nothing is unpacked outside the converter.
    unzipSync(await readFile(path), { filter: ({ name }) => names.push(name) < 0 });
  } catch {
    // The converter says what is wrong with the file.
  }
  return Object.entries(FRAGILE_PARTS).flatMap(([kind, sign]) =>
    names.some((name) => sign.test(name)) ? kind : [],
  );
}

/** A file that holds something fragile is left alone, and a copy gets the change. Later changes go to that copy. */
export async function planEdit(source: string): Promise<{ target: string; fragile: string[] }> {
  const { dir, name, ext } = parse(source);
  const fragile = COPY_MARK.test(name) ? [] : await fragilePartsOf(source);
  for (let number = 1; fragile.length > 0; number++) {
    const target = join(dir, `${name} (edited${number > 1 ? ` ${number}` : ''})${ext}`);
    if (!(await entryAt(target))) return { target, fragile };
  }
  return { target: source, fragile };
}

/** By the address that the Markdown gives for each. */
export function picturesIn(markdown: string, locate: Locate): Map<string, string> {
  return new Map(
    localPictures(markdown).map((href) => [href, locate(href.startsWith('file:') ? href : unescape(href))]),
  );
}

export interface PictureStep {
  source: string;
  target: string;
  format: Picture['format'];
}

export async function planPictures(
  input: OfficeInput<'convert_pictures'>,
  locate: Locate,
): Promise<PictureStep[]> {
  const [path, output] = [locate(input.path), locate(input.output)];
  const formatOf = (name: string): Picture['format'] | undefined => FORMATS[extname(name).toLowerCase()];
  if (!(await statOf(path))?.isDirectory()) {
    const format = formatOf(output);
    if (!format || format !== (input.format ?? format))
      throw new PlanError(
        `For one picture, \`output\` must end in ${input.format ? `.${input.format}` : '.jpg, .png or .webp'}.`,
      );
    return [{ source: path, target: output, format }];
  }
  if (formatOf(output)) throw new PlanError('For a folder of pictures, `output` must be a folder.');
  const names = (await entriesOf(path))
    .filter((entry) => !entry.isDirectory() && PICTURE_NAME.test(entry.name))
    .map(({ name }) => name)
    .sort();
  if (names.length === 0)
    throw new PlanError('This folder holds no pictures. Folders inside it are not searched.');
  if (names.length > MOST_PICTURES)
    throw new PlanError(`This folder holds more than ${MOST_PICTURES} pictures, which is the limit.`);

  const wanted = (name: string): Picture['format'] =>
    input.format ?? formatOf(name) ?? (/\.hei[cf]$/i.test(name) ? 'jpg' : 'png');
  // A picture that keeps its format keeps its name, and no other may take it: a.heic must not overwrite a.jpg.
  const taken = new Set(
    names
      .filter((name) => formatOf(name) === wanted(name) || path === output)
      .map((name) => name.toLowerCase()),
  );
  return names.map((name) => {
    const format = wanted(name);
    let target = name;
    for (
      let number = 1;
      formatOf(name) !== format && (number === 1 || taken.has(target.toLowerCase()));
      number++
    )
      target = `${parse(name).name}${number > 1 ? ` ${number}` : ''}.${format}`;
    taken.add(target.toLowerCase());
    return { source: join(path, name), target: join(output, target), format };
  });
}

export async function filesOf(
  tool: string,
  input: unknown,
  locate: Locate,
): Promise<{ reads: string[]; writes: string[] }> {
  if (tool === 'write_document') {
    const { path, content } = OFFICE_INPUTS.write_document.parse(input);
    return { reads: [...picturesIn(content, locate).values()], writes: [locate(path)] };
  }
  if (tool === 'write_spreadsheet')
    return { reads: [], writes: [locate(OFFICE_INPUTS[tool].parse(input).path)] };
  if (tool === 'edit_document' || tool === 'edit_spreadsheet') {
    const source = locate(OFFICE_INPUTS[tool].parse(input).path);
    const { target } = await planEdit(source);
    return { reads: target === source ? [] : [source], writes: [target] };
  }
  const request = OFFICE_INPUTS.convert_pictures.parse(input);
  try {
    const steps = await planPictures(request, locate);
    return {
      reads: steps.flatMap(({ source, target }) => (source === target ? [] : source)),
      writes: steps.map(({ target }) => target),
    };
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    // The folder may have been filled by the time that the call runs.
    return { reads: [locate(request.path)], writes: [locate(request.output)] };
  }
}
