import { translator } from './catalogue';

export const t = translator({
  // & marks the access key in the system's message box.
  yes: { en: '&Yes', 'zh-CN': '是(&Y)' },
  no: { en: '&No', 'zh-CN': '否(&N)' },
  ok: { en: 'OK', 'zh-CN': '确定' },
  decideLater: { en: 'Decide later', 'zh-CN': '稍后决定' },
  answer: { en: 'Answer', 'zh-CN': '回答' },
  yourAnswer: { en: 'Your answer', 'zh-CN': '你的回答' },
  choices: { en: 'Choices', 'zh-CN': '选项' },
  typeToFilter: { en: 'Type to narrow the list', 'zh-CN': '输入文字以筛选' },
  namedExtension: { en: 'The extension “{name}”', 'zh-CN': '扩展“{name}”' },
  someExtension: { en: 'An extension', 'zh-CN': '某个扩展' },
  pinyon: { en: 'Pinyon', 'zh-CN': 'Pinyon' },
  origin: { en: '{asker} is asking in the chat “{chat}”.', 'zh-CN': '{asker}正在对话“{chat}”中提问。' },
  closesIn: {
    en: 'Closes by itself in {seconds, plural, one {# second} other {# seconds}}.',
    'zh-CN': '将在 {seconds} 秒后自动关闭。',
  },
  needsYou: { en: '“{chat}” needs you', 'zh-CN': '“{chat}”需要你处理' },
  asks: { en: '{asker} asks: {title}', 'zh-CN': '{asker}提问：{title}' },
  waitingQuestion: { en: 'Waiting question', 'zh-CN': '待回答的问题' },
  isWaiting: { en: '{asker} is waiting for your answer', 'zh-CN': '{asker}正在等待你的回答' },
  moreWaiting: { en: '{count} more after this', 'zh-CN': '之后还有 {count} 个' },

  status: { en: 'Extension status', 'zh-CN': '扩展状态' },
  widget: { en: 'Extension panel {key}', 'zh-CN': '扩展面板 {key}' },
  notices: { en: 'Messages from extensions', 'zh-CN': '来自扩展的消息' },
  showChat: { en: 'Show chat', 'zh-CN': '查看对话' },

  'load-failed': {
    en: '{asker} could not be loaded. The chat works without it.',
    'zh-CN': '{asker}无法加载。对话仍可正常使用。',
  },
  failed: { en: '{asker} ran into an error.', 'zh-CN': '{asker}出错了。' },
  'terminal-only': {
    en: '{asker} tried to open a screen that works only in a terminal.',
    'zh-CN': '{asker}尝试打开一个只能在终端中使用的界面。',
  },
  diagnostic: { en: 'Pi found a problem in its set-up.', 'zh-CN': 'Pi 发现其配置存在问题。' },
  diagnosticIn: {
    en: 'Pi found a problem with the extension “{name}”.',
    'zh-CN': 'Pi 发现扩展“{name}”存在问题。',
  },
  switchOff: { en: 'Switch it off', 'zh-CN': '将其关闭' },
  switchedOff: { en: '“{name}” is switched off.', 'zh-CN': '已关闭“{name}”。' },
  undo: { en: 'Undo', 'zh-CN': '撤销' },

  extensions: { en: 'Extensions', 'zh-CN': '扩展' },
  reload: { en: 'Reload extensions and skills', 'zh-CN': '重新加载扩展和技能' },
  reloaded: { en: 'Extensions, skills and templates are up to date.', 'zh-CN': '扩展、技能和模板已是最新。' },
  reloadLater: {
    en: 'They will be reloaded when Pi has finished.',
    'zh-CN': '将在 Pi 完成当前工作后重新加载。',
  },

  trustTitle: { en: 'Trust the folder “{name}”?', 'zh-CN': '是否信任文件夹“{name}”？' },
  trustIntro: { en: '{folder} brings its own additions to Pi:', 'zh-CN': '{folder} 自带以下 Pi 附加内容：' },
  trustAdvice: {
    en: 'Trust it only if you know where it came from. If you don’t, you can still chat and work on its files; these additions stay off.',
    'zh-CN': '请仅在了解其来源时信任它。即使不信任，你仍可对话并处理其中的文件，只是这些附加内容不会启用。',
  },
  trust: { en: 'Trust folder', 'zh-CN': '信任文件夹' },
  distrust: { en: 'Don’t trust', 'zh-CN': '不信任' },
  'resource.extensions': { en: 'Programs that run on your computer', 'zh-CN': '会在你的电脑上运行的程序' },
  'resource.packages': { en: 'Programs to download and run', 'zh-CN': '会被下载并运行的程序' },
  'resource.servers': { en: 'Outside tools to start or connect to', 'zh-CN': '会被启动或连接的外部工具' },
  'resource.settings': { en: 'Settings that take the place of yours', 'zh-CN': '会取代你的设置的配置' },
  'resource.instructions': { en: 'Instructions that change how Pi behaves', 'zh-CN': '会改变 Pi 行为的指令' },
  'resource.skills': { en: 'Skills that Pi may follow', 'zh-CN': 'Pi 可能会使用的技能' },
  'resource.prompts': { en: 'Templates for messages', 'zh-CN': '消息模板' },
  'resource.themes': { en: 'Colours for Pi in a terminal', 'zh-CN': '终端中的 Pi 的配色' },
  resourceNames: { en: '{kind}: {names}', 'zh-CN': '{kind}：{names}' },
  andMore: { en: '{count} more', 'zh-CN': '另外 {count} 项' },

  folders: { en: 'Trusted folders', 'zh-CN': '受信任的文件夹' },
  foldersIntro: {
    en: 'A trusted folder may load its own extensions, skills and settings. An answer also covers the folders inside it, and Pi in a terminal.',
    'zh-CN': '受信任的文件夹可以加载自带的扩展、技能和设置。你的选择同样适用于其子文件夹以及终端中的 Pi。',
  },
  noFolders: {
    en: 'No folder has asked yet. Pinyon asks when one brings its own additions.',
    'zh-CN': '还没有文件夹请求信任。当文件夹自带附加内容时，Pinyon 会询问你。',
  },
  trusted: { en: 'Trusted', 'zh-CN': '已信任' },
  notTrusted: { en: 'Not trusted', 'zh-CN': '不信任' },
  revoke: { en: 'Stop trusting', 'zh-CN': '取消信任' },
  askAgain: { en: 'Ask again', 'zh-CN': '重新询问' },
});
