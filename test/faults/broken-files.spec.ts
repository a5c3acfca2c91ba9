import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import fc from 'fast-check';
import { docx, pdf, PDF_PAGES, pptx, workbook, zip } from '../support/documents';
import { expect, test } from '../support/fixtures';
import { bmp, png, tiff, tray } from '../support/pictures';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 0);

const Harm = fc.record({ at: fc.double({ min: 0, max: 1, noNaN: true }), cut: fc.nat(40), put: fc.string() });
type Harms = { at: number; cut: number; put: string }[];

function harm(bytes: Uint8Array, harms: Harms): Uint8Array {
  const text = harms.reduce(
    (whole, { at, cut, put }) =>
      whole.slice(0, at * whole.length) + put + whole.slice(at * whole.length + cut),
    strFromU8(bytes, true),
  );
  return strToU8(text, true);
}

/** Harms the parts and not the archive, so that the readers behind it are reached. */
function harmInside(bytes: Uint8Array, [first, ...rest]: Harms): Uint8Array {
  const parts = unzipSync(bytes);
  const names = Object.keys(parts);
  const name = names[first!.cut % names.length]!;
  return zipSync({ ...parts, [name]: harm(parts[name]!, rest) });
}

test(`a broken file is attached or refused by name, and never hangs (seed ${SEED})`, async ({
  launch,
  home,
}) => {
  test.skip(!ROUNDS, 'Run by `npm run faults`');
  const app = await launch();
  const archives = {
    docx: docx('Dear Ada', [['Item', 'Sum']]),
    pptx: pptx(['One', 'Two']),
    xlsx: workbook('xlsx'),
    odt: zip({
      mimetype: 'application/vnd.oasis.opendocument.text',
      'content.xml':
        '<file xmlns:text="urn:text"><body><text:h text:outline-level="2">Title</text:h><text:p>Dear<text:s/>Ada</text:p></body></file>',
    }),
  };
  const sound = {
    ...archives,
    xls: workbook('biff8'),
    pdf: pdf([PDF_PAGES.words('Invoice')]),
    png: png(40, 30),
    tiff: tiff(16),
    bmp: bmp(16),
    svg: strToU8(
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>',
    ),
    html: strToU8('<h1>Title</h1><table><tr><td>One</td><td>Two</td></tr></table><ul><li>Item</li></ul>'),
  };
  const rounds = fc.sample(fc.array(Harm, { minLength: 2, maxLength: 4 }), { seed: SEED, numRuns: ROUNDS });
  for (const [round, harms] of rounds.entries()) {
    const files = [
      ...Object.entries(sound).map(
        ([type, bytes]) => [`outside-${round}.${type}`, harm(bytes, harms)] as const,
      ),
      ...Object.entries(archives).map(
        ([type, bytes]) => [`inside-${round}.${type}`, harmInside(bytes, harms)] as const,
      ),
    ];
    await app.drop(files.map(([name, bytes]) => home.write(`Broken/${name}`, bytes)));
    for (const [name] of files)
      await expect.poll(() => app.page.getByRole('main').innerHTML()).toContain(name);
    await expect(tray(app).getByRole('progressbar')).toHaveCount(0);
    await app.ask(`Round ${round}`);
  }
});
