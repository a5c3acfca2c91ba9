import { translator } from './catalogue';

export const t = translator({
  settings: { en: 'Settings', 'zh-CN': '设置' },
  openSettings: { en: 'Settings…', 'zh-CN': '设置…' },
});
