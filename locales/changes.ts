import { RECORD_LIMITS } from '../preload/contract/change-rules';
import type { Gap } from '../preload/contract/changes';
import { currentLocale, translator } from './catalogue';

export const t = translator({
  changes: { en: 'Changes', 'zh-CN': '更改' },
  toggleChanges: { en: 'Show or hide changes', 'zh-CN': '显示或隐藏更改' },
  filesChanged: {
    en: '{count, plural, one {# file} other {# files}} changed',
    'zh-CN': '更改了 {count, number} 个文件',
  },
  undone: { en: 'Changes undone', 'zh-CN': '更改已撤销' },
  review: { en: 'Review', 'zh-CN': '查看' },
  undoChanges: { en: 'Undo changes', 'zh-CN': '撤销更改' },
  redoChanges: { en: 'Redo changes', 'zh-CN': '重做更改' },
  undo: { en: 'Undo', 'zh-CN': '撤销' },
  putBack: { en: 'Restore {name}', 'zh-CN': '还原 {name}' },
  cannotBeUndone: { en: '{count, number} cannot be undone', 'zh-CN': '{count, number} 个无法撤销' },
  unrecorded: { en: 'Some changes may not be recorded', 'zh-CN': '部分更改可能未被记录' },
  expired: {
    en: 'Some of these changes are too old to be shown or undone.',
    'zh-CN': '部分更改时间太久，已无法查看或撤销。',
  },
  copying: {
    en: 'Keeping a copy of this folder, so that changes can be undone…',
    'zh-CN': '正在为此文件夹保留副本，以便撤销更改…',
  },
  restoring: { en: 'Working on the files…', 'zh-CN': '正在处理文件…' },

  show: { en: 'Changes to show', 'zh-CN': '要显示的更改' },
  wholeBranch: { en: 'All changes up to here', 'zh-CN': '到目前为止的所有更改' },
  untitledTurn: { en: 'A turn with no question', 'zh-CN': '没有提问的一轮' },
  nothingYet: {
    en: 'No files have changed. When Pi changes some, you can review and undo that here.',
    'zh-CN': '没有文件被更改。Pi 更改文件后，你可以在这里查看和撤销。',
  },
  showMore: { en: 'Show more', 'zh-CN': '显示更多' },
  andMore: { en: 'and {count, number} more', 'zh-CN': '另有 {count, number} 项' },
  created: { en: 'New', 'zh-CN': '新建' },
  deleted: { en: 'Deleted', 'zh-CN': '已删除' },
  changed: { en: 'Changed', 'zh-CN': '已更改' },
  renamed: { en: 'Renamed', 'zh-CN': '已重命名' },
  renamedFrom: { en: 'It was called {name}.', 'zh-CN': '原名为 {name}。' },
  uncertain: { en: 'Uncertain', 'zh-CN': '不确定' },
  uncertainWhy: {
    en: 'Another chat, or you, may have made this change.',
    'zh-CN': '这项更改可能出自另一个对话，或出自你本人。',
  },
  before: { en: 'Before', 'zh-CN': '之前' },
  after: { en: 'After', 'zh-CN': '之后' },
  absent: { en: 'Not there', 'zh-CN': '不存在' },
  aFolder: { en: 'A folder', 'zh-CN': '文件夹' },
  aLink: { en: 'A link to {target}', 'zh-CN': '指向 {target} 的链接' },
  aFile: { en: 'A file of {size}', 'zh-CN': '{size} 的文件' },
  permissions: { en: 'Permissions changed from {from} to {to}.', 'zh-CN': '权限从 {from} 改为 {to}。' },
  sameText: {
    en: 'The text is the same. Something else in the file differs.',
    'zh-CN': '文字相同，文件中的其他内容有所不同。',
  },
  restores: { en: 'Earlier restores', 'zh-CN': '之前的还原' },
  undoRestore: { en: 'Undo the restore of {time}', 'zh-CN': '撤销 {time} 的还原' },
  coverage: { en: 'What undo does not cover', 'zh-CN': '撤销不涵盖的内容' },
  allCovered: { en: 'Everything in this folder is covered.', 'zh-CN': '此文件夹中的所有内容均可撤销。' },
  differences: {
    en: '{count, plural, =0 {The files are the same on both branches} one {# file differs} other {# files differ}}',
    'zh-CN': '{count, plural, =0 {两个分支的文件相同} other {# 个文件不同}}',
  },
  left: { en: 'Left', 'zh-CN': '左侧' },
  right: { en: 'Right', 'zh-CN': '右侧' },
  onlyLeft: { en: 'Only on the left', 'zh-CN': '仅左侧有' },
  onlyRight: { en: 'Only on the right', 'zh-CN': '仅右侧有' },
  differs: { en: 'Differs', 'zh-CN': '不同' },

  'gap.too-large': { en: 'Larger than {fileSize}', 'zh-CN': '大于 {fileSize}' },
  'gap.unreadable': { en: 'Pinyon cannot read it', 'zh-CN': 'Pinyon 无法读取' },
  'gap.cloud': { en: 'Stored online, not on this computer', 'zh-CN': '存储在云端，不在这台电脑上' },
  'gap.no-room': { en: 'No room on the disk for a copy', 'zh-CN': '磁盘没有空间保留副本' },
  'gap.too-many': {
    en: 'Past the limit of {files, number} files in a chat’s folder',
    'zh-CN': '超出对话文件夹 {files, number} 个文件的上限',
  },
  'gap.too-wide': {
    en: 'In a whole home folder or disk, only files that Pi names are recorded',
    'zh-CN': '在整个主目录或磁盘中，只记录 Pi 指明的文件',
  },
  'gap.skipped': { en: 'Holds dependencies, caches or version history', 'zh-CN': '存放依赖、缓存或版本历史' },
  'gap.in-the-way': {
    en: 'A link or a file now stands where its folder was',
    'zh-CN': '它所在文件夹的位置现在是一个链接或文件',
  },
  noUndo: {
    en: 'Changes to {names}{more, plural, =0 {} other { and # more}} cannot be undone. {reason}.',
    'zh-CN': '对 {names}{more, plural, =0 {} other { 及另外 # 项}} 的更改无法撤销。{reason}。',
  },

  restoreTitle: { en: 'Restore these files?', 'zh-CN': '还原这些文件？' },
  moveTitle: { en: 'Restore the files too?', 'zh-CN': '同时还原文件？' },
  restoreIntro: {
    en: 'Only the files below will change. You can undo this afterwards.',
    'zh-CN': '只有下列文件会改变，之后仍可撤销。',
  },
  moveIntro: {
    en: 'These files were different at that point of the chat. No others will change, and you can undo this afterwards.',
    'zh-CN': '在对话的那个位置，下列文件与现在不同。其他文件不会改变，之后仍可撤销。',
  },
  planChanged: {
    en: 'The files changed a moment ago. Please look at the list again.',
    'zh-CN': '文件刚刚发生了变化，请重新查看列表。',
  },
  restoreFiles: { en: 'Restore files', 'zh-CN': '还原文件' },
  leaveFiles: { en: 'Leave files as they are', 'zh-CN': '保持文件不变' },
  willReturn: { en: 'Will come back', 'zh-CN': '将找回' },
  willGo: { en: 'Will be removed', 'zh-CN': '将移除' },
  willChange: { en: 'Will be restored', 'zh-CN': '将还原' },
  willRename: { en: 'Will be renamed', 'zh-CN': '将重命名' },
  renamedTo: { en: 'It will be called {name}.', 'zh-CN': '将改名为 {name}。' },
  willMerge: { en: 'Your edits are kept', 'zh-CN': '保留你的修改' },
  willStay: { en: 'Stays as it is', 'zh-CN': '保持不变' },
  clash: { en: 'Changed since', 'zh-CN': '此后有改动' },
  clashWhy: {
    en: 'You or another chat changed this too, and the two cannot be combined.',
    'zh-CN': '你或另一个对话也改动了它，两者无法合并。',
  },
  bothWhy: {
    en: 'The earlier version is saved beside it, with “(restored)” in its name.',
    'zh-CN': '较早的版本会另存在旁边，名称中带有“(restored)”。',
  },
  whatToDo: { en: 'What to do with {name}', 'zh-CN': '如何处理 {name}' },
  'choice.both': { en: 'Keep both', 'zh-CN': '两者都保留' },
  'choice.keep': { en: 'Keep mine', 'zh-CN': '保留我的' },
  'choice.restore': { en: 'Replace mine', 'zh-CN': '替换我的' },
  'choice.remove': { en: 'Remove it', 'zh-CN': '移除' },
  'choice.stayDeleted': { en: 'Leave it deleted', 'zh-CN': '保持删除' },
  'choice.return': { en: 'Bring it back', 'zh-CN': '找回' },
  includeUncertain: { en: 'Restore {name} too', 'zh-CN': '同时还原 {name}' },
  restored: {
    en: '{count, plural, =0 {No files were changed.} one {# file restored.} other {# files restored.}}',
    'zh-CN': '{count, plural, =0 {没有文件被更改。} other {已还原 # 个文件。}}',
  },
  missed: {
    en: '{count, plural, one {# file was} other {# files were}} left alone, since something changed at the last moment.',
    'zh-CN': '有 {count, number} 个文件在最后一刻发生变化，因此未作改动。',
  },
  nothingToRestore: { en: 'The files are already as they were.', 'zh-CN': '文件已经是原来的样子。' },
  busy: {
    en: 'Pi is still working. Stop it or wait, then try again.',
    'zh-CN': 'Pi 仍在工作。请停止或等待后重试。',
  },
  restoreFailed: {
    en: 'The files could not be restored. Close any program that has them open, and check that the disk has room.',
    'zh-CN': '无法还原文件。请关闭正在使用它们的程序，并确认磁盘有足够空间。',
  },

  history: { en: 'Undo history', 'zh-CN': '撤销历史' },
  historyIntro: {
    en: 'Before Pi changes anything, Pinyon keeps a private copy of the chat’s folder on this computer, so that you can go back.',
    'zh-CN': '在 Pi 更改任何内容之前，Pinyon 会在这台电脑上为对话文件夹保留一份私有副本，以便你回退。',
  },
  spaceUsed: { en: 'Space used: {size}', 'zh-CN': '已用空间：{size}' },
  spaceUnknown: { en: 'The undo history cannot be read', 'zh-CN': '无法读取撤销历史' },
  retention: {
    en: 'Changes are kept for {days, number} days. Past {historySize} of old versions, those older than a week go first.',
    'zh-CN': '更改会保留 {days, number} 天。旧版本超过 {historySize} 时，会先清除一周以前的。',
  },
  limits: {
    en: 'Files of up to {fileSize} are covered, and up to {files, number} files in a chat’s folder. Dependency and cache folders are skipped.',
    'zh-CN':
      '可涵盖最大 {fileSize} 的文件，每个对话文件夹最多 {files, number} 个文件。依赖和缓存文件夹会被跳过。',
  },
  deleteHistory: { en: 'Delete history', 'zh-CN': '删除历史' },
  deleteWarning: {
    en: 'Your files and chats stay, but no earlier change can be undone afterwards.',
    'zh-CN': '你的文件和对话会保留，但之前的更改将无法再撤销。',
  },
  deleteForGood: { en: 'Delete for good', 'zh-CN': '永久删除' },
});

export function sizeText(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  const unit = ['byte', 'kilobyte', 'megabyte', 'gigabyte'][power];
  const unitDisplay = power === 0 ? 'long' : 'short';
  return (bytes / 1000 ** power).toLocaleString(currentLocale(), {
    style: 'unit',
    unit,
    unitDisplay,
    maximumFractionDigits: 1,
  });
}

export function limitValues(): Record<string, string | number> {
  const { fileBytes, historyBytes, files, days } = RECORD_LIMITS;
  return { fileSize: sizeText(fileBytes), historySize: sizeText(historyBytes), files, days };
}

export function gapText(gap: Gap | 'in-the-way'): string {
  return t(`gap.${gap}`, limitValues());
}
