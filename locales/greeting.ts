import { translator } from './catalogue';

export const t = translator({
  greeting: { en: 'What shall we work on?', 'zh-CN': '今天想做点什么？' },
  hint: {
    en: 'Pi answers questions, and works on your files for you.',
    'zh-CN': 'Pi 能回答问题，也能替你处理文件。',
  },
  look: { en: 'See what is in this folder', 'zh-CN': '看看文件夹里有什么' },
  lookMessage: {
    en: 'Look through this folder and tell me what is in it.',
    'zh-CN': '看看这个文件夹，告诉我里面有什么。',
  },
  write: { en: 'Draft a letter', 'zh-CN': '起草一封信' },
  writeMessage: {
    en: 'Help me draft a letter. First ask me who it is for and what it should say.',
    'zh-CN': '帮我起草一封信。先问我写给谁、要说什么。',
  },
  budget: { en: 'Make a budget', 'zh-CN': '做一份预算' },
  budgetMessage: {
    en: 'Make me a simple monthly budget that I can open as a spreadsheet.',
    'zh-CN': '帮我做一份简单的月度预算，要能用表格软件打开。',
  },
  explain: { en: 'Explain with a diagram', 'zh-CN': '用图解释' },
  explainMessage: {
    en: 'Explain how compound interest works, with a diagram.',
    'zh-CN': '用一张图解释复利是怎么回事。',
  },
});
