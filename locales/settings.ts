import { translator } from './catalogue';

export const t = translator({
  settings: { en: 'Settings', 'zh-CN': '设置' },
  openSettings: { en: 'Settings…', 'zh-CN': '设置…' },
  search: { en: 'Search settings', 'zh-CN': '搜索设置' },
  general: { en: 'General', 'zh-CN': '通用' },
  behaviour: { en: 'Chat behaviour', 'zh-CN': '对话行为' },
  network: { en: 'Network', 'zh-CN': '网络' },
});
