import { z } from 'zod';
import { call, defineService } from '../../rpc-bridge/protocol/service';
import type { Refused } from './attachment-limits';

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Size {
  width: number;
  height: number;
}

/** Pixels and nothing else: no metadata survives the drawing. */
export interface EncodedPicture extends Size {
  bytes: Bytes;
  mimeType: 'image/png' | 'image/jpeg';
}

export interface PictureConversion {
  kind: 'picture';
  /** Several for a very long picture, or a TIFF with pages. */
  pictures: EncodedPicture[];
  pages: number;
  /** What the model should know to make sense of them. */
  note: string;
  /** The source of an SVG. */
  markup?: string;
}

export interface DecodedText {
  text: string;
  /** The file does not name its encoding, and another would fit it about as well. */
  guessed?: boolean;
}

export interface DocumentConversion extends DecodedText {
  kind: 'document';
  /** The pages of a PDF that have to be looked at, each with the line of `text` that stands for it, from 1. */
  scans: { page: number; line: number }[];
}

export interface OtherFile {
  kind: 'other';
}

export type Conversion = PictureConversion | DocumentConversion | OtherFile | Refused;

export interface Table {
  name: string;
  rows: string[][];
  /** Rows or columns were left out. */
  cut: boolean;
  /** Some formulas have no result in the file. */
  lacksResults: boolean;
}

export type Preview =
  | { kind: 'picture'; picture: EncodedPicture }
  | { kind: 'pdf'; pages: number; size: Size }
  | (DecodedText & { kind: 'markdown' | 'text'; cut: boolean })
  | { kind: 'tables'; tables: Table[]; guessed?: boolean }
  | { kind: 'html'; html: string; hadScripts: boolean }
  | OtherFile
  | Refused;

export const bytes = z.custom<Bytes>((value) => value instanceof Uint8Array);

/** `cut` says that the file is over the limit and these bytes are only its start. */
const Source = z.strictObject({ name: z.string(), bytes, cut: z.boolean().optional() });
export type Source = z.infer<typeof Source>;

export const converterService = defineService({
  name: 'converter',
  calls: {
    /** The file as a model should get it. Past `enough` characters, a document's text may stop. */
    convert: call(Source.extend({ enough: z.int().optional() })).returns<Conversion>(),
    /** The file as a person should see it. A picture comes whole, not in parts. */
    preview: call(Source).returns<Preview>(),
    drawPages: call(z.strictObject({ bytes, pages: z.array(z.int()) })).returns<
      { kind: 'pages'; pictures: EncodedPicture[] } | Refused
    >(),
  },
  events: {},
});
