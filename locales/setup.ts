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
    en: 'Any OpenAI-compatible server, here or elsewhere',
    'zh-CN': '这台电脑或别处任何兼容 OpenAI 的服务器',
  },
  provider: { en: 'Provider', 'zh-CN': '服务商' },
  chooseProvider: { en: 'Who gave you the key?', 'zh-CN': '密钥来自哪家服务商？' },
  key: { en: 'API key', 'zh-CN': 'API 密钥' },
  keyHint: {
    en: 'You get it on the provider’s website. It is tried with one tiny request, then kept on this computer.',
    'zh-CN': '可在服务商的网站获取。密钥会先用一个很小的请求验证，再保存在这台电脑上。',
  },
  replaces: {
    en: 'If it works, this key replaces the key or sign-in that is saved for {provider}.',
    'zh-CN': '验证通过后，此密钥将替换已为 {provider} 保存的密钥或登录。',
  },
  cloudModel: { en: 'Model', 'zh-CN': '模型' },
  chooseCloudModel: { en: 'Which model does your account have?', 'zh-CN': '你的账户可以使用哪个模型？' },
  endpoint: { en: 'Endpoint', 'zh-CN': '终结点' },
  endpointHint: {
    en: 'In Azure, it stands beside the key under Keys and Endpoint.',
    'zh-CN': '可在 Azure 的“密钥和终结点”中找到。',
  },
  deployment: { en: 'Deployment name, if not the model’s own', 'zh-CN': '部署名称（与模型名称不同时填写）' },
  region: { en: 'Region', 'zh-CN': '区域' },
  profile: { en: 'AWS profile, in place of a key', 'zh-CN': 'AWS 配置文件（可代替密钥）' },
  'not-an-endpoint': {
    en: 'That is not an endpoint. It should look like https://my-resource.openai.azure.com.',
    'zh-CN': '这不是终结点。终结点应类似 https://my-resource.openai.azure.com。',
  },
  'not-a-region': {
    en: 'That is not an AWS region. It should look like us-east-1 or eu-central-1.',
    'zh-CN': '这不是 AWS 区域。区域应类似 us-east-1 或 eu-central-1。',
  },
  'key-or-profile': {
    en: 'Give either an API key or the name of an AWS profile on this computer.',
    'zh-CN': '请填写 API 密钥或这台电脑上的 AWS 配置文件名称，二者选其一。',
  },
  'cloud-refused': {
    en: 'The provider refused, so nothing was saved. Check each field, and that your account may use this model there.',
    'zh-CN': '服务商拒绝了请求，因此没有保存。请检查各项内容，并确认你的账户可以在那里使用此模型。',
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
  billedByUse: {
    en: 'Your Claude plan does not cover Pinyon. Anthropic bills what you use here as extra usage.',
    'zh-CN': '你的 Claude 套餐不涵盖 Pinyon。Anthropic 会将这里的用量按额外用量计费。',
  },
  signInWay: { en: 'Sign in with a subscription', 'zh-CN': '使用订阅账户登录' },
  signInWayHint: { en: 'Use an AI plan that you already have', 'zh-CN': '使用你已有的 AI 订阅' },
  whichAccount: { en: 'Which account do you have?', 'zh-CN': '你有哪个账户？' },
  forChatGpt: { en: 'Choose this if you pay for ChatGPT', 'zh-CN': '如果你订阅了 ChatGPT，请选这一项' },
  forCodex: {
    en: 'An older way to the same subscription, if the one above does not work',
    'zh-CN': '同一订阅的旧登录方式，上一项不可用时再选',
  },
  alreadySaved: {
    en: 'Connected already; signing in replaces that',
    'zh-CN': '已连接；重新登录将替换原有连接',
  },
  signingIn: { en: 'Sign in to {provider}', 'zh-CN': '登录 {provider}' },
  contacting: { en: 'Contacting the provider…', 'zh-CN': '正在联系服务商…' },
  inBrowser: { en: 'Waiting for you to finish in your browser…', 'zh-CN': '等待你在浏览器中完成登录…' },
  enterCode: { en: 'Enter this code at {site}', 'zh-CN': '请在 {site} 输入此代码' },
  copyAndOpen: { en: 'Copy the code and open the page', 'zh-CN': '复制代码并打开页面' },
  openAgain: { en: 'Open the page again', 'zh-CN': '重新打开页面' },
  copyLink: { en: 'Copy link', 'zh-CN': '复制链接' },
  pasteCode: {
    en: 'Or paste the code or address that it ends on',
    'zh-CN': '或粘贴浏览器最后显示的代码或网址',
  },
  continue: { en: 'Continue', 'zh-CN': '继续' },
  readMore: { en: 'Read more', 'zh-CN': '了解更多' },
  otherWay: { en: 'Sign in another way', 'zh-CN': '换一种方式登录' },
  'sign-in-denied': {
    en: 'The sign-in was declined on the provider’s page, so nothing was saved.',
    'zh-CN': '登录在服务商页面被拒绝，未保存任何内容。',
  },
  'sign-in-expired': {
    en: 'The sign-in took too long and has run out.',
    'zh-CN': '登录耗时过长，已经失效。',
  },
  'sign-in-busy': {
    en: 'Another sign-in is under way on this computer. Finish or close it first.',
    'zh-CN': '这台电脑上正在进行另一个登录，请先完成或关闭它。',
  },
  'sign-in-failed': {
    en: 'The sign-in did not work. If you pasted a code, check that you copied all of it.',
    'zh-CN': '登录未成功。如果粘贴了代码，请确认复制完整。',
  },
  'account-empty': {
    en: 'You are signed in, but this account offers no model. Check your plan on the provider’s website.',
    'zh-CN': '已登录，但此账户没有可用的模型。请在服务商网站查看你的套餐。',
  },
  localWay: { en: 'Use a model on this computer', 'zh-CN': '使用这台电脑上的模型' },
  localWayHint: {
    en: 'Finds Ollama, LM Studio and llama.cpp',
    'zh-CN': '查找 Ollama、LM Studio 和 llama.cpp',
  },
  looking: { en: 'Looking on this computer…', 'zh-CN': '正在这台电脑上查找…' },
  modelsIn: { en: 'Models in {name}', 'zh-CN': '{name} 中的模型' },
  noModelsIn: {
    en: '{name} is running but has no model to chat with. Download one there, then look again.',
    'zh-CN': '{name} 正在运行，但没有可对话的模型。请先在其中下载模型，然后重新查找。',
  },
  noneRunning: {
    en: 'No model server is running on this computer. Open Ollama, or start the server in LM Studio or llama.cpp, then look again.',
    'zh-CN':
      '这台电脑上没有正在运行的模型服务器。请打开 Ollama，或在 LM Studio、llama.cpp 中启动服务器，然后重新查找。',
  },
  lookAgain: { en: 'Look again', 'zh-CN': '重新查找' },
});
