import type * as SheetJs from '@e965/xlsx';
import type * as IronCalc from '@ironcalc/wasm';
import type * as Jschardet from 'jschardet';
import type Mammoth from 'mammoth';
import type * as PdfJs from 'pdfjs-dist';

/** The large decoders are copied as their makers built them (see scripts/vendor-plugin.ts), not bundled. */
export function vendorUrl(path: string): string {
  return new URL(`/vendor/${path}`, location.href).href;
}

function load<Module>(path: string): Promise<Module> {
  return import(/* @vite-ignore */ vendorUrl(path)) as Promise<Module>;
}

export interface HeifImage {
  get_width(): number;
  get_height(): number;
  is_primary(): boolean;
  display(into: ImageData, done: (result: ImageData | null) => void): void;
  free(): void;
}

interface Libheif {
  HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] };
}

export async function loadLibheif(): Promise<Libheif> {
  return (await load<{ default: () => Libheif }>('libheif/libheif-bundle.mjs')).default();
}

export function loadPdfJs(): Promise<typeof PdfJs> {
  return load('pdfjs/pdf.min.mjs');
}

export function loadJschardet(): Promise<typeof Jschardet> {
  return load('jschardet/jschardet.esm.min.js');
}

/** Each number gives a copy with a memory of its own. */
export async function loadIronCalc(copy: number): Promise<typeof IronCalc> {
  const ironCalc = await load<typeof IronCalc>(`ironcalc/wasm.js?${copy}`);
  await ironCalc.default();
  return ironCalc;
}

export async function loadSheetJs(): Promise<typeof SheetJs> {
  const [sheetJs, codePages] = await Promise.all([
    load<typeof SheetJs>('sheetjs/xlsx.mjs'),
    load<object>('sheetjs/cpexcel.full.mjs'),
  ]);
  sheetJs.set_cptable(codePages);
  return sheetJs;
}

export async function loadMammoth(): Promise<typeof Mammoth> {
  await load('mammoth/mammoth.browser.min.js');
  return (window as unknown as { mammoth: typeof Mammoth }).mammoth;
}
