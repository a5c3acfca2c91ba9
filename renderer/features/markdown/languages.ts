import type { GRAMMARS } from './grammars';

export type Language = keyof typeof GRAMMARS;

/** The other names that a fence may use for each grammar. */
const ALIASES: Record<Language, string[]> = {
  bat: ['batch', 'cmd'],
  c: ['h'],
  cpp: ['c++', 'cc', 'hpp'],
  csharp: ['cs', 'c#'],
  css: [],
  dart: [],
  diff: ['patch'],
  docker: ['dockerfile'],
  go: ['golang'],
  graphql: ['gql'],
  html: ['htm', 'svelte', 'vue'],
  ini: ['properties', 'conf'],
  java: [],
  json: ['jsonl', 'jsonc', 'json5'],
  kotlin: ['kt'],
  latex: ['tex'],
  lua: [],
  make: ['makefile'],
  markdown: ['md'],
  php: [],
  powershell: ['ps1', 'pwsh'],
  python: ['py', 'python3'],
  r: [],
  ruby: ['rb'],
  rust: ['rs'],
  scss: ['less'],
  shellscript: ['sh', 'bash', 'zsh', 'shell', 'console'],
  sql: [],
  swift: [],
  toml: [],
  tsx: ['jsx'],
  typescript: ['ts', 'js', 'javascript', 'mjs', 'cjs'],
  vb: ['vba', 'vbs'],
  xml: ['svg'],
  yaml: ['yml'],
};

export function languageOf(name: string): Language | undefined {
  const languages = Object.keys(ALIASES) as Language[];
  return languages.find((language) => language === name || ALIASES[language].includes(name));
}
