import { access, constants, writeFile as writeScratch } from 'node:fs/promises';
import { basename, parse } from 'node:path';
import type { Source } from '../../preload/contract/converter';
import type { Attempt, Made, Picture } from '../../preload/contract/workshop';
import {
  OFFICE_INPUTS,
  type OfficeInput,
  type OfficeOutcome,
  type OfficeTool,
} from '../../rpc-bridge/protocol/office-service';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import { writeWhole } from '../../rpc-bridge/write-whole';
import { statOf } from '../common/disk';
import { locationOf } from '../common/tool-path';
import type { Converter, Workshop } from '../attachments/converter';
import { unlessStopped } from '../../rpc-bridge/protocol/stopping';
import { localPaper, printToPdf } from '../shell/print-pdf';
import { csvOf } from './csv';
import { letterPage } from './letter-page';
import { picturesIn, planEdit, planPictures } from './plan';
import { succeeded } from '../attachments/succeeded';

/** Sharp in print at the width of a page. */
const PICTURE_IN_DOCUMENT = { maxWidth: 2000, maxHeight: 2000 };
const MOST_TOLD = 30;

interface Setting {
  converter: Converter;
  cwd: string;
  home: string;
  signal: AbortSignal;
}

/** Carries out one call of an office tool. A file is made whole in memory, and only then takes its place. */
export class OfficeWork {
  constructor(private readonly setting: Setting) {}

  async run(tool: OfficeTool, input: unknown): Promise<OfficeOutcome> {
    switch (tool) {
      case 'write_document':
        return this.#writeDocument(OFFICE_INPUTS[tool].parse(input));
      case 'write_spreadsheet':
        return this.#writeSpreadsheet(OFFICE_INPUTS[tool].parse(input));
      case 'edit_document': {
        const request = OFFICE_INPUTS[tool].parse(input);
        return this.#edit(request.path, (workshop, file) => workshop.editWord({ ...request, file }));
      }
      case 'edit_spreadsheet': {
        const request = OFFICE_INPUTS[tool].parse(input);
        return this.#edit(request.path, (workshop, file) => workshop.editSheets({ ...request, file }));
      }
      case 'convert_pictures':
        return this.#convertPictures(OFFICE_INPUTS[tool].parse(input));
    }
  }

  #locate = (path: string): string => locationOf(path, this.setting.cwd, this.setting.home);

  async #writeDocument({ path, content: markdown }: OfficeInput<'write_document'>): Promise<OfficeOutcome> {
    const pictures = new Map<string, Picture>();
    for (const [href, source] of picturesIn(markdown, this.#locate)) {
      const { bytes, format, width, height } = await this.#on(source, (workshop, file) =>
        workshop.changePicture({ file, ...PICTURE_IN_DOCUMENT }),
      );
      pictures.set(href, { bytes, format, width, height });
    }
    const bytes = /\.pdf$/i.test(path)
      ? await unlessStopped(
          printToPdf((page) => writeScratch(page, letterPage(parse(path).name, markdown, pictures))),
          this.setting.signal,
        )
      : (
          await this.#make(path, (workshop) =>
            workshop.writeWord({ markdown, pictures, paper: localPaper() }),
          )
        ).bytes;
    return this.#deliver(path, bytes, []);
  }

  async #writeSpreadsheet({ path, sheets }: OfficeInput<'write_spreadsheet'>): Promise<OfficeOutcome> {
    if (/\.csv$/i.test(path)) return this.#deliver(path, Buffer.from(csvOf(sheets)), []);
    const { bytes, notes } = await this.#make(path, (workshop) =>
      workshop.writeSheets({ path, sheets, paper: localPaper() }),
    );
    return this.#deliver(path, bytes, notes);
  }

  async #edit(
    path: string,
    job: (workshop: Workshop, file: Source) => Promise<Attempt<Made>>,
  ): Promise<OfficeOutcome> {
    const source = this.#locate(path);
    const versionNow = (): Promise<number | undefined> => statOf(source).then((stats) => stats?.mtimeMs);
    const version = await versionNow();
    const { target, fragile } = await planEdit(source);
    const { bytes, notes, change } = await this.#on(source, job);
    if (version !== (await versionNow()))
      throw new Error('The file was saved by something else meanwhile. Read it, and try again.');
    const copied = `This is a copy. The original holds ${fragile.join(' and ')}, which Pinyon cannot promise to keep, so it is unchanged. Make further changes in the copy.`;
    return {
      ...(await this.#deliver(target, bytes, fragile.length > 0 ? [copied, ...notes] : notes)),
      change,
      spared: fragile.length > 0 ? { name: basename(source), holds: fragile } : undefined,
    };
  }

  async #convertPictures(input: OfficeInput<'convert_pictures'>): Promise<OfficeOutcome> {
    const { maxWidth, maxHeight, rotate } = input;
    const [files, done, failed]: [string[], string[], string[]] = [[], [], []];
    for (const { source, target, format } of await planPictures(input, this.#locate)) {
      try {
        const { bytes, width, height, notes } = await this.#on(source, (workshop, file) =>
          workshop.changePicture({ file, format, maxWidth, maxHeight, rotate }),
        );
        await this.#save(target, bytes);
        files.push(target);
        done.push(
          [target, `${width}x${height}`, `${Math.ceil(bytes.length / 1024)} KB`, ...notes].join(', '),
        );
      } catch (error) {
        this.setting.signal.throwIfAborted();
        failed.push(messageOf(error));
      }
    }
    if (files.length === 0) throw new Error(failed.slice(0, MOST_TOLD).join('\n'));
    const failures =
      failed.length > 0 ? [`Not converted: ${failed.length}`, ...failed.slice(0, MOST_TOLD)] : [];
    return {
      files,
      report: [`Pictures saved: ${files.length}`, ...done.slice(0, MOST_TOLD), ...failures].join('\n'),
    };
  }

  async #make(path: string, job: (workshop: Workshop) => Promise<Attempt<Made>>): Promise<Made> {
    const { converter, signal } = this.setting;
    return succeeded(
      await unlessStopped(
        converter.run((_, workshop) => job(workshop)),
        signal,
      ),
      basename(path),
    );
  }

  async #on<Result extends Made>(
    path: string,
    job: (workshop: Workshop, file: Source) => Promise<Attempt<Result>>,
  ): Promise<Result> {
    const { converter, signal } = this.setting;
    const attempt = converter.onFile(
      path,
      async (_, { name, bytes, cut }, workshop): Promise<Attempt<Result>> =>
        cut ? { kind: 'refused', refusal: 'tooLarge' } : job(workshop, { name, bytes }),
    );
    return succeeded(await unlessStopped(attempt, signal), basename(path));
  }

  async #deliver(path: string, bytes: Uint8Array, notes: string[]): Promise<OfficeOutcome> {
    const target = this.#locate(path);
    await this.#save(target, bytes);
    return { files: [target], report: [`Saved ${target}`, ...notes].join('\n') };
  }

  async #save(target: string, bytes: Uint8Array): Promise<void> {
    this.setting.signal.throwIfAborted();
    const stats = await statOf(target);
    if (stats && !stats.isFile()) throw new Error(`${target} is not a file. Choose another name.`);
    try {
      // Replacing a file would get round its being read-only.
      if (stats) await access(target, constants.W_OK);
      await writeWhole(target, bytes);
    } catch (error) {
      throw new Error(
        `${basename(target)} could not be saved, and is as it was. If it is open in another program, ask the user to close it. ${messageOf(error)}`,
      );
    }
  }
}
