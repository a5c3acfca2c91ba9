import { translator } from './catalogue';

/** A step is worded for its `phase`: not begun or not completed, under way, or done. */
export const t = translator({
  read: {
    en: '{phase, select, doing {Reading} done {Read} other {Read}} {subject}',
    'zh-CN': '{phase, select, doing {正在读取} done {已读取} other {读取}} {subject}',
  },
  write: {
    en: '{phase, select, doing {Writing} done {Wrote} other {Write}} {subject}',
    'zh-CN': '{phase, select, doing {正在写入} done {已写入} other {写入}} {subject}',
  },
  edit: {
    en: '{phase, select, doing {Editing} done {Edited} other {Edit}} {subject}',
    'zh-CN': '{phase, select, doing {正在编辑} done {已编辑} other {编辑}} {subject}',
  },
  command: {
    en: '{phase, select, doing {Running} done {Ran} other {Run}} a command',
    'zh-CN': '{phase, select, doing {正在运行} done {已运行} other {运行}}命令',
  },
  search: {
    en: '{phase, select, doing {Searching} done {Searched} other {Search}} for “{subject}”',
    'zh-CN': '{phase, select, doing {正在搜索} done {已搜索} other {搜索}}“{subject}”',
  },
  list: {
    en: '{phase, select, doing {Looking} done {Looked} other {Look}} in {subject}',
    'zh-CN': '{phase, select, doing {正在查看} done {已查看} other {查看}} {subject}',
  },
  script: {
    en: '{phase, select, doing {Running} done {Ran} other {Run}} a script',
    'zh-CN': '{phase, select, doing {正在运行} done {已运行} other {运行}}脚本',
  },
  tool: {
    en: '{phase, select, doing {Using} done {Used} other {Use}} {subject}',
    'zh-CN': '{phase, select, doing {正在使用} done {已使用} other {使用}} {subject}',
  },
  pictures: {
    en: '{phase, select, doing {Converting} done {Converted} other {Convert}} {subject}',
    'zh-CN': '{phase, select, doing {正在转换} done {已转换} other {转换}} {subject}',
  },
  page: {
    en: '{phase, select, doing {Visiting} done {Visited} other {Visit}} {subject}',
    'zh-CN': '{phase, select, doing {正在访问} done {已访问} other {访问}} {subject}',
  },
  lookUp: {
    en: '{phase, select, doing {Searching} done {Searched} other {Search}} the web for “{subject}”',
    'zh-CN': '{phase, select, doing {正在网上搜索} done {已在网上搜索} other {在网上搜索}}“{subject}”',
  },
  aPage: { en: 'a web page', 'zh-CN': '网页' },
  aFile: { en: 'a file', 'zh-CN': '文件' },
  thisFolder: { en: 'this folder', 'zh-CN': '当前文件夹' },

  readCount: { en: 'read {count, plural, one {# file} other {# files}}', 'zh-CN': '读取了 {count} 个文件' },
  writeCount: { en: 'wrote {count, plural, one {# file} other {# files}}', 'zh-CN': '写入了 {count} 个文件' },
  editCount: { en: 'edited {count, plural, one {# file} other {# files}}', 'zh-CN': '编辑了 {count} 个文件' },
  commandCount: {
    en: 'ran {count, plural, one {a command} other {# commands}}',
    'zh-CN': '运行了 {count} 条命令',
  },
  searchCount: { en: 'searched {count, plural, one {once} other {# times}}', 'zh-CN': '搜索了 {count} 次' },
  listCount: {
    en: 'looked in {count, plural, one {a folder} other {# folders}}',
    'zh-CN': '查看了 {count} 个文件夹',
  },
  scriptCount: {
    en: 'ran {count, plural, one {a script} other {# scripts}}',
    'zh-CN': '运行了 {count} 个脚本',
  },
  picturesCount: { en: 'converted pictures {count} times', 'zh-CN': '转换了 {count} 次图片' },
  pageCount: { en: 'visited {count} web pages', 'zh-CN': '访问了 {count} 个网页' },
  lookUpCount: {
    en: 'searched the web{count, plural, one {} other { # times}}',
    'zh-CN': '在网上搜索了 {count} 次',
  },
  toolCount: { en: 'used {count, plural, one {a tool} other {# tools}}', 'zh-CN': '使用了 {count} 个工具' },
  stepCount: { en: '{count, plural, one {# step} other {# steps}}', 'zh-CN': '{count} 个步骤' },
  failedCount: { en: '{count} failed', 'zh-CN': '{count} 个失败' },
  refusedCount: { en: '{count} not allowed', 'zh-CN': '{count} 个未获允许' },
  stoppedCount: { en: '{count} stopped', 'zh-CN': '{count} 个已停止' },
  separator: { en: ', ', 'zh-CN': '，' },
  earlierSteps: {
    en: 'Show {count, plural, one {# earlier step} other {# earlier steps}}',
    'zh-CN': '显示之前的 {count} 个步骤',
  },

  waiting: { en: 'Waiting', 'zh-CN': '等待中' },
  running: { en: 'Running', 'zh-CN': '运行中' },
  failed: { en: 'Failed', 'zh-CN': '失败' },
  stopped: { en: 'Stopped', 'zh-CN': '已停止' },
  refused: { en: 'Not allowed', 'zh-CN': '未获允许' },
  noSuchFile: { en: 'File not found', 'zh-CN': '找不到文件' },
  notPermitted: { en: 'No permission', 'zh-CN': '没有权限' },
  diskFull: { en: 'The disk is full', 'zh-CN': '磁盘已满' },
  textNotFound: { en: 'The text to change was not found', 'zh-CN': '找不到要修改的文字' },
  failedWithCode: { en: 'Failed (code {code})', 'zh-CN': '失败（代码 {code}）' },
  linesChanged: {
    en: 'Lines added: {added}, removed: {removed}',
    'zh-CN': '新增 {added} 行，删除 {removed} 行',
  },

  output: { en: 'Output', 'zh-CN': '输出' },
  noOutput: { en: 'No output', 'zh-CN': '没有输出' },
  spared: {
    en: 'The change went to a copy, and {name} is as it was: Pinyon cannot promise to keep its {holds}.',
    'zh-CN': '更改已写入副本，{name} 保持原样：Pinyon 无法保证保留其中的{holds}。',
  },
  macros: { en: 'macros', 'zh-CN': '宏' },
  charts: { en: 'charts', 'zh-CN': '图表' },
  'pivot tables': { en: 'pivot tables', 'zh-CN': '数据透视表' },
  'a digital signature': { en: 'digital signature', 'zh-CN': '数字签名' },
  noOutputYet: { en: 'No output yet', 'zh-CN': '暂无输出' },
  copyOutput: { en: 'Copy output', 'zh-CN': '复制输出' },
  showEarlier: { en: 'Show earlier output', 'zh-CN': '显示之前的输出' },
  showMore: { en: 'Show more', 'zh-CN': '显示更多' },
  restByCopy: {
    en: 'There is more than can be shown here. Copy takes all of it.',
    'zh-CN': '内容过多，无法全部显示。复制可获取全部内容。',
  },
  yourCommand: { en: 'Your command', 'zh-CN': '你的命令' },
  extension: { en: 'Extension', 'zh-CN': '扩展' },
  thinking: { en: 'Thinking…', 'zh-CN': '正在思考…' },
  thought: { en: 'Thinking', 'zh-CN': '思考过程' },
});
