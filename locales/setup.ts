import { translator } from './catalogue';

export const t = translator({
  welcome: { en: 'Welcome to Pinyon', 'zh-CN': '欢迎使用 Pinyon' },
  welcomeHint: {
    en: 'Connect an AI model to begin. You can add others later.',
    'zh-CN': '先连接一个 AI 模型，之后还可以添加更多。',
  },
  keyWay: { en: 'Paste an API key', 'zh-CN': '粘贴 API 密钥' },
  keyWayHint: {
    en: 'From Anthropic, OpenAI, Google or another provider',
    'zh-CN': '来自 Anthropic、OpenAI、Google 或其他服务商',
  },
  serverWay: { en: 'Enter a server address', 'zh-CN': '输入服务器地址' },
  serverWayHint: {
    en: 'Ollama, LM Studio or any OpenAI-compatible server',
    'zh-CN': 'Ollama、LM Studio 或任何兼容 OpenAI 的服务器',
  },
  provider: { en: 'Provider', 'zh-CN': '服务商' },
  chooseProvider: { en: 'Who gave you the key?', 'zh-CN': '密钥来自哪家服务商？' },
  noProviders: { en: 'The list of providers could not be loaded.', 'zh-CN': '无法加载服务商列表。' },
  key: { en: 'API key', 'zh-CN': 'API 密钥' },
  keyHint: {
    en: 'You get it on the provider’s website. It is tried with one tiny request, then kept on this computer.',
    'zh-CN': '可在服务商的网站获取。密钥会先用一个很小的请求验证，再保存在这台电脑上。',
  },
  replaces: {
    en: 'If it works, this key replaces the key or sign-in that is saved for {provider}.',
    'zh-CN': '验证通过后，此密钥将替换已为 {provider} 保存的密钥或登录。',
  },
  optionalKey: { en: 'API key (optional)', 'zh-CN': 'API 密钥（可选）' },
  address: { en: 'Server address', 'zh-CN': '服务器地址' },
  addressHint: {
    en: 'Ollama is at localhost:11434, LM Studio at localhost:1234.',
    'zh-CN': '例如 Ollama 为 localhost:11434，LM Studio 为 localhost:1234。',
  },
  back: { en: 'Back', 'zh-CN': '返回' },
  connect: { en: 'Connect', 'zh-CN': '连接' },
  trying: { en: 'Checking…', 'zh-CN': '正在验证…' },
  connected: { en: 'Connected to {provider}.', 'zh-CN': '已连接到 {provider}。' },
  'not-a-key': {
    en: 'That does not look like a key: it has spaces or unusual characters. Copy it again.',
    'zh-CN': '这不像是密钥：其中有空格或特殊字符。请重新复制。',
  },
  'wrong-key': {
    en: 'That key was not accepted. Check that you copied all of it, and that it is for this provider.',
    'zh-CN': '该密钥未被接受。请确认复制完整，且属于此服务商。',
  },
  'key-needed': {
    en: 'This server needs an API key. Paste it above.',
    'zh-CN': '此服务器需要 API 密钥，请粘贴到上方。',
  },
  'provider-unreachable': {
    en: 'The provider could not be reached. Check your internet connection and try again.',
    'zh-CN': '无法连接到服务商。请检查网络后重试。',
  },
  'provider-failed': {
    en: 'The provider could not confirm the key, so it was not saved. Try again in a moment.',
    'zh-CN': '服务商未能确认该密钥，因此没有保存。请稍后重试。',
  },
  'not-an-address': {
    en: 'That is not a server address. It should look like localhost:11434 or https://example.com/v1.',
    'zh-CN': '这不是服务器地址。地址应类似 localhost:11434 或 https://example.com/v1。',
  },
  'server-unreachable': {
    en: 'Nothing answers at that address. Check it, and that the server is running.',
    'zh-CN': '该地址没有响应。请检查地址，并确认服务器已启动。',
  },
  'not-compatible': {
    en: 'Something answers there, but not with a list of models. Check the address and its port.',
    'zh-CN': '该地址有响应，但没有返回模型列表。请检查地址和端口。',
  },
  'no-models': {
    en: 'The server is running but has no model to chat with. Download or load one there, then try again.',
    'zh-CN': '服务器正在运行，但没有可对话的模型。请先在其中下载或加载模型，然后重试。',
  },
  'not-saved': {
    en: 'It works, but could not be saved. Check that Pi’s settings file is not damaged or read-only, then try again.',
    'zh-CN': '验证通过，但无法保存。请确认 Pi 的设置文件没有损坏或被设为只读，然后重试。',
  },
});
