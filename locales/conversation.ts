import { translator } from './catalogue';

export const t = translator({
  conversation: { en: 'Conversation', 'zh-CN': '对话内容' },
  you: { en: 'You', 'zh-CN': '你' },
  pi: { en: 'Pi', 'zh-CN': 'Pi' },
  jumpToLatest: { en: 'Jump to latest', 'zh-CN': '跳到最新' },
  showAll: { en: 'Show all', 'zh-CN': '显示全部' },
  showLess: { en: 'Show less', 'zh-CN': '收起' },
  stopped: { en: 'Stopped.', 'zh-CN': '已停止。' },
  cutAtLength: {
    en: 'The answer reached the model’s length limit. Ask Pi to go on.',
    'zh-CN': '回答达到了模型的长度上限，可以让 Pi 继续。',
  },
  emptyAnswer: {
    en: 'The model gave an empty answer. Try asking again.',
    'zh-CN': '模型没有给出内容，请再问一次。',
  },
  compacted: { en: 'Pi summarised the chat so far', 'zh-CN': 'Pi 已总结此前的对话' },
  branchSummary: { en: 'Summary of the branch you left', 'zh-CN': '你离开的分支的总结' },
  working: { en: 'Working…', 'zh-CN': '正在工作…' },
  compacting: { en: 'Summarising the chat…', 'zh-CN': '正在总结对话…' },
  stopping: { en: 'Stopping…', 'zh-CN': '正在停止…' },
  retrying: {
    en: '{cause} Trying again in {seconds} s ({attempt} of {maxAttempts}).',
    'zh-CN': '{cause}{seconds} 秒后重试（第 {attempt} 次，共 {maxAttempts} 次）。',
  },
  unsure: {
    en: 'Pi has stopped. Checking whether this message arrived…',
    'zh-CN': 'Pi 已停止。正在确认这条消息是否已送达…',
  },
  notSent: { en: 'Not sent.', 'zh-CN': '未发送。' },
  notSentBecause: { en: 'Not sent. {cause}', 'zh-CN': '未发送。{cause}' },
  edit: { en: 'Edit', 'zh-CN': '编辑' },
  sendAgain: { en: 'Send again', 'zh-CN': '重新发送' },
  answered: { en: 'Pi answered: {text}', 'zh-CN': 'Pi 的回答：{text}' },
  fileMissing: { en: 'This chat’s file has been moved or deleted.', 'zh-CN': '此对话的文件已被移动或删除。' },
  fileUnreadable: { en: 'This chat’s file could not be read.', 'zh-CN': '无法读取此对话的文件。' },
  startNewChat: { en: 'Start a new chat', 'zh-CN': '开始新对话' },
});
