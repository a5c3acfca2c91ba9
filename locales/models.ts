import { translator } from './catalogue';

export const t = translator({
  model: { en: 'Model', 'zh-CN': '模型' },
  models: { en: 'Models', 'zh-CN': '模型' },
  modelButton: { en: 'Model: {name}', 'zh-CN': '模型：{name}' },
  modelGone: {
    en: 'This model is no longer available. Choose another.',
    'zh-CN': '此模型已不可用，请另选一个。',
  },
  chooseModel: { en: 'Choose a model', 'zh-CN': '选择模型' },
  connectModel: { en: 'Connect a model', 'zh-CN': '连接模型' },
  noModelYet: { en: 'No model yet', 'zh-CN': '尚无模型' },
  connectAnother: { en: 'Connect another model…', 'zh-CN': '连接其他模型…' },
  searchModels: { en: 'Search models', 'zh-CN': '搜索模型' },
  noneFound: { en: 'No model matches that.', 'zh-CN': '没有匹配的模型。' },
  notListedYet: { en: 'Pi has not listed its models yet.', 'zh-CN': 'Pi 尚未列出模型。' },
  context: { en: '{size} context', 'zh-CN': '{size} 上下文' },
  contextHint: {
    en: 'How much of a chat the model can keep in mind, in tokens',
    'zh-CN': '模型能记住的对话长度，以词元计',
  },
  readsPictures: { en: 'Sees pictures', 'zh-CN': '可查看图片' },
  doesSee: { en: 'It can see pictures', 'zh-CN': '它可以查看图片' },
  textOnly: { en: 'Text only', 'zh-CN': '仅文字' },
  fileFault: {
    en: 'Pi cannot read {file}, so it was left as it is. Correct or remove that file, then try again.',
    'zh-CN': 'Pi 无法读取 {file}，因此未作改动。请修正或移除该文件后重试。',
  },
  fileFaultAt: {
    en: 'There is a mistake near line {line} of {file}, so it was left as it is. Correct or remove that file, then try again.',
    'zh-CN': '{file} 第 {line} 行附近有错误，因此未作改动。请修正或移除该文件后重试。',
  },
  thinking: { en: 'Thinking', 'zh-CN': '思考' },
  chooseThinking: { en: 'Choose a thinking level', 'zh-CN': '选择思考强度' },
  thinkingButton: { en: 'Thinking: {level}', 'zh-CN': '思考：{level}' },
  thinkingHint: {
    en: 'How long the model thinks before it answers. More is slower and costs more.',
    'zh-CN': '模型回答前思考多久。强度越高，越慢也越贵。',
  },
  noThinking: {
    en: 'This model has no thinking levels to choose from.',
    'zh-CN': '此模型没有可选的思考强度。',
  },
  'level.off': { en: 'Off', 'zh-CN': '关闭' },
  'level.minimal': { en: 'Minimal', 'zh-CN': '极低' },
  'level.low': { en: 'Low', 'zh-CN': '低' },
  'level.medium': { en: 'Medium', 'zh-CN': '中' },
  'level.high': { en: 'High', 'zh-CN': '高' },
  'level.xhigh': { en: 'Very high', 'zh-CN': '很高' },
  'level.max': { en: 'Maximum', 'zh-CN': '最高' },
  manageModels: { en: 'Accounts, favourites and default model', 'zh-CN': '账户、收藏和默认模型' },
  favourite: { en: 'Favourite', 'zh-CN': '收藏' },
});
