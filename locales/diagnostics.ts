import { translator } from './catalogue';

export const t = translator({
  copy: { en: 'Copy diagnostics', 'zh-CN': '复制诊断信息' },
  copied: {
    en: 'Versions and recent errors were copied. They hold no keys and nothing from your chats.',
    'zh-CN': '已复制版本信息和最近的错误，其中不含密钥或任何对话内容。',
  },
});
