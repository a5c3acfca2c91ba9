import * as docx from 'docx';
import { decodeHTMLStrict } from 'entities';
import type { MarkedToken, Token, Tokens } from 'marked';
import { isLinkable, lexDocument } from '../../../preload/contract/document-markdown';
import type { Made, Picture } from '../../../preload/contract/workshop';
import { xmlSafe } from './office-package';

type Block = docx.Paragraph | docx.Table;
type Marks = Pick<docx.IRunOptions, 'bold' | 'italics' | 'strike' | 'style' | 'font'>;

/** In twentieths of a point. */
const PAPERS = { A4: { width: 11_906, height: 16_838 }, Letter: { width: 12_240, height: 15_840 } };
const [MARGIN, INDENT, TWIPS_PER_PIXEL] = [1304, 425, 15];
const [INK, TINT, LINE] = ['1F3A5F', 'E3EAF2', 'C5CCD6'];
const HEADINGS = ['Heading1', 'Heading2', 'Heading3', 'Heading4', 'Heading5', 'Heading6'] as const;
/** Word's lists have nine levels. */
const DEEPEST_LEVEL = 8;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
const RULE = { style: 'single', size: 4, color: LINE } as const;

const startsRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '');

function heading(size: number, outlineLevel: number): docx.IBaseParagraphStyleOptions {
  return {
    run: { size, bold: true, color: INK },
    paragraph: { spacing: { before: 300, after: 120 }, keepNext: true, outlineLevel },
  };
}

/** Word picks the font of East Asian text by its language, which only the script can tell here. */
function eastAsianLanguage(text: string): string {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return 'ja-JP';
  return /\p{sc=Hangul}/u.test(text) ? 'ko-KR' : 'zh-CN';
}

function runsOf(text: string, marks: Marks): docx.TextRun[] {
  return xmlSafe(text)
    .split('\n')
    .map(
      (line, index) =>
        new docx.TextRun({
          ...marks,
          text: line,
          break: index > 0 ? 1 : undefined,
          rightToLeft: startsRightToLeft(line) || undefined,
        }),
    );
}

class Composer {
  readonly lists: docx.INumberingOptions['config'][number][] = [];

  constructor(
    private readonly pictures: Map<string, Picture>,
    private readonly room: { width: number; height: number },
  ) {}

  blocks(tokens: Token[], depth = 0, look: docx.IParagraphOptions = {}): Block[] {
    return (tokens as MarkedToken[]).flatMap((token): Block | Block[] => {
      switch (token.type) {
        case 'heading':
          return this.#paragraph(token, { heading: HEADINGS[token.depth - 1] });
        case 'paragraph':
        case 'text':
          return this.#paragraph(token, look);
        case 'blockquote':
          return this.blocks(token.tokens, depth, { style: 'Quote' });
        case 'code':
          return new docx.Paragraph({ style: 'Code', children: runsOf(token.text, {}) });
        case 'hr':
          return new docx.Paragraph({ border: { bottom: RULE } });
        case 'list':
          return this.#list(token, depth);
        case 'table':
          return [this.#table(token), new docx.Paragraph({ spacing: { after: 0 } })];
        default:
          return [];
      }
    });
  }

  #paragraph(
    { text, tokens = [] }: { text: string; tokens?: Token[] },
    look: docx.IParagraphOptions,
    marks: Marks = {},
  ): docx.Paragraph {
    return new docx.Paragraph({
      ...look,
      bidirectional: startsRightToLeft(text) || undefined,
      children: this.#inline(tokens, marks),
    });
  }

  #inline(tokens: Token[], marks: Marks): docx.ParagraphChild[] {
    return (tokens as MarkedToken[]).flatMap((token): docx.ParagraphChild | docx.ParagraphChild[] => {
      switch (token.type) {
        case 'strong':
          return this.#inline(token.tokens, { ...marks, bold: true });
        case 'em':
          return this.#inline(token.tokens, { ...marks, italics: true });
        case 'del':
          return this.#inline(token.tokens, { ...marks, strike: true });
        case 'codespan':
          return runsOf(token.text, { ...marks, font: 'Consolas' });
        case 'br':
          return new docx.TextRun({ break: 1 });
        case 'link':
          return isLinkable(token.href)
            ? new docx.ExternalHyperlink({
                link: xmlSafe(token.href),
                children: this.#inline(token.tokens, { ...marks, style: 'Hyperlink' }),
              })
            : this.#inline(token.tokens, marks);
        case 'image':
          return this.#picture(token) ?? runsOf(token.text || token.href, marks);
        case 'checkbox':
          return [];
        default:
          return runsOf(decodeHTMLStrict('text' in token ? token.text : token.raw), marks);
      }
    });
  }

  #picture({ href, text }: Tokens.Image): docx.ImageRun | undefined {
    const picture = this.pictures.get(href);
    if (!picture) return undefined;
    const { width, height } = picture;
    const scale = Math.min(
      1,
      this.room.width / TWIPS_PER_PIXEL / width,
      this.room.height / TWIPS_PER_PIXEL / height / 2,
    );
    return new docx.ImageRun({
      type: picture.format === 'jpg' ? 'jpg' : 'png',
      data: picture.bytes,
      transformation: { width: width * scale, height: height * scale },
      altText: { name: xmlSafe(text), description: xmlSafe(text) },
    });
  }

  #list({ ordered, start, items }: Tokens.List, depth: number): Block[] {
    const indent = { left: INDENT * (depth + 1) };
    const level = Math.min(depth, DEEPEST_LEVEL);
    const listOf = (text: string): string => {
      // The library puts its number wherever this stands in braces, even in the document's own words.
      const reference = crypto.randomUUID();
      const style = { paragraph: { indent: { ...indent, hanging: INDENT * 0.8 } } };
      const format = ordered ? 'decimal' : 'bullet';
      this.lists.push({
        reference,
        levels: Array.from({ length: level + 1 }, (_, each) => ({
          level: each,
          format,
          text,
          start: start === '' ? 1 : start,
          style,
        })),
      });
      return reference;
    };
    const usual = listOf(ordered ? `%${level + 1}.` : depth % 2 === 0 ? '•' : '–');
    return items.flatMap(({ tokens, task, checked }, index) => {
      const isLast = depth === 0 && index === items.length - 1 && !tokens.some(({ type }) => type === 'list');
      const reference = task ? listOf(checked ? '☑' : '☐') : usual;
      const content = tokens.filter(({ type }) => type !== 'checkbox');
      return [
        ...this.blocks(content.slice(0, 1), depth + 1, {
          numbering: { reference, level },
          spacing: isLast ? undefined : { after: 60 },
        }),
        ...this.blocks(content.slice(1), depth + 1, { indent }),
      ];
    });
  }

  #table({ header, rows }: Tokens.Table): docx.Table {
    const weights = header.map(
      (_, column) =>
        [header, ...rows].reduce(
          (most, row) => Math.max(most, Math.min(40, row[column]?.text.length ?? 0)),
          4,
        ) + 4,
    );
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const rowOf = (cells: Tokens.TableCell[], isHeader: boolean): docx.TableRow =>
      new docx.TableRow({
        tableHeader: isHeader || undefined,
        children: cells.map(
          (cell) =>
            new docx.TableCell({
              shading: isHeader ? { fill: TINT, type: 'clear' } : undefined,
              children: [
                this.#paragraph(
                  cell,
                  { alignment: cell.align ?? undefined, spacing: { after: 0 } },
                  { bold: isHeader || undefined },
                ),
              ],
            }),
        ),
      });
    return new docx.Table({
      width: { size: this.room.width, type: 'dxa' },
      columnWidths: weights.map((weight) => Math.floor((this.room.width * weight) / total)),
      visuallyRightToLeft: startsRightToLeft(header.map(({ text }) => text).join('')) || undefined,
      margins: { top: 60, bottom: 60, left: 110, right: 110 },
      borders: {
        top: RULE,
        bottom: RULE,
        left: RULE,
        right: RULE,
        insideHorizontal: RULE,
        insideVertical: RULE,
      },
      rows: [rowOf(header, true), ...rows.map((row) => rowOf(row, false))],
    });
  }
}

export async function writeWord(
  markdown: string,
  pictures: Map<string, Picture>,
  paper: keyof typeof PAPERS,
): Promise<Made> {
  const size = PAPERS[paper];
  const composer = new Composer(pictures, {
    width: size.width - 2 * MARGIN,
    height: size.height - 2 * MARGIN,
  });
  const children = composer.blocks(lexDocument(markdown));
  const pageNumber = new docx.TextRun({ children: [docx.PageNumber.CURRENT], size: 18, color: '666666' });
  const document = new docx.Document({
    creator: '',
    lastModifiedBy: '',
    numbering: { config: composer.lists },
    styles: {
      default: {
        document: {
          run: {
            font: { ascii: 'Calibri', hAnsi: 'Calibri', cs: 'Arial' },
            size: 22,
            language: { eastAsia: eastAsianLanguage(markdown) },
          },
          paragraph: { spacing: { after: 140, line: 271, lineRule: 'auto' } },
        },
        heading1: heading(40, 0),
        heading2: heading(29, 1),
        heading3: heading(24, 2),
      },
      paragraphStyles: [
        {
          id: 'Quote',
          name: 'Quote',
          run: { italics: true, color: '555555' },
          paragraph: { indent: { left: INDENT } },
        },
        {
          id: 'Code',
          name: 'Code',
          run: { font: 'Consolas', size: 19 },
          paragraph: { indent: { left: INDENT } },
        },
      ],
    },
    sections: [
      {
        // The first page has no number, as befits a letter.
        properties: {
          titlePage: true,
          page: { size, margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN } },
        },
        footers: {
          default: new docx.Footer({
            children: [new docx.Paragraph({ alignment: 'center', children: [pageNumber] })],
          }),
        },
        children,
      },
    ],
  });
  return { kind: 'made', bytes: new Uint8Array(await docx.Packer.toArrayBuffer(document)), notes: [] };
}
