import { decodeHTMLStrict } from 'entities/decode';
import type { Links, Token } from 'marked';
import { createContext, Fragment, memo, use, useRef, type ReactNode } from 'react';
import remend, { type RemendOptions } from 'remend';
import { known, type KnownToken } from './blocks';
import { PossibleFileLink } from '../attachments/file-link';
import { Chunks } from './chunks';
import { maySpend } from './drawing-budget';
import { lexInline } from './lexer';
import { Link } from './link';
import { Maths } from './maths';
import { useSeen } from './on-screen';
import { Picture } from './picture';
import { LONGEST_PIECE, piecesOf } from './pieces';
import { UNREAD } from './reading';

export const LinkDefinitions = createContext<Links>(UNREAD.links);

/** Only emphasis, code and links are closed early; remend's other repairs would change or hide finished text. */
const MENDING: RemendOptions = {
  linkMode: 'text-only',
  comparisonOperators: false,
  htmlTags: false,
  images: false,
  katex: false,
  setextHeadings: false,
  singleTilde: false,
};

/** Each may become an element, or many. */
const MARKS = /[*_~`$[\\\n@]|:\/\/|www\./g;

/** A formula costs several times as much as emphasis. */
const costOf = (text: string): number =>
  (text.match(MARKS)?.length ?? 0) + 2 * (text.match(/\$|\\[()]/g)?.length ?? 0);

interface InlineProps {
  text: string;
  growing?: boolean;
}

/** The Markdown inside a paragraph, heading or cell. */
export const Inline = memo(function Inline({ text, growing = false }: InlineProps): ReactNode {
  const links = use(LinkDefinitions);
  if (text.length <= LONGEST_PIECE) {
    const drawNow = (): ReactNode => draw(lexInline(growing ? remend(text, MENDING) : text, links));
    return growing || maySpend('marks', costOf(text)) ? drawNow() : <Later text={text} drawNow={drawNow} />;
  }
  return (
    <Chunks items={piecesOf(text)} growing={growing} size={1} itemRem={60}>
      {(stretch) => <Inline text={stretch.items.join('').trim()} growing={stretch.growing} />}
    </Chunks>
  );
});

/** Shows the source until it comes on screen. */
function Later({ text, drawNow }: { text: string; drawNow: () => ReactNode }): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  const drawn = useSeen(ref, { wanted: true });
  return drawn ? drawNow() : <span ref={ref}>{text}</span>;
}

/** Emphasis nests as deep as its author likes, and the page does not. */
const DEEPEST = 12;

function draw(tokens: Token[], depth = 0, inLink = false): ReactNode {
  const nodes: ReactNode[] = [];
  for (const token of known(tokens)) {
    const node = depth > DEEPEST ? token.raw : drawToken(token, depth + 1, inLink);
    const before = nodes.at(-1);
    // Neighbouring text is joined, since the browser works out a paragraph's direction again for each node.
    if (typeof node !== 'string') nodes.push(<Fragment key={nodes.length}>{node}</Fragment>);
    else if (typeof before === 'string') nodes[nodes.length - 1] = before + node;
    else nodes.push(node);
  }
  return nodes;
}

/** A reference can repeat an address of megabytes, such as a picture's own bytes, a thousand times. */
function isAffordable(address: string): boolean {
  return address.length <= LONGEST_PIECE || maySpend('addresses', address.length);
}

function drawToken(token: KnownToken, depth: number, inLink: boolean): ReactNode {
  switch (token.type) {
    case 'text':
      return decodeHTMLStrict(token.raw);
    case 'escape':
      return token.text;
    case 'br':
      return <br />;
    case 'strong':
      return <strong>{draw(token.tokens, depth, inLink)}</strong>;
    case 'em':
      return <em>{draw(token.tokens, depth, inLink)}</em>;
    case 'del':
      return <del>{draw(token.tokens, depth, inLink)}</del>;
    case 'codespan': {
      const code = <code>{token.text}</code>;
      return inLink ? code : <PossibleFileLink path={token.text}>{code}</PossibleFileLink>;
    }
    case 'maths':
      return <Maths tex={token.text} display={token.display} />;
    case 'link':
      if (token.tokens[0]?.type === 'image' && token.tokens.length === 1) return draw(token.tokens, depth);
      if (!isAffordable(token.href)) return draw(token.tokens, depth, inLink);
      return <Link address={decodeHTMLStrict(token.href)}>{draw(token.tokens, depth, true)}</Link>;
    case 'image':
      return inLink || !isAffordable(token.href) ? (
        token.text
      ) : (
        <Picture
          key={token.href}
          address={decodeHTMLStrict(token.href)}
          description={decodeHTMLStrict(token.text)}
        />
      );
    default:
      return token.raw;
  }
}

/** What a reader sees of some inline Markdown. */
export function plainText(text: string): string {
  const textOf = (token: KnownToken): string => {
    if (token.type === 'codespan' || token.type === 'escape') return token.text;
    return 'tokens' in token && token.tokens
      ? known(token.tokens).map(textOf).join('')
      : decodeHTMLStrict(token.raw);
  };
  return text.length > LONGEST_PIECE ? text : known(lexInline(text, UNREAD.links)).map(textOf).join('');
}
