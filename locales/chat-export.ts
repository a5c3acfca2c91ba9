import { translator } from './catalogue';

export const t = translator({
  untitled: { en: 'Untitled chat', 'zh-CN': '未命名对话' },
  you: { en: 'You', 'zh-CN': '你' },
  pi: { en: 'Pi', 'zh-CN': 'Pi' },
  extension: { en: 'Extension', 'zh-CN': '扩展' },
  summary: { en: 'Summary of earlier messages', 'zh-CN': '此前消息的总结' },
  attached: { en: 'Attached: {name}', 'zh-CN': '附件：{name}' },
  used: { en: 'Used {tool}', 'zh-CN': '使用了 {tool}' },
  usedOn: { en: 'Used {tool}: {subject}', 'zh-CN': '使用了 {tool}：{subject}' },
  failed: { en: 'The answer failed: {reason}', 'zh-CN': '回答失败：{reason}' },
  branchAfter: { en: 'Another branch, after “{question}”', 'zh-CN': '另一个分支，接在“{question}”之后' },
  branchFromStart: { en: 'Another branch, from the start', 'zh-CN': '另一个分支，从头开始' },
});
