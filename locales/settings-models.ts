import { translator } from './catalogue';

export const t = translator({
  accounts: { en: 'Accounts and servers', 'zh-CN': '账户与服务器' },
  noAccounts: {
    en: 'Nothing is connected yet. Connect a model to begin.',
    'zh-CN': '还没有任何连接。请先连接一个模型。',
  },
  'kind.sign-in': { en: 'Signed in with a subscription or account', 'zh-CN': '已通过订阅或账户登录' },
  'kind.key': { en: 'API key', 'zh-CN': 'API 密钥' },
  'kind.server': { en: 'Server', 'zh-CN': '服务器' },
  'kind.outside': { en: 'Set up outside Pinyon', 'zh-CN': '在 Pinyon 之外设置' },
  'remove.sign-in': { en: 'Sign out', 'zh-CN': '退出登录' },
  'remove.key': { en: 'Remove key', 'zh-CN': '移除密钥' },
  'remove.server': { en: 'Remove', 'zh-CN': '移除' },
  alsoTerminal: { en: 'Also for Pi in a terminal.', 'zh-CN': '终端中的 Pi 也会失去它。' },
  default: { en: 'Default model', 'zh-CN': '默认模型' },
  defaultHint: { en: 'New chats start with it', 'zh-CN': '新对话默认使用此模型' },
  lastUsed: { en: 'The one I chose last', 'zh-CN': '我上次选择的模型' },
  yourModels: { en: 'Your models', 'zh-CN': '你的模型' },
  favourite: { en: 'Favourite', 'zh-CN': '收藏' },
  defaultStays: { en: 'The default model is always among the favourites', 'zh-CN': '默认模型始终在收藏之中' },
  favouritesNote: {
    en: 'Favourites come first when you choose a model.',
    'zh-CN': '选择模型时，收藏的模型排在最前。',
  },
  adjust: { en: 'Adjust', 'zh-CN': '调整' },
  contextSize: { en: 'Context size in tokens', 'zh-CN': '上下文大小（词元）' },
});
