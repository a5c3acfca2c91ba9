import * as XLSX from '@e965/xlsx';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packageSource } from '../../main/abilities/package-source';
import { configFor } from '../../main/abilities/server-draft';
import { readSnippet } from '../../main/abilities/server-snippet';
import { expandBraces } from '../../main/approvals/judge/shell/braces';
import { escapeWildcards, nameMatcher } from '../../main/approvals/judge/wildcard';
import { snippetOf } from '../../main/library/search/snippet';
import { csvOf } from '../../main/office/csv';
import { sitesNamedIn } from '../../main/web/address-rule';
import { localPictures } from '../../preload/contract/document-markdown';
import { readMessage } from '../../preload/contract/message-blocks';
import { literalPattern, matchFolded, termsOf, wordsPattern } from '../../preload/contract/words';
import { ligatureMender, lineInReadingOrder } from '../../renderer/converter/documents/right-to-left';
import { pathsIn } from '../../renderer/features/attachments/preview/mention';
import { readTyped } from '../../renderer/features/commands/typed';
import { classify } from '../../renderer/features/markdown/address';
import { lexInline } from '../../renderer/features/markdown/lexer';
import { UNREAD } from '../../renderer/features/markdown/reading';
import { withoutMarks } from '../../renderer/features/markdown/without-marks';
import { baseUrlsFor } from '../../rpc-bridge/agent/accounts/server-address';
import { keyIn } from '../../rpc-bridge/agent/accounts/typed-key';
import { proxyToSave, withoutPassword } from '../../rpc-bridge/agent/proxy-address';

// The small parsers. Each large one has property tests beside its code.

const madeOf = (...units) => fc.string({ unit: fc.constantFrom(...units), size: 'medium', maxLength: 30 });
const text = madeOf(
  ...Array.from(' \t\n\r\\/:.,;@#%$*_`|!?"\'()[]{}<>-=~a7é松😀\u200B'),
  ...'https:// file:// javascript: mailto: example.org %E6 ** ![a]( ](b) $$ npm:'.split(' '),
);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 1000 });
const sorted = (letters) => Array.from<string>(letters).toSorted().join('');

test('an escaped name is one word, and a wildcard for itself alone', () => {
  holds(text, text, (name, other) => {
    const escaped = escapeWildcards(name);
    expect(expandBraces(escaped)).toEqual([escaped]);
    expect([name, other].map(nameMatcher(escaped))).toEqual([true, other === name]);
  });
});

test('wildcards match as the same regular expression does', () => {
  holds(madeOf('a', 'b', '*', '*', '?', '[ab]', '[!a]'), madeOf('a', 'b', 'c'), (long, name) => {
    const pattern = long.match(/\[.*?]|./g)?.slice(0, 6) ?? [];
    const source = pattern.map((step) => ({ '*': '.*', '?': '.', '[!a]': '[^a]' })[step] ?? step).join('');
    expect(nameMatcher(pattern.join(''))(name)).toBe(new RegExp(`^${source}$`).test(name));
  });
});

test('braces give a bounded number of words, or none', () => {
  holds(madeOf('{', '}', ',', '\\', 'a', '{a,b}', '{1..99}'), (pattern) => {
    expect(expandBraces(pattern)?.length ?? 0).toBeLessThanOrEqual(1000);
  });
});

test('a link opens only as a web or mail address', () => {
  holds(text, (address) => {
    const { kind, url } = classify(address);
    expect(`${kind} ${url?.protocol ?? ''}`).toMatch(/^(web https?:|mail mailto:|local |inert )$/);
  });
});

test('inline Markdown loses no character', () => {
  holds(text, (source) => {
    const tokens = lexInline(source, UNREAD.links);
    expect(tokens.map(({ raw }) => raw).join('')).toBe(source);
  });
});

test('any words give sites, paths, pictures, a package and a key that stand in them', () => {
  holds(text, (words) => {
    expect(sitesNamedIn(words).join()).not.toMatch(/[\s/@]/);
    expect(pathsIn(words)[0]).toSatisfy((path) => words.endsWith(path));
    expect(localPictures(words).length).toBeLessThan(words.split('![').length);
    expect(words).toContain(packageSource(words).replace(/^(npm|git):/, ''));
    expect(words.replaceAll('\u200B', '')).toContain(keyIn(words) ?? '');
    expect(withoutMarks(words).isWellFormed()).toBe(true);
  });
});

test('a proxy address is saved as one that reads the same again, with its stars standing for its password', () => {
  holds(
    madeOf('http://', 'socks5://', 'me:secret@', 'host', ':80', '/', '.', '@', '%', ' ', '松'),
    (typed) => {
      const saved = proxyToSave(typed, '') ?? '';
      expect(proxyToSave(withoutPassword(saved), saved)).toBe(saved);
    },
  );
});

test.each(['[', '{"a":', '`', '松', 'a.'])('a huge paste of %s gets an answer in every field', (unit) => {
  const pasted = unit.repeat(40_000);
  expect(readSnippet(pasted).map(configFor)).toEqual([]);
  expect(readTyped(pasted)).toEqual({ kind: 'message' });
  expect(readMessage(pasted)).toEqual({ words: pasted, blocks: [] });
  expect(baseUrlsFor(`ftp://${pasted}`, { hasKey: false })).toEqual([]);
  expect(packageSource(`npm:${pasted}`)).toBe(`npm:${pasted}`);
  for (const pattern of [literalPattern(pasted), wordsPattern(termsOf(pasted))])
    expect(matchFolded(pasted, pattern, 1)).toHaveLength(1);
});

test('a snippet is whole characters, and marks only what was sought', () => {
  holds(text, text, (before, after) => {
    const snippet = snippetOf(`${before} pine ${after.repeat(9)}`, [/pine/gu], /pine/gu);
    expect(snippet.text.isWellFormed()).toBe(true);
    expect(snippet.marks.map((range) => snippet.text.slice(...range))).toEqual(['pine']);
  });
});

test('a CSV file gives back the text of its cells', () => {
  const cell = madeOf(...Array.from('a ,;"\t\n松')).map((rest) => `x${rest}`);
  holds(fc.array(cell, { minLength: 1, maxLength: 4 }), (row) => {
    const { Sheets } = XLSX.read(csvOf([{ name: 'A', rows: [row] }]).slice(1), {
      type: 'string',
      raw: true,
      FS: ',',
    });
    expect(XLSX.utils.sheet_to_json(Sheets.Sheet1, { header: 1 })).toEqual([row]);
  });
});

test('putting right-to-left text in order loses no letter', () => {
  const piece = madeOf('ل', 'ا', 'ש', 'x', '7', ' ', '.').map((letters) => letters.slice(0, 3));
  holds(fc.array(fc.record({ text: piece, left: fc.nat(99) })), (pieces) => {
    const texts = pieces.map((each) => each.text);
    expect(sorted(lineInReadingOrder(pieces))).toBe(sorted(texts.join('')));
    const asPdfJsGives = Array.from(texts.join('')).toReversed().join('');
    expect(sorted(ligatureMender(texts)(asPdfJsGives))).toBe(sorted(asPdfJsGives));
  });
});
