import { translator } from './catalogue';

export const t = translator({
  spending: { en: 'Spending', 'zh-CN': '费用' },
  showSpending: { en: 'Show spending and limits', 'zh-CN': '查看费用与限额' },
  paused: { en: 'Pi has paused', 'zh-CN': 'Pi 已暂停' },
  pausedBody: { en: 'A spending limit has been reached.', 'zh-CN': '已达到费用限额。' },
  'reached.chat': {
    en: 'Pi has paused: this chat has cost {spent}, and your limit for a chat is {limit}.',
    'zh-CN': 'Pi 已暂停：此对话已花费 {spent}，而每个对话的限额为 {limit}。',
  },
  'reached.day': {
    en: 'Pi has paused: today’s chats have cost {spent}, and your limit for a day is {limit}.',
    'zh-CN': 'Pi 已暂停：今天已花费 {spent}，而每天的限额为 {limit}。',
  },
  allowMore: { en: 'Allow another {limit}', 'zh-CN': '再允许 {limit}' },
  endHere: { en: 'End here', 'zh-CN': '到此为止' },
  changeLimits: { en: 'Change limits', 'zh-CN': '更改限额' },
  limits: { en: 'Limits', 'zh-CN': '限额' },
  limitsNote: {
    en: 'At a limit Pi pauses and asks. This budget covers models that you pay for by use, not subscriptions.',
    'zh-CN': '达到限额时 Pi 会暂停并询问。此预算适用于按用量付费的模型，不含订阅。',
  },
  'limit.chat': { en: 'Limit for each chat', 'zh-CN': '每个对话的限额' },
  'limit.day': { en: 'Limit for each day', 'zh-CN': '每天的限额' },
  inDollars: { en: '{label}, in dollars', 'zh-CN': '{label}（美元）' },
  today: { en: '{spent} spent in Pinyon today', 'zh-CN': '今天已在 Pinyon 中花费 {spent}' },
  usage: { en: 'Usage', 'zh-CN': '用量' },
  period: { en: 'Period', 'zh-CN': '时间范围' },
  lastDays: { en: 'Last {count} days', 'zh-CN': '最近 {count} 天' },
  total: { en: 'Total', 'zh-CN': '合计' },
  amount: { en: '{cost} · {tokens} tokens', 'zh-CN': '{cost} · {tokens} 词元' },
  byDay: { en: 'By day', 'zh-CN': '按日期' },
  byModel: { en: 'By model', 'zh-CN': '按模型' },
  byFolder: { en: 'By folder', 'zh-CN': '按文件夹' },
  unknown: { en: 'Not recorded', 'zh-CN': '未记录' },
  more: { en: 'And {count, number} more.', 'zh-CN': '另有 {count, number} 项。' },
  nothing: { en: 'No model was used in this time.', 'zh-CN': '这段时间内没有使用模型。' },
  estimate: {
    en: 'Costs are Pi’s estimates from list prices, for the chats on this computer, without deleted and temporary ones. With a subscription they are not what you pay.',
    'zh-CN':
      '费用是 Pi 按标价对这台电脑上的对话所作的估算，不含已删除的对话和临时对话。使用订阅时，这并非你实际支付的金额。',
  },
});
