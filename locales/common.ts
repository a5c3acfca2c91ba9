import { translator } from './catalogue';

export const t = translator({
  cancel: { en: 'Cancel', 'zh-CN': '取消' },
  close: { en: 'Close', 'zh-CN': '关闭' },
  dismiss: { en: 'Dismiss', 'zh-CN': '知道了' },
  details: { en: 'Details', 'zh-CN': '详细信息' },
  tryAgain: { en: 'Try again', 'zh-CN': '重试' },
  notices: { en: 'Notices', 'zh-CN': '通知' },
  nothingMatches: { en: 'Nothing matches. Try other words.', 'zh-CN': '没有匹配项，请换个词试试。' },
  typeForMore: {
    en: 'Type to find one of {count, number} more.',
    'zh-CN': '输入文字以查找其余 {count, number} 项。',
  },
  loading: { en: 'Loading…', 'zh-CN': '正在加载…' },
  cannotLoad: { en: 'This could not be loaded.', 'zh-CN': '无法加载此内容。' },
  cannotShow: { en: 'This part could not be shown.', 'zh-CN': '无法显示这部分内容。' },
  shownAsWritten: {
    en: 'This could not be drawn, so it is shown as written.',
    'zh-CN': '无法绘制此内容，因此按原样显示。',
  },
  didNotWork: { en: 'That did not work. Please try again.', 'zh-CN': '操作未能完成，请重试。' },
});
