import { translator } from './catalogue';

export const t = translator({
  appearance: { en: 'Appearance', 'zh-CN': '外观' },
  appearanceHint: { en: 'The light or the dark theme', 'zh-CN': '浅色或深色主题' },
  system: { en: 'Same as the system', 'zh-CN': '跟随系统' },
  light: { en: 'Light', 'zh-CN': '浅色' },
  dark: { en: 'Dark', 'zh-CN': '深色' },
  textSize: { en: 'Text size', 'zh-CN': '文字大小' },
  textSizeHint: { en: 'Zooms the font and everything around it', 'zh-CN': '同时缩放字体及其周围的内容' },
  language: { en: 'Language', 'zh-CN': '语言' },
  en: { en: 'English', 'zh-CN': 'English' },
  'zh-CN': { en: '简体中文', 'zh-CN': '简体中文' },
  sendKey: { en: 'Send messages with', 'zh-CN': '发送消息的按键' },
  enterBreaks: { en: 'The Enter key starts a new line', 'zh-CN': '按 Enter 键换行' },
  shiftEnterBreaks: { en: 'The key for a new line is Shift+Enter', 'zh-CN': '按 Shift+Enter 键换行' },
  notifications: { en: 'Notifications', 'zh-CN': '通知' },
  notificationsNote: {
    en: 'You are never notified of the chat that you are looking at.',
    'zh-CN': '正在查看的对话不会发出通知。',
  },
  whenDone: { en: 'Notify me when Pi has finished', 'zh-CN': 'Pi 完成时通知我' },
  whenAsked: { en: 'Notify me when Pi needs my answer', 'zh-CN': 'Pi 需要我回答时通知我' },
});
