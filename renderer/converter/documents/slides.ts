import type { Bytes } from '../../../preload/contract/converter';
import { unpackXml } from './archive';
import { markdownTable } from './markdown-table';

type Open = ReturnType<typeof unpackXml>;

/** The parts that a part refers to, by the id of the reference. */
function relationsOf(open: Open, part: string): Map<string | null, string> {
  const list = open(part.replace(/[^/]+$/, '_rels/$&.rels'));
  return new Map(
    Array.from(list?.querySelectorAll('Relationship:not([TargetMode])') ?? [], (relation) => [
      relation.getAttribute('Id'),
      new URL(relation.getAttribute('Target') ?? '', `part:/${part}`).pathname.slice(1),
    ]),
  );
}

function paragraphsOf(holder: ParentNode): string {
  return Array.from(holder.querySelectorAll('p'), (paragraph) =>
    Array.from(paragraph.querySelectorAll('t, br'), (run) =>
      run.localName === 'br' ? '\n' : run.textContent,
    ).join(''),
  )
    .filter((line) => line.trim())
    .join('\n');
}

function shapeText(shape: Element): string {
  if (shape.localName === 'sp') return paragraphsOf(shape);
  if (shape.localName === 'tbl')
    return markdownTable(
      Array.from(shape.querySelectorAll('tr'), (row) => Array.from(row.querySelectorAll('tc'), paragraphsOf)),
    );
  const description = shape.querySelector('cNvPr')?.getAttribute('descr');
  return description ? `[picture: ${description}]` : '[picture]';
}

function chartText(chart: Document): string {
  const rows = Array.from(chart.querySelectorAll('ser')).flatMap((series, index) => {
    const values = (role: string): string[] =>
      Array.from(series.querySelectorAll(`:scope > :is(${role}) pt`)).reduce<string[]>((all, point) => {
        all[Number(point.getAttribute('idx'))] = point.textContent;
        return all;
      }, []);
    const row = [values('tx').join(' '), ...values('val, yVal')];
    return index === 0 ? [['Chart', ...values('cat, xVal')], row] : [row];
  });
  return markdownTable(rows);
}

function relatedText(open: Open, part: string): string {
  const xml = /notesSlides\/|charts\/chart|diagrams\/data/.test(part) && open(part);
  if (!xml) return '';
  if (part.includes('charts/')) return chartText(xml);
  if (part.includes('diagrams/')) return paragraphsOf(xml);
  const notes = Array.from(xml.querySelectorAll('sp:has(ph[type="body"])'), paragraphsOf).join('\n');
  return notes.trim() && `Notes: ${notes}`;
}

export function slidesText(bytes: Bytes): string {
  const open = unpackXml(bytes, /^ppt\/.*\.(xml|rels)$/);
  const parts = relationsOf(open, 'ppt/presentation.xml');
  // The order of slides is in this list; their file names keep the order in which they were made.
  const slides = Array.from(open('ppt/presentation.xml')?.querySelectorAll(':root > sldIdLst > sldId') ?? []);
  return slides
    .flatMap((slide, index) => {
      const part = parts.get(slide.getAttribute('r:id')) ?? '';
      const shapes = open(part)?.querySelectorAll(':is(sp, tbl, pic):not(Fallback *)') ?? [];
      return [
        `## Slide ${index + 1}`,
        ...Array.from(shapes, shapeText),
        ...Array.from(relationsOf(open, part).values(), (related) => relatedText(open, related)),
      ];
    })
    .filter(Boolean)
    .join('\n\n');
}
