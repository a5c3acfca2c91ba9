import { translator } from './catalogue';

export const t = translator({
  copy: { en: 'Copy', 'zh-CN': '复制' },
  copied: { en: 'Copied', 'zh-CN': '已复制' },
  changes: { en: 'Changes', 'zh-CN': '更改' },
  noChanges: { en: 'The text is the same.', 'zh-CN': '文字相同。' },
  onlyLineEndings: { en: 'Only the line endings differ.', 'zh-CN': '只有换行符不同。' },
  added: { en: 'Added: ', 'zh-CN': '新增：' },
  removed: { en: 'Removed: ', 'zh-CN': '删除：' },
  showMoreLines: {
    en: 'Show more ({count, plural, one {# line} other {# lines}} left)',
    'zh-CN': '显示更多（还有 {count, number} 行）',
  },
});
