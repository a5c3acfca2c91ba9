import { Language, Parser, type Node } from 'web-tree-sitter';
import { setOf } from '../../../common/text';
import { escapeWildcards } from '../wildcard';
import type { Command, Part, Redirect, Statement, Word } from './syntax';

const LONGEST_COMMAND = 200_000;
const HARMLESS_SETTING = /^((LC_[A-Z]+|LANG|TZ|NO_COLOR|COLUMNS)=[\w.-]+(\/\w+)?|(GIT_)?PAGER=cat)$/;
const REDIRECT_MODES: Record<string, Redirect['mode']> = {
  '<': 'read',
  '>': 'write',
  '>|': 'write',
  '&>': 'write',
  '>&': 'write',
  '>>': 'append',
  '&>>': 'append',
};
const NESTED = setOf('command redirected_statement');

/** Thrown where the grammar and bash itself might read the text differently. */
class NotUnderstood extends Error {}

function insist(condition: unknown): asserts condition {
  if (!condition) throw new NotUnderstood();
}

/** The grammar skips some text as if it were space, such as a line continuation within a word. */
function gapsIn(node: Node): string[] {
  const { text, startIndex, children } = node;
  const gaps = children.map((child, index) =>
    text.slice((children[index - 1]?.endIndex ?? startIndex) - startIndex, child.startIndex - startIndex),
  );
  insist(text.slice((children.at(-1)?.endIndex ?? startIndex) - startIndex).trim() === '');
  return gaps.map((gap) => gap.replaceAll(/(?<=[ \t\n])\\\n/g, ''));
}

function childrenOf(node: Node, gapPattern = /^[ \t\n]*$/): Node[] {
  const gaps = gapsIn(node);
  insist(gaps.every((gap, index) => index === 0 || gapPattern.test(gap)));
  return node.children.filter((child, index) => {
    if (child.type !== 'comment') return true;
    insist(index === 0 || gaps[index] !== '');
    return false;
  });
}

function inDoubleQuotes(text: string): Part {
  insist(!/[`"]|\$[^\s/.,|)]/.test(text.replaceAll(/\\./gs, '_')));
  const plain = text.replaceAll(/\\([$`"\\])|\\\n/g, '$1');
  return { type: 'pattern', pattern: escapeWildcards(plain) };
}

function stringParts(node: Node): Part[] {
  const { text, startIndex } = node;
  insist(/^".*"$/s.test(text));
  const parts: Part[] = [];
  let from = 1;
  for (const child of node.namedChildren.filter(({ type }) => type !== 'string_content')) {
    const start = child.endIndex - child.text.trimStart().length - startIndex;
    parts.push(inDoubleQuotes(text.slice(from, start)), ...partsOf(child, true));
    from = child.endIndex - startIndex;
  }
  return [...parts, inDoubleQuotes(text.slice(from, -1))];
}

function partsOf(node: Node, quoted = false): Word {
  const text = quoted ? node.text.trimStart() : node.text;
  switch (node.type) {
    case 'word':
    case 'number':
    case 'brace_expression':
    case 'test_operator':
      insist(/^(\\.|[^ \t\n\\$`'"()<>|&;])+$/.test(text));
      return [{ type: 'pattern', pattern: text }];
    case 'raw_string':
      insist(/^'[^']*'$/.test(text));
      return [{ type: 'pattern', pattern: escapeWildcards(text.slice(1, -1)) }];
    case 'string':
      return stringParts(node);
    case 'command_name':
    case 'concatenation':
      return childrenOf(node, /^$/).flatMap((child) => partsOf(child));
    case 'simple_expansion':
    case 'expansion': {
      const [, bare, braced] = /^\$(?:(\w+|\?)|\{(\w+)\})$/.exec(text) ?? [];
      const name = bare ?? braced;
      insist(name);
      return [{ type: 'variable', name, quoted }];
    }
    case 'command_substitution':
      // Bash reads what stands between backticks a second time, with other rules.
      insist(/^\$\(.*\)$/s.test(text) || /^`[\w ./+%:=|*-]*`$/.test(text));
      return [{ type: 'output', of: blockOf(node, 'subshell'), quoted }];
    case 'process_substitution':
      return [{ type: 'pipe', from: blockOf(node, 'subshell') }];
    default:
      throw new NotUnderstood();
  }
}

function addHeredoc(command: Command, node: Node): void {
  const [, start, ...rest] = childrenOf(node);
  const [, quote, marker] = /^(['"]?)(\w+)\1$/.exec(start?.text ?? '') ?? [];
  const lines = node.text.split('\n').slice(1);
  insist(marker && lines.indexOf(marker) === lines.length - 1);
  insist(/^(\n|$)/.test(node.tree.rootNode.text.slice(node.endIndex - node.tree.rootNode.startIndex)));
  insist(node.firstChild?.type === '<<' && (quote || !/[$`\\]/.test(lines.join(''))));
  for (const child of rest) {
    if (child.type === 'file_redirect') addRedirect(command, child);
    else insist(child.type.startsWith('heredoc_') && child.startPosition.row > node.startPosition.row);
  }
}

function addRedirect(command: Command, node: Node): void {
  command.isRerouted ||= !/^2> ?\/dev\/null$/.test(node.text);
  if (node.type === 'heredoc_redirect') return addHeredoc(command, node);
  const [operator, target, ...rest] = childrenOf(node, /^[ \t]*$/).filter(
    ({ type, text }) => type !== 'file_descriptor' || !/^\d$/.test(text),
  );
  insist(node.type === 'file_redirect' && operator && target);
  const mode = REDIRECT_MODES[operator.type];
  insist(mode);
  if (operator.type !== '>&' || !/^[12]$/.test(target.text)) {
    command.redirects.push({ mode, target: partsOf(target) });
  }
  // The grammar takes the words after the target for more targets; to bash they are arguments.
  for (const word of rest) {
    insist(command.words.length > 0 && word.previousSibling?.endIndex !== word.startIndex);
    command.words.push(partsOf(word));
  }
}

function commandOf(node: Node): Command {
  const command: Command = { type: 'command', words: [], redirects: [] };
  for (const child of childrenOf(node, /^[ \t]+$/)) {
    if (child.type === 'variable_assignment') insist(HARMLESS_SETTING.test(child.text));
    else if (child.type.endsWith('_redirect')) addRedirect(command, child);
    else command.words.push(partsOf(child));
  }
  return command;
}

/** The grammar hangs `a && b > c` on the whole list, where bash gives it to `b`. */
function redirected(body: Statement, redirects: Node[]): Statement {
  if ('right' in body) return { ...body, right: redirected(body.right, redirects) };
  const last = body.type === 'pipeline' && body.steps.at(-1);
  if (last) return { ...body, steps: body.steps.with(-1, redirected(last, redirects)) };
  const command: Command = body.type === 'command' ? body : { type: 'command', words: [], redirects: [] };
  for (const redirect of redirects) addRedirect(command, redirect);
  return command === body ? body : { type: 'sequence', steps: [command, body] };
}

/** Only `[ -f name ]` and its kin: a comparison can hide arithmetic, and arithmetic can run commands. */
function fileTestOf(node: Node): Command {
  let [, test] = childrenOf(node, /^[ \t]+$/);
  if (test?.firstChild?.type === '!') [, test] = childrenOf(test, /^[ \t]+$/);
  insist(node.childCount === 3 && test?.type === 'unary_expression');
  const words = childrenOf(test, /^[ \t]+$/).map((child) => partsOf(child));
  return { type: 'command', words: [[{ type: 'pattern', pattern: 'test' }], ...words], redirects: [] };
}

function blockOf(node: Node, type: 'sequence' | 'branches' | 'pipeline' | 'subshell'): Statement {
  const children = childrenOf(node);
  insist(!children.some((child) => child.type === '(('));
  const steps = children.filter(({ isNamed }) => isNamed).map(statementOf);
  const inBackground = children.some((child) => child.type === '&');
  return { type, steps: inBackground ? [{ type: 'branches', steps }] : steps };
}

function understood(node: Node): Statement {
  switch (node.type) {
    case 'command':
      return commandOf(node);
    case 'test_command':
      return fileTestOf(node);
    case 'program':
    case 'do_group':
    case 'compound_statement':
      return blockOf(node, 'sequence');
    case 'if_statement':
    case 'elif_clause':
    case 'else_clause':
    case 'negated_command':
      return blockOf(node, 'branches');
    case 'pipeline':
    case 'subshell':
      return blockOf(node, node.type);
    case 'list': {
      const [left, operator, right, extra] = childrenOf(node);
      insist(left && operator && right && !extra);
      return {
        type: operator.type === '&&' ? 'and' : 'or',
        left: statementOf(left),
        right: statementOf(right),
      };
    }
    case 'redirected_statement': {
      const children = childrenOf(node, /^[ \t]*$/);
      const [first, ...rest] = children;
      insist(first);
      if (first.type.endsWith('_redirect')) return redirected({ type: 'sequence', steps: [] }, children);
      return redirected(statementOf(first), rest);
    }
    case 'for_statement': {
      const [keyword, variable] = childrenOf(node);
      const body = node.childForFieldName('body');
      const values = node.childrenForFieldName('value');
      // Upper-case names, such as PATH, steer the shell.
      insist(keyword?.type === 'for' && variable && /^[a-z][a-z\d]*$/.test(variable.text));
      insist(body && values.length > 0);
      insist(values.every((value) => value.previousSibling?.endIndex !== value.startIndex));
      return {
        type: 'loop',
        variable: variable.text,
        values: values.map((value) => partsOf(value)),
        body: statementOf(body),
      };
    }
    default:
      throw new NotUnderstood();
  }
}

function commandsWithin(node: Node): Statement[] {
  return node.namedChildren.flatMap((child) =>
    NESTED.has(child.type) ? [statementOf(child)] : commandsWithin(child),
  );
}

function statementOf(node: Node): Statement {
  try {
    return understood(node);
  } catch (error) {
    if (!(error instanceof NotUnderstood)) throw error;
    // The program's name is still worth telling, above all when it is `rm`.
    const name = node.type === 'command' ? node.childForFieldName('name')?.text : undefined;
    const words: Word[] = [
      [{ type: 'pattern', pattern: escapeWildcards(name ?? '') }],
      [{ type: 'variable', name: '', quoted: false }],
    ];
    const named: Statement[] =
      name && /^[\w.-]+$/.test(name) ? [{ type: 'command', words, redirects: [] }] : [];
    return { type: 'unclear', steps: [...named, ...commandsWithin(node)] };
  }
}

export type ParseShell = (command: string) => Statement;

/** Takes the paths of the two WebAssembly files, which lie elsewhere in a built app. */
export async function loadShellParser(files: { runtime: string; grammar: string }): Promise<ParseShell> {
  await Parser.init({ locateFile: () => files.runtime });
  const parser = new Parser().setLanguage(await Language.load(files.grammar));
  return (command) => {
    const tree = command.length <= LONGEST_COMMAND ? parser.parse(command) : null;
    if (!tree) return { type: 'unclear', steps: [] };
    try {
      const root = tree.rootNode;
      const skipped = command.slice(0, root.startIndex) + command.slice(root.endIndex);
      const doubtful = root.hasError || /[^ \t\n]/.test(skipped) || /(?![\t\n])\p{Cc}/u.test(command);
      return doubtful ? { type: 'unclear', steps: commandsWithin(root) } : statementOf(root);
    } finally {
      tree.delete();
    }
  };
}
