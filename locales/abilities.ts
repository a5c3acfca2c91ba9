import { translator } from './catalogue';

const catalogue = {
  tools: { en: 'Tools', 'zh-CN': '工具' },
  servers: { en: 'MCP servers', 'zh-CN': 'MCP 服务器' },
  packages: { en: 'Packages', 'zh-CN': '软件包' },
  library: { en: 'Skills and templates', 'zh-CN': '技能与模板' },
  instructions: { en: 'Instructions', 'zh-CN': '指令' },
  showBriefing: { en: 'See what the model is given', 'zh-CN': '查看模型收到的内容' },
  toolsButton: { en: 'Tools: {preset}', 'zh-CN': '工具：{preset}' },
  'preset.usual': { en: 'Usual tools', 'zh-CN': '常用工具' },
  'preset.read-only': { en: 'Read only', 'zh-CN': '只读' },
  'preset.just-chat': { en: 'Just chat', 'zh-CN': '仅对话' },
  'about.usual': {
    en: 'Pi can read, write and run commands.',
    'zh-CN': 'Pi 可以读取、写入和运行命令。',
  },
  'about.read-only': {
    en: 'Pi can look, but not change anything.',
    'zh-CN': 'Pi 可以查看，但不能更改任何内容。',
  },
  'about.just-chat': { en: 'Pi answers from the chat alone.', 'zh-CN': 'Pi 只根据对话内容回答。' },
  scope: { en: 'Where this applies', 'zh-CN': '适用范围' },
  thisChat: { en: 'This chat', 'zh-CN': '当前对话' },
  byDefault: { en: 'By default', 'zh-CN': '默认' },
  presets: { en: 'Presets', 'zh-CN': '预设' },
  ownChoice: { en: 'This chat has its own choice of tools.', 'zh-CN': '当前对话使用单独的工具设置。' },
  useDefault: { en: 'Use the default', 'zh-CN': '改用默认设置' },
  toolsFrom: {
    en: '{source} · {count, plural, one {# tool} other {# tools}}',
    'zh-CN': '{source} · {count} 个工具',
  },
  tool_read: { en: 'Read files', 'zh-CN': '读取文件' },
  about_read: {
    en: 'Text, pictures, PDFs and Office documents.',
    'zh-CN': '文本、图片、PDF 和 Office 文档。',
  },
  tool_write: { en: 'Write files', 'zh-CN': '写入文件' },
  about_write: { en: 'Makes new files and replaces whole ones.', 'zh-CN': '创建新文件或替换整个文件。' },
  tool_edit: { en: 'Edit files', 'zh-CN': '编辑文件' },
  about_edit: { en: 'Changes part of a file.', 'zh-CN': '修改文件的一部分。' },
  tool_bash: { en: 'Run commands', 'zh-CN': '运行命令' },
  about_bash: {
    en: 'Starts programs on this computer, which can read and change files too.',
    'zh-CN': '在这台电脑上运行程序，这些程序也能读取和更改文件。',
  },
  tool_powershell: { en: 'Run PowerShell commands', 'zh-CN': '运行 PowerShell 命令' },
  about_powershell: {
    en: 'Starts programs on this computer through PowerShell.',
    'zh-CN': '通过 PowerShell 在这台电脑上运行程序。',
  },
  tool_ls: { en: 'List folders', 'zh-CN': '列出文件夹' },
  about_ls: { en: 'Sees what a folder holds.', 'zh-CN': '查看文件夹中有什么。' },
  tool_find: { en: 'Find files', 'zh-CN': '查找文件' },
  about_find: { en: 'Looks for files by name.', 'zh-CN': '按名称查找文件。' },
  tool_grep: { en: 'Search in files', 'zh-CN': '搜索文件内容' },
  about_grep: { en: 'Looks for words inside files.', 'zh-CN': '在文件中查找文字。' },
  tool_write_document: { en: 'Write Word and PDF files', 'zh-CN': '撰写 Word 和 PDF 文件' },
  about_write_document: {
    en: 'Letters and reports, with tables and pictures.',
    'zh-CN': '信件和报告，可含表格和图片。',
  },
  tool_write_spreadsheet: { en: 'Write spreadsheets', 'zh-CN': '创建电子表格' },
  about_write_spreadsheet: {
    en: 'Excel files with formulas, and CSV files.',
    'zh-CN': '带公式的 Excel 文件，以及 CSV 文件。',
  },
  tool_edit_document: { en: 'Edit Word files', 'zh-CN': '编辑 Word 文件' },
  about_edit_document: {
    en: 'Changes the text and keeps the rest as it was.',
    'zh-CN': '修改文字，其余内容保持不变。',
  },
  tool_edit_spreadsheet: { en: 'Edit Excel files', 'zh-CN': '编辑 Excel 文件' },
  about_edit_spreadsheet: {
    en: 'Changes cells and keeps the rest as it was.',
    'zh-CN': '修改单元格，其余内容保持不变。',
  },
  tool_convert_pictures: { en: 'Convert pictures', 'zh-CN': '转换图片' },
  about_convert_pictures: {
    en: 'Shrinks, turns and converts one picture or a whole folder.',
    'zh-CN': '缩小、旋转和转换单张图片或整个文件夹。',
  },
  tool_web_fetch: { en: 'Read web pages', 'zh-CN': '读取网页' },
  about_web_fetch: {
    en: 'Pages and online PDFs. A site that you did not name asks first.',
    'zh-CN': '网页和在线 PDF。访问你未提及的网站前会先询问。',
  },
  tool_web_search: { en: 'Search the web', 'zh-CN': '搜索网络' },
  about_web_search: {
    en: 'Works once you have chosen a service under Web search.',
    'zh-CN': '在“网络搜索”中选择服务后即可使用。',
  },
  tool_codemode: { en: 'Combine tools (codemode)', 'zh-CN': '组合工具（codemode）' },
  about_codemode: {
    en: 'Does many steps in one script, with only the tools that are on.',
    'zh-CN': '用一段脚本完成多个步骤，只使用已开启的工具。',
  },
  tool_tool_search: { en: 'Tool search', 'zh-CN': '工具搜索' },
  about_tool_search: {
    en: 'Loads a server’s tools when they are needed.',
    'zh-CN': '在需要时加载服务器的工具。',
  },
  briefing: { en: 'What the model is given', 'zh-CN': '模型收到的内容' },
  briefingSent: {
    en: 'As it was sent with the last message in this chat.',
    'zh-CN': '与当前对话上一条消息一起发送的内容。',
  },
  briefingAhead: {
    en: 'For your next message. Extensions and MCP servers may add to it when you send.',
    'zh-CN': '将随下一条消息发送。发送时，扩展和 MCP 服务器可能会补充内容。',
  },
  systemPrompt: { en: 'System prompt', 'zh-CN': '系统提示词' },
  activeTools: { en: 'Active tools', 'zh-CN': '已启用的工具' },
  noTools: { en: 'None. The model can only talk.', 'zh-CN': '没有。模型只能对话。' },
  serversIntro: {
    en: 'An MCP server gives Pi tools for another app or service, such as a calendar or a database.',
    'zh-CN': 'MCP 服务器为 Pi 提供其他应用或服务（如日历、数据库）的工具。',
  },
  needAttention: {
    en: 'An MCP server is not connected, so Pi lacks its tools.',
    'zh-CN': '有 MCP 服务器未连接，Pi 无法使用它的工具。',
  },
  showServers: { en: 'Show servers', 'zh-CN': '查看服务器' },
  noServers: {
    en: 'No servers yet. Copy one’s set-up from its website, then add it here.',
    'zh-CN': '还没有服务器。请从其网站复制配置，再添加到这里。',
  },
  addServer: { en: 'Add a server', 'zh-CN': '添加服务器' },
  checkAgain: { en: 'Check again', 'zh-CN': '重新检查' },
  checking: { en: 'Connecting…', 'zh-CN': '正在连接…' },
  connected: { en: 'Connected', 'zh-CN': '已连接' },
  'needs-sign-in': { en: 'Needs sign-in', 'zh-CN': '需要登录' },
  failed: { en: 'Could not connect', 'zh-CN': '无法连接' },
  off: { en: 'Off', 'zh-CN': '已关闭' },
  toolCount: { en: '{count, plural, one {# tool} other {# tools}}', 'zh-CN': '{count} 个工具' },
  missingProgram: {
    en: 'It needs “{program}”, which is not on this computer. Install that, or use the server’s web address if it has one.',
    'zh-CN': '它需要“{program}”，但这台电脑上没有。请先安装，或改用该服务器的网址（如有）。',
  },
  serverFailed: {
    en: 'Edit it to check its command or address and its keys.',
    'zh-CN': '请编辑它，检查命令或网址以及密钥。',
  },
  signIn: { en: 'Sign in', 'zh-CN': '登录' },
  signOut: { en: 'Sign out', 'zh-CN': '退出登录' },
  openAgain: { en: 'Open the page again', 'zh-CN': '重新打开页面' },
  snippet: { en: 'Paste from the server’s instructions', 'zh-CN': '粘贴服务器说明中的配置' },
  snippetHint: {
    en: 'A snippet for any app, a command or a web address. It fills in the form below.',
    'zh-CN': '任何应用的配置片段、命令或网址均可，下方表单会自动填好。',
  },
  snippetUnread: {
    en: 'No server was found in this. Copy the whole snippet, or fill in the form.',
    'zh-CN': '其中没有找到服务器。请复制完整的片段，或填写表单。',
  },
  name: { en: 'Name', 'zh-CN': '名称' },
  start: { en: 'Command or web address', 'zh-CN': '命令或网址' },
  variables: { en: 'Keys and settings', 'zh-CN': '密钥和设置' },
  headers: { en: 'Headers', 'zh-CN': '请求头' },
  savedValuesHint: {
    en: 'One on each line, as NAME=value. Dots stand for a saved value: leave them to keep it, or type over them.',
    'zh-CN': '每行一项，格式为 名称=值。圆点代表已保存的值：不改动即保留，也可以输入新值替换。',
  },
  valuesHint: {
    en: 'Optional. One on each line, as NAME=value.',
    'zh-CN': '可选。每行一项，格式为 名称=值。',
  },
  serverWarning: {
    en: 'A server that starts with a command runs on this computer and can do all that you can. Add only those you trust.',
    'zh-CN': '以命令启动的服务器在这台电脑上运行，拥有与你相同的权限。请只添加你信任的服务器。',
  },
  add: { en: 'Add', 'zh-CN': '添加' },
  packagesIntro: {
    en: 'A package brings extensions, skills and templates that someone has made for Pi.',
    'zh-CN': '软件包提供他人为 Pi 制作的扩展、技能和模板。',
  },
  packageWarning: {
    en: 'Packages run code on this computer, from the moment they install, and can do all that you can. Install only those you trust.',
    'zh-CN': '软件包从安装时起就会在这台电脑上运行代码，拥有与你相同的权限。请只安装你信任的软件包。',
  },
  packageField: { en: 'Package name, git address or folder', 'zh-CN': '软件包名称、git 地址或文件夹' },
  chooseFolder: { en: 'Choose a folder', 'zh-CN': '选择文件夹' },
  browse: { en: 'Browse packages', 'zh-CN': '浏览软件包' },
  install: { en: 'Install', 'zh-CN': '安装' },
  update: { en: 'Update', 'zh-CN': '更新' },
  notInstalled: { en: 'Not installed', 'zh-CN': '尚未安装' },
  noPackages: {
    en: 'No packages yet. Browse for one, then enter its name above.',
    'zh-CN': '还没有软件包。请先浏览，再在上方输入其名称。',
  },
  'doing.install': { en: 'Installing {name}…', 'zh-CN': '正在安装 {name}…' },
  'doing.update': { en: 'Updating {name}…', 'zh-CN': '正在更新 {name}…' },
  'doing.removePackage': { en: 'Removing {name}…', 'zh-CN': '正在移除 {name}…' },
  'doing.removeServer': { en: 'Removing {name}…', 'zh-CN': '正在移除 {name}…' },
  'doing.signIn': {
    en: 'Finish signing in to {name} in your browser.',
    'zh-CN': '请在浏览器中完成 {name} 的登录。',
  },
  'doing.signOut': { en: 'Signing out of {name}…', 'zh-CN': '正在退出 {name}…' },
  downloads: {
    en: '{count, plural, one {# part} other {# parts}} downloaded',
    'zh-CN': '已下载 {count} 个组件',
  },
  'done.install': { en: '{name} is installed and ready to use.', 'zh-CN': '{name} 已安装，可以使用了。' },
  'done.update': { en: '{name} is up to date.', 'zh-CN': '{name} 已是最新版本。' },
  named: { en: '{action} {name}', 'zh-CN': '{action} {name}' },
  remove: { en: 'Remove', 'zh-CN': '移除' },
  removeAsk: { en: 'Remove “{name}”?', 'zh-CN': '要移除“{name}”吗？' },
  removeServerNote: {
    en: 'Its settings, keys and sign-in go with it. To keep them, switch it off instead.',
    'zh-CN': '它的设置、密钥和登录状态会一并删除。如需保留，请改为关闭。',
  },
  removePackageNote: {
    en: 'What it brings will be gone from every chat. A folder of your own stays where it is.',
    'zh-CN': '它提供的功能会从所有对话中消失。你自己的文件夹会保留在原处。',
  },
  removeWritingNote: { en: 'It goes to the trash.', 'zh-CN': '它会被移到回收站。' },
  skills: { en: 'Skills', 'zh-CN': '技能' },
  skillsIntro: {
    en: 'Know-how that Pi reads when a task calls for it.',
    'zh-CN': 'Pi 在任务需要时查阅的操作指南。',
  },
  prompts: { en: 'Templates', 'zh-CN': '模板' },
  promptsIntro: {
    en: 'Messages that you use again by typing / and their name.',
    'zh-CN': '输入 / 加名称即可重复使用的消息。',
  },
  'none.skills': {
    en: 'No skills yet. Write one for a job that you often give Pi.',
    'zh-CN': '还没有技能。可以为经常交给 Pi 的任务编写一个。',
  },
  'none.prompts': {
    en: 'No templates yet. Write one for a message that you often send.',
    'zh-CN': '还没有模板。可以为经常发送的消息编写一个。',
  },
  'none.extensions': {
    en: 'No extensions yet. Packages can bring them.',
    'zh-CN': '还没有扩展。可以通过软件包安装。',
  },
  extensionsIntro: {
    en: 'Programs that add tools and commands to Pi. A change applies to open chats too.',
    'zh-CN': '为 Pi 添加工具和命令的程序。更改也会应用到已打开的对话。',
  },
  'new.skills': { en: 'Write a skill', 'zh-CN': '编写技能' },
  'new.prompts': { en: 'Write a template', 'zh-CN': '编写模板' },
  'description.skills': { en: 'When to use it', 'zh-CN': '何时使用' },
  'description.prompts': { en: 'Description', 'zh-CN': '说明' },
  'text.skills': { en: 'What Pi should do', 'zh-CN': 'Pi 应该怎么做' },
  'text.prompts': { en: 'Message', 'zh-CN': '消息' },
  'text.instructions': { en: 'Instructions', 'zh-CN': '指令' },
  'hint.skills': {
    en: 'Write the steps as you would for a new colleague.',
    'zh-CN': '像给新同事交代工作那样写下步骤。',
  },
  'hint.prompts': {
    en: '$ARGUMENTS stands for whatever you type after the name.',
    'zh-CN': '$ARGUMENTS 代表你在名称后输入的内容。',
  },
  'hint.instructions': {
    en: 'For example: Answer briefly, and use metric units.',
    'zh-CN': '例如：回答要简短，使用公制单位。',
  },
  badWritingName: {
    en: 'Use letters or numbers in the name. A skill’s name needs Latin letters.',
    'zh-CN': '名称中请使用文字或数字。技能名称需使用拉丁字母。',
  },
  'origin.user': { en: 'Personal', 'zh-CN': '个人' },
  'origin.project': { en: 'This folder', 'zh-CN': '当前文件夹' },
  fromPackage: { en: 'From {name}', 'zh-CN': '来自 {name}' },
  packageOff: { en: 'From {name}, which is off', 'zh-CN': '来自 {name}（已关闭）' },
  edit: { en: 'Edit', 'zh-CN': '编辑' },
  save: { en: 'Save', 'zh-CN': '保存' },
  discardAsk: { en: 'You have changes that are not saved.', 'zh-CN': '有尚未保存的更改。' },
  discard: { en: 'Discard them', 'zh-CN': '放弃更改' },
  saveAnyway: { en: 'Replace it with mine', 'zh-CN': '用我的版本替换' },
  instructionsIntro: {
    en: 'Pi reads these before every answer.',
    'zh-CN': 'Pi 每次回答前都会阅读这些指令。',
  },
  'instructions.user': { en: 'Personal instructions', 'zh-CN': '个人指令' },
  'instructions.project': { en: 'Instructions for this folder', 'zh-CN': '当前文件夹的指令' },
  nothingWritten: { en: 'Nothing written yet.', 'zh-CN': '还没有内容。' },
  'name-taken': {
    en: 'There is already one named “{details}”. Choose another name.',
    'zh-CN': '已经有名为“{details}”的项目，请换一个名称。',
  },
  'changed-meanwhile': {
    en: 'Something else changed this file while you were writing, so your text is not saved yet.',
    'zh-CN': '你编辑期间此文件被其他程序更改，你的内容尚未保存。',
  },
  'no-such-package': {
    en: 'No such package was found. Check how it is spelled.',
    'zh-CN': '没有找到这个软件包，请检查拼写。',
  },
  'no-git': {
    en: 'This address needs Git, which is not on this computer. Use the package’s npm name, or download it and choose its folder.',
    'zh-CN': '这个地址需要 Git，但这台电脑上没有。请改用软件包的 npm 名称，或下载后选择其文件夹。',
  },
  'private-repository': {
    en: 'This repository is private or does not exist. Check the address, or download it in your browser and choose its folder.',
    'zh-CN': '这个仓库是私有的或不存在。请检查地址，或在浏览器中下载后选择其文件夹。',
  },
  'server-changed': {
    en: 'Something else changed this server meanwhile. Cancel, then edit it again.',
    'zh-CN': '此服务器已被其他程序更改。请取消后重新编辑。',
  },
  'no-network': {
    en: 'The package could not be downloaded. Check your connection and try again.',
    'zh-CN': '无法下载软件包。请检查网络后重试。',
  },
  'install-failed': {
    en: 'The package could not be changed. Try again, or pass the details to its author.',
    'zh-CN': '无法更改软件包。请重试，或把详细信息发给它的作者。',
  },
  'sign-in-failed': { en: 'Signing in did not finish. Try again.', 'zh-CN': '登录未完成，请重试。' },
  'bad-name': {
    en: 'Give the server a name of Latin letters, numbers and hyphens.',
    'zh-CN': '请用拉丁字母、数字和连字符为服务器命名。',
  },
  'no-start': {
    en: 'Enter the command or web address of “{details}”.',
    'zh-CN': '请输入“{details}”的命令或网址。',
  },
  'bad-value': { en: 'Write “{details}” as NAME=value.', 'zh-CN': '请把“{details}”写成 名称=值 的形式。' },
  placeholder: {
    en: 'Put your own value in place of {details}.',
    'zh-CN': '请把 {details} 换成你自己的值。',
  },
  'old-transport': {
    en: 'Pi cannot use this older kind of address (SSE). Most servers have another that ends in /mcp.',
    'zh-CN': 'Pi 不支持这种旧式地址（SSE）。大多数服务器还有一个以 /mcp 结尾的地址。',
  },
};

export const t = translator(catalogue);

/** Our own words for one of Pi's or Pinyon's tools, if there are any. */
export function toolWords(kind: 'tool' | 'about', name: string): string | undefined {
  const id = `${kind}_${name}`;
  return id in catalogue ? t(id as keyof typeof catalogue) : undefined;
}
