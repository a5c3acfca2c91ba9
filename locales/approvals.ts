import type { Consequence, FileConsequence, Grant } from '../preload/contract/approval-request';
import { FILE_TOOLS } from '../preload/contract/file-tools';
import { translator } from './catalogue';
import { gapText, t as changes } from './changes';

export const t = translator({
  'level.ask': { en: 'Ask before changes', 'zh-CN': '更改前先询问' },
  'level.folder': { en: 'Work in this folder', 'zh-CN': '在此文件夹中工作' },
  'level.full': { en: 'Full access', 'zh-CN': '完全访问' },
  'about.ask': {
    en: 'Pi reads this folder, and asks before it changes anything.',
    'zh-CN': 'Pi 可以读取此文件夹，做任何更改前都会先询问。',
  },
  'about.folder': {
    en: 'Pi reads and edits files here, and asks before anything else.',
    'zh-CN': 'Pi 可以读取和编辑这里的文件，其他操作会先询问。',
  },
  'about.full': {
    en: 'Pi can change or delete anything that you can. Only private web addresses ask.',
    'zh-CN': '你能更改或删除的内容，Pi 都能更改或删除。仅访问内部网址时会询问。',
  },
  levelMenu: { en: 'What Pi may do in this chat', 'zh-CN': 'Pi 在此对话中可以做什么' },
  levelButton: { en: 'Access: {level}', 'zh-CN': '权限：{level}' },

  'verb.delete': { en: 'Delete {what}', 'zh-CN': '删除 {what}' },
  'verb.replace': { en: 'Overwrite {what}', 'zh-CN': '覆盖 {what}' },
  'verb.change': { en: 'Change {what}', 'zh-CN': '更改 {what}' },
  'verb.move': { en: 'Move or rename {what}', 'zh-CN': '移动或重命名 {what}' },
  'verb.create': { en: 'Create {what}', 'zh-CN': '创建 {what}' },
  'verb.use': { en: 'Use {what}', 'zh-CN': '使用 {what}' },
  'verb.read': { en: 'Read {what}', 'zh-CN': '读取 {what}' },
  'verb.list': { en: 'Look in {what}', 'zh-CN': '查看 {what}' },
  folder: { en: 'the folder {name}', 'zh-CN': '文件夹 {name}' },
  folders: { en: '{count, number} folders in {name}', 'zh-CN': '{name} 中的 {count, number} 个文件夹' },
  'files.exactly': {
    en: '{count, plural, one {# file} other {# files}} in {name}',
    'zh-CN': '{name} 中的 {count, number} 个文件',
  },
  'files.at-most': {
    en: 'up to {count, plural, one {# file} other {# files}} in {name}',
    'zh-CN': '{name} 中的最多 {count, number} 个文件',
  },
  'files.at-least': {
    en: 'at least {count, plural, one {# file} other {# files}} in {name}',
    'zh-CN': '{name} 中的至少 {count, number} 个文件',
  },
  'place.outside': { en: '{action}, outside this folder', 'zh-CN': '{action}（在此文件夹之外）' },
  'place.key': {
    en: '{action}, which may hold passwords or keys',
    'zh-CN': '{action}（可能含有密码或密钥）',
  },
  'place.startup': {
    en: '{action}, which can run programs or give Pi more rights',
    'zh-CN': '{action}（它可以运行程序或扩大 Pi 的权限）',
  },
  'run.admin': { en: 'Run a command as the administrator', 'zh-CN': '以管理员身份运行命令' },
  'run.erase': { en: 'Delete or erase files with {name}', 'zh-CN': '用 {name} 删除或清空文件' },
  'run.discard': { en: 'Discard work with {name}', 'zh-CN': '用 {name} 丢弃已有的工作' },
  'run.stop': { en: 'Stop running programs with {name}', 'zh-CN': '用 {name} 结束正在运行的程序' },
  'run.internet': { en: 'Connect to the internet: {name}', 'zh-CN': '连接互联网：{name}' },
  'run.install': { en: 'Install software with {name}', 'zh-CN': '用 {name} 安装软件' },
  'run.script': { en: 'Run a script with {name}', 'zh-CN': '用 {name} 运行脚本' },
  'run.program': { en: 'Run {name}, which may change files', 'zh-CN': '运行 {name}（可能会更改文件）' },
  'known.mv': { en: 'Move or rename files', 'zh-CN': '移动或重命名文件' },
  'known.cp': { en: 'Copy files, which may overwrite others', 'zh-CN': '复制文件（可能会覆盖其他文件）' },
  site: { en: 'Visit {name}', 'zh-CN': '访问 {name}' },
  privateSite: {
    en: 'Visit {name}, on this computer or a private network',
    'zh-CN': '访问 {name}（位于这台电脑或内部网络）',
  },
  redirectCaution: { en: '{name} sent Pi on to this address.', 'zh-CN': '{name} 将 Pi 转到了这个地址。' },
  siteCaution: {
    en: 'The site gets this whole address. If you allow it, Pi may read more of this site in this chat.',
    'zh-CN': '该网站会收到这个完整的地址。允许后，Pi 可以在此对话中继续读取该网站。',
  },
  privateCaution: {
    en: 'What Pi reads there is sent to the model. Pinyon asks each time.',
    'zh-CN': 'Pi 在那里读到的内容会发送给模型。Pinyon 每次都会询问。',
  },
  exactAddress: { en: 'The whole address', 'zh-CN': '完整地址' },
  useTool: { en: 'Use the tool {name}', 'zh-CN': '使用工具 {name}' },
  toolFrom: { en: '{name} from {source}', 'zh-CN': '{name}（来自 {source}）' },
  wideSearch: {
    en: 'Search all of {name}, which is too large to check for passwords and keys',
    'zh-CN': '搜索整个 {name}（内容太多，无法检查其中是否有密码或密钥）',
  },
  unclear: { en: 'Do something that Pinyon could not check', 'zh-CN': '执行 Pinyon 无法检查的操作' },

  asks: { en: 'Pi asks for your approval', 'zh-CN': 'Pi 请求你的批准' },
  subagentAsks: { en: 'A subagent of Pi asks for your approval', 'zh-CN': 'Pi 的子代理请求你的批准' },
  announcement: { en: 'Pi asks for your approval: {what}', 'zh-CN': 'Pi 请求你的批准：{what}' },
  moreWaiting: { en: '{count} more waiting', 'zh-CN': '还有 {count} 项在等待' },
  also: { en: 'Also:', 'zh-CN': '还会：' },
  toolCaution: {
    en: 'Pinyon cannot check what this tool does by itself, or any program or outside agent that it starts.',
    'zh-CN': 'Pinyon 无法检查此工具自身的行为，也无法检查它启动的程序或外部代理。',
  },
  scriptCaution: {
    en: 'A script can do anything that you can, and Pinyon cannot check it or any agent that it starts.',
    'zh-CN': '你能做的事脚本都能做，Pinyon 无法检查它，也无法检查它启动的代理。',
  },
  unseenCaution: {
    en: 'This replaces all that the file holds now, which is too large to show or is not text.',
    'zh-CN': '这会替换文件现有的全部内容；现有内容过大或不是文本，无法显示。',
  },
  exactCommand: { en: 'The exact command', 'zh-CN': '完整命令' },
  exactInput: { en: 'What the tool is given', 'zh-CN': '传给工具的内容' },
  exactChanges: { en: 'The exact changes', 'zh-CN': '具体更改' },
  lineCount: {
    en: '{count, number} lines. Scroll to read them all.',
    'zh-CN': '共 {count, number} 行，滚动可查看全部。',
  },
  whichFiles: { en: 'Which files', 'zh-CN': '涉及哪些文件' },
  andMore: { en: 'and {count, number} more', 'zh-CN': '另有 {count, number} 项' },
  allowOnce: { en: 'Allow once', 'zh-CN': '允许一次' },
  alwaysAllow: { en: 'Always allow', 'zh-CN': '始终允许' },
  alwaysMeans: {
    en: 'Always allow covers {what} in this folder. You can take it back in Settings.',
    'zh-CN': '“始终允许”适用于此文件夹中的 {what}，可随时在设置中移除。',
  },
  refuse: { en: "Don't allow", 'zh-CN': '不允许' },
  note: { en: 'Tell Pi what to do instead (optional)', 'zh-CN': '告诉 Pi 应该怎么做（可选）' },
  'grant.edit': { en: 'editing files', 'zh-CN': '编辑文件' },
  'grant.write_document': { en: 'writing Word and PDF files', 'zh-CN': '写入 Word 和 PDF 文件' },
  'grant.write_spreadsheet': { en: 'writing spreadsheets', 'zh-CN': '写入电子表格' },
  'grant.edit_document': { en: 'editing Word files', 'zh-CN': '编辑 Word 文件' },
  'grant.edit_spreadsheet': { en: 'editing Excel files', 'zh-CN': '编辑 Excel 文件' },
  'grant.convert_pictures': { en: 'converting pictures', 'zh-CN': '转换图片' },
  'grant.write': { en: 'writing files', 'zh-CN': '写入文件' },

  approvals: { en: 'Approvals', 'zh-CN': '批准' },
  showRules: { en: 'Show saved approvals', 'zh-CN': '查看已保存的批准' },
  aboutRules: {
    en: 'Pi does these without asking, each in its own folder. Approvals are not a sandbox: a program that you allow can do anything that you can.',
    'zh-CN': 'Pi 在相应的文件夹中执行这些操作时不再询问。批准不是沙盒：你能做的事，你允许的程序都能做。',
  },
  noRules: {
    en: 'Nothing is saved yet. What you answer with “Always allow” appears here.',
    'zh-CN': '尚未保存任何内容。你选择“始终允许”的操作会显示在这里。',
  },
  remove: { en: 'Remove', 'zh-CN': '移除' },
  removeRule: { en: 'Remove {what} in {folder}', 'zh-CN': '移除 {folder} 中的 {what}' },
});

export function nameOfGrant(grant: Grant): string {
  if (grant.kind === 'program') return grant.name;
  const { name, source } = grant;
  if (source !== '')
    return t('toolFrom', { name: name.replace(/^mcp__.+?__/, ''), source: shortSource(source) });
  const own = FILE_TOOLS.find((tool) => tool === name);
  return own ? t(`grant.${own}`) : name;
}

/** An extension goes by its file's name, or by its folder's if the file is an index. */
function shortSource(source: string): string {
  return source.replace(/([/\\](src|dist))?([/\\]index)?\.[cm]?[jt]s$/, '').replace(/^.*[/\\]/, '');
}

function subjectOf({ name, count, bound, areFolders }: FileConsequence): string {
  if (count === undefined) return areFolders ? t('folder', { name }) : name;
  return t(areFolders ? 'folders' : `files.${bound ?? 'exactly'}`, { count, name });
}

/** A consequence in one plain sentence, for the card and for the system's notification. */
export function headline(consequence: Consequence): string {
  switch (consequence.kind) {
    case 'files': {
      const { verb, place } = consequence;
      const action = t(`verb.${verb}`, { what: subjectOf(consequence) });
      return place === 'inside' ? action : t(`place.${place}`, { action });
    }
    case 'run': {
      const { purpose, name } = consequence;
      return purpose === 'program' && (name === 'mv' || name === 'cp')
        ? t(`known.${name}`)
        : t(`run.${purpose}`, { name });
    }
    case 'tool':
      return t('useTool', { name: nameOfGrant(consequence) });
    case 'site':
      return t(consequence.isPrivate ? 'privateSite' : 'site', { name: consequence.name });
    case 'wide-search':
      return t('wideSearch', { name: consequence.name });
    case 'no-undo': {
      const { names, more, gap } = consequence;
      return changes('noUndo', { names: names.join(', '), more, reason: gapText(gap) });
    }
    case 'unclear':
      return t('unclear');
  }
}
