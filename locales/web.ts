import { translator } from './catalogue';

export const t = translator({
  title: { en: 'Web search', 'zh-CN': '网络搜索' },
  about: {
    en: 'Pi can already read pages by their address. To let it search too, choose a service. The words that Pi searches for are sent to that service.',
    'zh-CN': 'Pi 已经可以按网址读取网页。若要让它也能搜索，请选择一个服务。Pi 搜索的词语会发送给该服务。',
  },
  service: { en: 'Search service', 'zh-CN': '搜索服务' },
  none: { en: 'None (Pi cannot search)', 'zh-CN': '无（Pi 无法搜索）' },
  brave: { en: 'Brave Search', 'zh-CN': 'Brave Search' },
  tavily: { en: 'Tavily', 'zh-CN': 'Tavily' },
  searxng: { en: 'SearXNG (your own server)', 'zh-CN': 'SearXNG（你自己的服务器）' },
  key: { en: 'Search key', 'zh-CN': '搜索密钥' },
  keyHint: {
    en: 'It stays on this computer, and is sent only to {service}.',
    'zh-CN': '密钥保存在这台电脑上，只会发送给 {service}。',
  },
  keySaved: {
    en: 'A key is saved. Paste another to replace it.',
    'zh-CN': '已保存密钥。粘贴新的密钥即可替换。',
  },
  getKey: { en: 'Get a key', 'zh-CN': '获取密钥' },
  address: { en: 'SearXNG address', 'zh-CN': 'SearXNG 地址' },
  addressHint: {
    en: 'The server must allow results as JSON.',
    'zh-CN': '服务器必须允许以 JSON 格式返回结果。',
  },
  save: { en: 'Save', 'zh-CN': '保存' },
  check: { en: 'Try a search', 'zh-CN': '试着搜索' },
  checking: { en: 'Searching…', 'zh-CN': '正在搜索…' },
  saved: {
    en: 'Saved. Pi can search from your next message on.',
    'zh-CN': '已保存。从下一条消息起，Pi 即可搜索。',
  },
  off: { en: 'Search is off, and no key is kept.', 'zh-CN': '搜索已关闭，未保留任何密钥。' },
  works: { en: 'Search works.', 'zh-CN': '搜索正常。' },
  notSaved: {
    en: 'That could not be saved. Paste the whole key, or an address that starts with http.',
    'zh-CN': '无法保存。请粘贴完整的密钥，或以 http 开头的地址。',
  },
  unreachable: {
    en: 'The search service could not be reached. Check the connection and try again.',
    'zh-CN': '无法连接搜索服务。请检查网络后重试。',
  },
  refused: {
    en: 'The search service refused. Check the key, or that your server allows JSON.',
    'zh-CN': '搜索服务拒绝了请求。请检查密钥，或确认你的服务器允许 JSON。',
  },
  quota: {
    en: 'The search service allows no more searches for now. Wait, or check your plan with it.',
    'zh-CN': '搜索服务暂时不允许更多搜索。请稍候，或查看你的套餐。',
  },
  notUnderstood: {
    en: 'The answer held no search results. Check the address or the key.',
    'zh-CN': '返回的内容不是搜索结果。请检查地址或密钥。',
  },
});
