import { translator } from './catalogue';

export const t = translator({
  message: { en: 'Message', 'zh-CN': '消息' },
  placeholder: { en: 'Ask anything, or describe a job to do', 'zh-CN': '随便问，或描述要做的事' },
  placeholderWorking: { en: 'Add something while Pi works', 'zh-CN': 'Pi 工作时也可以补充' },
  writeMessage: { en: 'Write a message', 'zh-CN': '写消息' },
  send: { en: 'Send', 'zh-CN': '发送' },
  stop: { en: 'Stop', 'zh-CN': '停止' },
  steer: { en: 'Steer now', 'zh-CN': '立即引导' },
  steerHint: {
    en: 'Pi reads this after its current step ({keys})',
    'zh-CN': 'Pi 完成当前步骤后就会读到（{keys}）',
  },
  sendAfter: { en: 'Send after', 'zh-CN': '完成后发送' },
  sendAfterHint: {
    en: 'Pi reads this once it has finished (Alt+Enter)',
    'zh-CN': 'Pi 全部完成后再读（Alt+Enter）',
  },
  queue: { en: 'Waiting messages', 'zh-CN': '等待中的消息' },
  queuedSteer: { en: 'After this step', 'zh-CN': '当前步骤之后' },
  queuedAfter: { en: 'When Pi has finished', 'zh-CN': 'Pi 完成之后' },
  steerWithThis: { en: 'Steer with this now', 'zh-CN': '立即用它引导' },
  editQueued: { en: 'Edit waiting message', 'zh-CN': '编辑等待中的消息' },
  removeQueued: { en: 'Remove waiting message', 'zh-CN': '移除等待中的消息' },
});
