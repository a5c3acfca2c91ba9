import {
  createCssVariablesTheme,
  createHighlighterCoreSync,
  type GrammarState,
  type ThemedToken,
} from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import { GRAMMARS } from './grammars';
import type { Language } from './languages';
import { Recent } from './recent';

export interface HighlightJob {
  blockId: string;
  language: Language;
  /** The block's chunks, up to the one that is wanted. */
  chunks: string[];
}

export type ColouredLine = { text: string; colour?: string }[];

/** Its colours are CSS variables, so one pass serves the light and the dark theme. */
const theme = createCssVariablesTheme({ name: 'pinyon', variablePrefix: '--code-' });
const highlighter = createHighlighterCoreSync({
  engine: createJavaScriptRegexEngine({ forgiving: true }),
  themes: [theme],
  langs: [],
});

/** The grammar's state after each chunk, so a long block is gone through once. */
const progress = new Recent<{ text: string; state: GrammarState | undefined }[]>(8);

/** Shiki can skip a long line, but then misses the comment or string that it ends. So colours stop there. */
const LONGEST_LINE = 20_000;

export async function highlight({ blockId, language, chunks }: HighlightJob): Promise<ColouredLine[]> {
  if (chunks.some((text) => text.split('\n').some((line) => line.length > LONGEST_LINE))) return [];
  if (!highlighter.getLoadedLanguages().includes(language))
    await highlighter.loadLanguage(GRAMMARS[language]);
  const key = `${language} ${blockId}`;
  const passed = progress.set(key, progress.get(key) ?? []);
  let lines: ThemedToken[][] = [];
  for (const [index, text] of chunks.entries()) {
    if (passed[index]?.text !== text) passed.length = index;
    else if (index < chunks.length - 1) continue;
    const grammarState = passed[index - 1]?.state;
    const result = highlighter.codeToTokens(text, {
      lang: language,
      theme: 'pinyon',
      grammarState,
      tokenizeTimeLimit: 0,
    });
    passed[index] = { text, state: result.grammarState };
    lines = result.tokens;
  }
  return lines.map((line) =>
    line.map(({ content, color }) => ({
      text: content,
      colour: color === 'var(--code-foreground)' ? undefined : color,
    })),
  );
}
