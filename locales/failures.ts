import { translator } from './catalogue';

export const t = translator({
  noModel: { en: 'No model is connected yet.', 'zh-CN': '还没有连接模型。' },
  wrongKey: { en: 'The provider did not accept your key.', 'zh-CN': '服务商不接受你的密钥。' },
  quota: {
    en: 'Your account with this provider has run out of credit.',
    'zh-CN': '你在该服务商的账户额度已用完。',
  },
  tooLong: { en: 'This chat is too long for the model.', 'zh-CN': '对话太长，超出了模型的容量。' },
  rateLimit: {
    en: 'The provider is getting too many requests right now.',
    'zh-CN': '服务商当前收到的请求过多。',
  },
  unknownModel: { en: 'The provider does not offer this model.', 'zh-CN': '服务商不提供此模型。' },
  cut: { en: 'The connection broke before the answer was complete.', 'zh-CN': '回答完成前连接中断了。' },
  offline: {
    en: 'The model could not be reached; your connection or its server may be down.',
    'zh-CN': '无法连接到模型，可能是网络或其服务器不可用。',
  },
  provider: { en: 'The provider has a problem on its side.', 'zh-CN': '服务商那边出了问题。' },
  badPicture: {
    en: 'The provider refused a picture in this chat.',
    'zh-CN': '服务商拒绝了此对话中的一张图片。',
  },
  tooManyPictures: {
    en: 'This chat has more pictures than the provider accepts.',
    'zh-CN': '此对话中的图片数量超出了服务商的限制。',
  },
  picturesTooLarge: {
    en: 'Together, this chat’s pictures are too large for the provider.',
    'zh-CN': '此对话中图片的总大小超出了服务商的限制。',
  },
  other: { en: 'The model could not answer.', 'zh-CN': '模型未能回答。' },
  tryAgain: { en: 'Try again', 'zh-CN': '重试' },
  continue: { en: 'Continue', 'zh-CN': '继续' },
  connectModel: { en: 'Connect a model', 'zh-CN': '连接模型' },
  enterKey: { en: 'Enter a new key', 'zh-CN': '输入新密钥' },
  chooseModel: { en: 'Choose another model', 'zh-CN': '选择其他模型' },
  compact: { en: 'Summarise older messages', 'zh-CN': '总结较早的消息' },
  agentEnded: { en: 'Pi stopped unexpectedly. Your chat is saved.', 'zh-CN': 'Pi 意外退出了，对话已保存。' },
  agentCannotWrite: {
    en: 'Pi stopped because it could not save this chat. The disk may be full or read-only; free some space, then continue.',
    'zh-CN': 'Pi 无法保存此对话，已停止。磁盘可能已满或只读，请腾出空间后继续。',
  },
  agentHung: {
    en: 'Pi is not responding; an extension may be holding it up. You can wait, or restart it.',
    'zh-CN': 'Pi 没有响应，可能是某个扩展卡住了。你可以等待，或重启它。',
  },
  restartPi: { en: 'Restart Pi', 'zh-CN': '重启 Pi' },
  agentFailedToStart: {
    en: 'Pi could not start for this chat. If it keeps failing, try switching off your extensions.',
    'zh-CN': '无法为此对话启动 Pi。如果一直失败，请试着关闭你的扩展。',
  },
  showExtensions: { en: 'Show extensions', 'zh-CN': '查看扩展' },
  modelReplaced: {
    en: 'This chat’s model is no longer available, so Pi is using {model} instead.',
    'zh-CN': '此对话原来的模型已不可用，Pi 改用了 {model}。',
  },
  nothingToCompact: {
    en: 'This chat is short enough already.',
    'zh-CN': '对话已经足够短，无需总结。',
  },
  compactionFailed: {
    en: 'The chat could not be summarised, so it was left as it is.',
    'zh-CN': '未能总结对话，内容保持不变。',
  },
  signedOut: { en: 'Your sign-in has ended.', 'zh-CN': '你的登录已失效。' },
  signInAgain: { en: 'Sign in again', 'zh-CN': '重新登录' },
});
