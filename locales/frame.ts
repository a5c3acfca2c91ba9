import { translator } from './catalogue';

export const t = translator({
  sidebar: { en: 'Sidebar', 'zh-CN': '侧边栏' },
  newChat: { en: 'New chat', 'zh-CN': '新对话' },
  untitled: { en: 'Untitled chat', 'zh-CN': '未命名对话' },
  newChatInFolder: { en: 'New chat in a folder…', 'zh-CN': '在文件夹中新建对话…' },
  chooseFolder: { en: 'Choose a folder', 'zh-CN': '选择文件夹' },
  chooseAnotherFolder: { en: 'Work in another folder…', 'zh-CN': '改用其他文件夹…' },
  showFolder: { en: 'Show this folder', 'zh-CN': '显示此文件夹' },
  folder: { en: 'Folder: {name}', 'zh-CN': '文件夹：{name}' },
  notAFolder: {
    en: 'That is not a folder that Pinyon can open.',
    'zh-CN': 'Pinyon 无法将它作为文件夹打开。',
  },
  hideSidebar: { en: 'Hide sidebar', 'zh-CN': '隐藏侧边栏' },
  showSidebar: { en: 'Show sidebar', 'zh-CN': '显示侧边栏' },
  toggleSidebar: { en: 'Show or hide sidebar', 'zh-CN': '显示或隐藏侧边栏' },
  fillWindow: { en: 'Fill the window', 'zh-CN': '铺满窗口' },
  shrinkPanel: { en: 'Show beside the chat', 'zh-CN': '显示在对话旁' },
  closePanel: { en: 'Close panel', 'zh-CN': '关闭面板' },
  resizePanel: { en: 'Panel width', 'zh-CN': '面板宽度' },
});
