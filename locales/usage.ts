import { translator } from './catalogue';

export const t = translator({
  usage: { en: 'Context and cost', 'zh-CN': '上下文与费用' },
  meter: {
    en: 'Context {share, number, percent} full, cost {cost}',
    'zh-CN': '上下文已用 {share, number, percent}，费用 {cost}',
  },
  meterUnknown: { en: 'Context not measured yet, cost {cost}', 'zh-CN': '上下文尚未测量，费用 {cost}' },
  nothingYet: { en: 'This chat has used nothing yet.', 'zh-CN': '此对话还没有任何用量。' },
  context: { en: 'Context', 'zh-CN': '上下文' },
  share: { en: '{share, number, percent} full', 'zh-CN': '已用 {share, number, percent}' },
  tokens: {
    en: '{tokens, number} of the {size, number} tokens that the model can keep in mind',
    'zh-CN': '模型能记住 {size, number} 个词元，已用 {tokens, number} 个',
  },
  afterNextAnswer: { en: 'Measured with the next answer', 'zh-CN': '下次回答后即可得知' },
  cost: { en: 'Cost so far', 'zh-CN': '目前费用' },
  costHint: { en: 'An estimate from list prices, over all branches', 'zh-CN': '按标价估算，包含所有分支' },
  compact: { en: 'Summarise', 'zh-CN': '总结' },
  compactChat: { en: 'Summarise chat to make room', 'zh-CN': '总结对话以腾出空间' },
  compactHint: {
    en: 'To make room, the model can get a summary in place of older messages. You can still read them all.',
    'zh-CN': '为腾出空间，可以用总结代替较早的消息交给模型。你仍可阅读全部消息。',
  },
  compactLater: {
    en: 'The chat can be summarised once Pi has finished.',
    'zh-CN': 'Pi 完成后才能总结对话。',
  },
  instructions: { en: 'What to keep (optional)', 'zh-CN': '要保留的内容（可选）' },
});
