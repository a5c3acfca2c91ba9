import { translator } from './catalogue';

export const t = translator({
  untitled: { en: 'Untitled chat', 'zh-CN': '未命名对话' },
  temporaryChat: { en: 'Temporary chat', 'zh-CN': '临时对话' },
  copyOf: { en: '{title} (copy)', 'zh-CN': '{title}（副本）' },
  unreadable: {
    en: 'This chat’s file is gone or cannot be read.',
    'zh-CN': '此对话的文件已不存在或无法读取。',
  },
  noFolder: { en: 'This chat needs a folder to work in.', 'zh-CN': '此对话需要一个工作文件夹。' },
  ownFile: {
    en: 'That is the chat’s own file. Choose another name.',
    'zh-CN': '这是对话本身的文件，请换一个名称。',
  },
  finished: { en: 'Pi has finished.', 'zh-CN': 'Pi 已完成。' },
  endedInError: {
    en: 'Pi could not finish. Open the chat to see why.',
    'zh-CN': 'Pi 未能完成，请打开对话查看原因。',
  },
  stillWorking: {
    en: '{count, plural, one {A chat is} other {# chats are}} still working. Quit anyway?',
    'zh-CN': '还有 {count} 个对话正在工作。仍要退出吗？',
  },
  quitStops: {
    en: 'Quitting stops the work. What is done so far is kept.',
    'zh-CN': '退出会停止这些工作，已完成的内容会保留。',
  },
  keepWorking: { en: 'Keep working', 'zh-CN': '继续工作' },
  quitAnyway: { en: 'Quit', 'zh-CN': '退出' },
  markdown: { en: 'Markdown', 'zh-CN': 'Markdown' },
  html: { en: 'Web page', 'zh-CN': '网页' },
  pdf: { en: 'PDF', 'zh-CN': 'PDF' },
  jsonl: { en: 'Pi chat file', 'zh-CN': 'Pi 对话文件' },
});
