import { translator } from './catalogue';

export const t = translator({
  keepsCrashing: { en: 'Pinyon’s window keeps failing.', 'zh-CN': 'Pinyon 的窗口反复出错。' },
  frozen: { en: 'Pinyon’s window is not responding.', 'zh-CN': 'Pinyon 的窗口没有响应。' },
  nothingIsLost: {
    en: 'Your chats and drafts are safe, and Pi is carrying on with its work.',
    'zh-CN': '你的对话和草稿都还在，Pi 也在继续工作。',
  },
  openNewChat: { en: 'Open a new chat', 'zh-CN': '打开新对话' },
  reload: { en: 'Reload the window', 'zh-CN': '重新加载窗口' },
  wait: { en: 'Wait', 'zh-CN': '等待' },
  quit: { en: 'Quit', 'zh-CN': '退出' },
  damaged: {
    en: 'Some of Pinyon’s saved settings or drafts were damaged and have been set aside. Please check your settings.',
    'zh-CN': 'Pinyon 保存的部分设置或草稿已损坏，已另行保留。请检查你的设置。',
  },
  newer: {
    en: 'Some settings or drafts were saved by a newer Pinyon. Until you update, they are not used and changes to them are not kept.',
    'zh-CN': '部分设置或草稿由更新版本的 Pinyon 保存。更新之前，它们不会生效，对它们的更改也不会保留。',
  },
  openSettings: { en: 'Open Settings', 'zh-CN': '打开设置' },
  cannotSave: {
    en: 'Pinyon cannot save your drafts and settings; the disk may be full or read-only. Free some space; it keeps trying.',
    'zh-CN': 'Pinyon 无法保存你的草稿和设置，可能是磁盘已满或只读。请腾出空间，它会继续尝试。',
  },
  libraryFails: {
    en: 'Pinyon cannot list or open your chats just now. They are safe, and it keeps trying. If this lasts, restart Pinyon or install it again.',
    'zh-CN':
      'Pinyon 暂时无法列出或打开你的对话。对话都还在，它会继续尝试。如果一直如此，请重启或重新安装 Pinyon。',
  },
  chatWaits: {
    en: 'This will appear as soon as Pinyon can open the chat.',
    'zh-CN': 'Pinyon 能打开此对话后，内容就会显示在这里。',
  },
  searchWaits: {
    en: 'The search will run as soon as Pinyon can open your chats.',
    'zh-CN': 'Pinyon 能打开对话后就会开始搜索。',
  },
  quitUnsaved: {
    en: 'Your latest drafts or settings are not saved.',
    'zh-CN': '你最新的草稿或设置尚未保存。',
  },
  quitLoses: {
    en: 'The disk may be full or read-only. Free some space first, or they are lost when you quit.',
    'zh-CN': '磁盘可能已满或只读。请先腾出空间，否则退出后它们会丢失。',
  },
  quitWaiting: {
    en: 'Your latest changes to the list of chats are not saved.',
    'zh-CN': '你对对话列表的最新更改尚未保存。',
  },
  quitDrops: {
    en: 'Pinyon is still trying to pin, archive or rename a chat. If you quit now, you will need to do that again.',
    'zh-CN': 'Pinyon 仍在尝试置顶、归档或重命名对话。如果现在退出，之后需要重新操作。',
  },
  stay: { en: 'Keep Pinyon open', 'zh-CN': '暂不退出' },
  quitAnyway: { en: 'Quit anyway', 'zh-CN': '仍然退出' },
});
