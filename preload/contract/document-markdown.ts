import { Marked, type Token } from 'marked';

export function isLinkable(href: string): boolean {
  return /^(?:https?|mailto):/i.test(href);
}

/** Markdown for a file that leaves the app. HTML in it is read as the text that it is in the app. */
export function documentMarkdown(): Marked {
  return new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } });
}

/** Markdown's own rule leaves `**注意：**这` unbolded, since no space follows. */
const BOLD_BEFORE_LETTER = /^\*\*(?!\s)([^*\n]+\p{P})\*\*(?=\p{L})/u;

/** For a Word or PDF file, where an address or a verse keeps its lines. */
export function letterMarkdown(): Marked {
  return documentMarkdown().use({
    breaks: true,
    tokenizer: {
      emStrong(source) {
        const [raw, text] = BOLD_BEFORE_LETTER.exec(source) ?? [];
        return raw && text ? { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) } : false;
      },
    },
  });
}

export function lexDocument(markdown: string): Token[] {
  return letterMarkdown().lexer(markdown);
}

/** The addresses of the pictures that a document takes from this computer. */
export function localPictures(markdown: string): string[] {
  const found = new Set<string>();
  void letterMarkdown().walkTokens(lexDocument(markdown), (token) => {
    if (token.type === 'image' && !/^(?:https?|data):/i.test(String(token.href)))
      found.add(String(token.href));
  });
  return [...found];
}
