import { translator } from './catalogue';

export const t = translator({
  longChats: { en: 'Long chats', 'zh-CN': '长对话' },
  compacts: {
    en: 'Summarise older messages when the model runs out of room',
    'zh-CN': '模型容量不足时总结较早的消息',
  },
  compactsHint: {
    en: 'Also called compaction. You still see every message.',
    'zh-CN': '也称为压缩。你仍能看到全部消息。',
  },
  keepRecentTokens: { en: 'Recent text to keep word for word', 'zh-CN': '原样保留的近期内容' },
  keepRecentTokensHint: {
    en: 'In tokens; 1,000 are about 750 words',
    'zh-CN': '以词元计；1,000 个约合 750 个英文单词',
  },
  reserveTokens: { en: 'Room to leave for the answer', 'zh-CN': '为回答预留的空间' },
  reserveTokensHint: {
    en: 'In tokens; summarising starts when less is left',
    'zh-CN': '以词元计；剩余空间不足此数时开始总结',
  },
  cacheWarming: { en: 'Keep the provider’s cache warm', 'zh-CN': '保持服务商的缓存有效' },
  cacheWarmingHint: {
    en: 'Small paid requests that make the next message cheaper',
    'zh-CN': '用少量付费请求降低下一条消息的费用',
  },
  idle: { en: 'Also between messages', 'zh-CN': '消息之间也保持' },
  streaming: { en: 'Only while Pi works', 'zh-CN': '仅在 Pi 工作时' },
  off: { en: 'Never', 'zh-CN': '从不' },
  failures: { en: 'When a request fails', 'zh-CN': '请求失败时' },
  retries: { en: 'Retry automatically', 'zh-CN': '自动重试' },
  retriesHint: { en: 'After a dropped connection or a busy provider', 'zh-CN': '连接中断或服务商繁忙时' },
  maxRetries: { en: 'Number of retries', 'zh-CN': '重试次数' },
  maxRetriesHint: { en: 'Each waits twice as long as the last', 'zh-CN': '每次的等待时间是上一次的两倍' },
  queue: { en: 'How Pi reads waiting messages', 'zh-CN': 'Pi 如何读取等待中的消息' },
  steeringMode: { en: 'Messages sent with “Steer now”', 'zh-CN': '用“立即引导”发送的消息' },
  followUpMode: { en: 'Messages sent with “Send after”', 'zh-CN': '用“完成后发送”发送的消息' },
  'one-at-a-time': { en: 'One at a time', 'zh-CN': '逐条读取' },
  all: { en: 'All together', 'zh-CN': '一起读取' },
  shared: { en: 'Pi in a terminal uses these settings too.', 'zh-CN': '终端中的 Pi 也使用这些设置。' },
});
