import { renderToString } from 'katex';
import { expect, test } from 'vitest';
import { forKatex } from './formula';

const { raw } = String;

function shown(source) {
  const formula = forKatex(source);
  if (!formula) return undefined;
  try {
    const maths = renderToString(formula.tex, { ...formula.options, displayMode: true, output: 'mathml' });
    return maths.replaceAll(/<annotation.*<\/annotation>|<[^>]*>|\s/gs, '');
  } catch {
    return undefined;
  }
}

test.each([
  [raw`20% \times 5 = 1`, '20%×5=1'],
  ['20% \\times\n5', '20%×5'],
  [raw`a % b + 5\%`, 'a%b+5%'],
  ['a % a note\n+ b', 'a+b'],
  [raw`\begin{equation}a\label{first}\end{equation}`, 'a'],
  [raw`\begin{alignat*}{1}a&=b\end{alignat*}`, 'a=b'],
  [raw`\newcommand{\RR}{R} x,\dots,y\in\RR,\; a\neq b \iff c \implies d`, 'x,…,y∈R,a≠b⟺c⟹d'],
  [raw`\def\abs#1{|#1|}\abs{a}+\abs{b}`, '|a|+|b|'.replaceAll('|', '∣')],
  [raw`\newcommand{\twice}[1]{#1#1}\twice{a}`, 'aa'],
  [raw`a\,`.repeat(400), 'a'.repeat(400)],
])('formula %# shows all that it says', (source, text) => expect(shown(source)).toBe(text));

const tenfold = (name, next) => raw`\def${name}#1{${next}{${'#1'.repeat(10)}}}`;

test.each([
  raw`\begin{alignat}{99999}a\end{alignat}`,
  raw`\begin{aligned at}{9 9 9 9 9}a\end{alignedat}`,
  raw`\def\n{99999}\begin{alignat}{\n}a\end{alignat}`,
  raw`\newcommand{\x}[2]{#1{alignat}{99999}}\x\begin{matrix}a\end{alignat}`,
  raw`${tenfold('\\A', '\\B')}${tenfold('\\B', '\\C')}${tenfold('\\C', '\\D')}${tenfold('\\D', '')}\A{x}`,
  raw`\def\a#1{\a{#1#1}}\a x`,
  raw`\def\a{\ce{H2O}}\a\a`,
  raw`\ce{${'H2'.repeat(600)}}`,
])('%s, which would swell, is not typeset', (source) => expect(shown(source)).toBeUndefined());

test('chemistry and units are typeset', () => {
  expect(shown(raw`\ce{2H2 + O2 -> 2H2O}`)).toMatch(/^2.*H.*\+O.*→.*O$/);
  expect(shown(raw`\pu{25 kJ}`)).toBe('25kJ');
});
