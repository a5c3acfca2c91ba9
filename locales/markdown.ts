import { translator } from './catalogue';

export const t = translator({
  code: { en: 'Code', 'zh-CN': '代码' },
  copyCode: { en: 'Copy code', 'zh-CN': '复制代码' },
  copyTable: { en: 'Copy table', 'zh-CN': '复制表格' },
  taskDone: { en: 'Done', 'zh-CN': '已完成' },
  taskOpen: { en: 'Not done', 'zh-CN': '未完成' },
  diagram: { en: 'Diagram', 'zh-CN': '图表' },
  drawing: { en: 'Drawing the diagram…', 'zh-CN': '正在绘制图表…' },
  showSource: { en: 'Show as text', 'zh-CN': '显示为文本' },
  showDiagram: { en: 'Show the diagram', 'zh-CN': '显示图表' },
  diagramFailed: {
    en: 'This diagram could not be drawn, so here is its text. You can ask Pi to fix it.',
    'zh-CN': '无法绘制此图表，以下是它的文本。你可以请 Pi 修正。',
  },
  formulaFailed: {
    en: 'This formula could not be drawn, so it is shown as written.',
    'zh-CN': '无法绘制此公式，因此按原样显示。',
  },
  linkRefused: {
    en: 'This link was not opened. Only web and mail addresses can be.',
    'zh-CN': '未打开此链接。只能打开网页和邮件地址。',
  },
  picture: { en: 'Picture', 'zh-CN': '图片' },
  loadPicture: { en: 'Load picture from {host}', 'zh-CN': '从 {host} 加载图片' },
  loadingPicture: { en: 'Loading from {host}…', 'zh-CN': '正在从 {host} 加载…' },
  unreachable: { en: 'The picture could not be fetched.', 'zh-CN': '无法获取图片。' },
  tooLarge: { en: 'The picture is too large to show here.', 'zh-CN': '图片太大，无法在此显示。' },
  tooSlow: { en: 'The picture took too long to load.', 'zh-CN': '图片加载超时。' },
  notAPicture: {
    en: 'That address holds no picture that can be shown here.',
    'zh-CN': '该地址没有可在此显示的图片。',
  },
  openInBrowser: { en: 'Open in the browser', 'zh-CN': '在浏览器中打开' },
});
