import { LIMITS, MEGABYTE, type Refusal } from '../preload/contract/attachment-limits';
import { translator } from './catalogue';

const t = translator<Refusal>({
  missing: {
    en: '{name} is no longer there. It may have been moved or deleted.',
    'zh-CN': '找不到 {name}，它可能已被移动或删除。',
  },
  noAccess: {
    en: '{name} could not be read. Check that you may open it and that no other program is using it.',
    'zh-CN': '无法读取 {name}。请确认你有权打开它，且没有其他程序正在占用。',
  },
  notDownloaded: {
    en: '{name} could not be fetched from the web. Copy or save the picture, then add it.',
    'zh-CN': '无法从网上获取 {name}。请先复制或保存图片，再添加。',
  },
  empty: {
    en: '{name} is empty. Check that it was saved or downloaded in full.',
    'zh-CN': '{name} 是空的。请确认它已完整保存或下载。',
  },
  damaged: {
    en: '{name} is damaged or incomplete, so it could not be read. Save or download it again.',
    'zh-CN': '{name} 已损坏或不完整，无法读取。请重新保存或下载。',
  },
  unreadable: {
    en: '{name} is damaged or incomplete, or saved in a way that Pinyon cannot read. Download it again, or open it and save a new copy.',
    'zh-CN': '{name} 已损坏、不完整，或其保存方式 Pinyon 无法读取。请重新下载，或打开它并另存一份。',
  },
  misnamed: {
    en: '{name} holds text or a web page, not what its name says. Download it again, or change the ending of its name to .txt.',
    'zh-CN': '{name} 的内容是文本或网页，与文件名不符。请重新下载，或将扩展名改为 .txt。',
  },
  password: {
    en: '{name} is protected by a password. Open it and save a copy without one.',
    'zh-CN': '{name} 设有密码。请打开它并另存一份没有密码的副本。',
  },
  tooLarge: {
    en: '{name} is too large: the limit is {fileMegabytes} MB. Save a smaller copy or a part of it.',
    'zh-CN': '{name} 太大，上限为 {fileMegabytes} MB。请另存较小的副本或其中一部分。',
  },
  tooManyPixels: {
    en: '{name} is too large: the limit is {megapixels} megapixels. Save a smaller copy.',
    'zh-CN': '{name} 太大，上限为 {megapixels} 百万像素。请另存较小的副本。',
  },
  tooManyPages: {
    en: '{name} has more than {pages} pages, the limit for a TIFF. Save it as a PDF.',
    'zh-CN': '{name} 超过了 TIFF 的 {pages} 页上限。请另存为 PDF。',
  },
  unpacksTooLarge: {
    en: '{name} is too large once unpacked: the limit is {unpackedMegabytes} MB. Save a part of it.',
    'zh-CN': '{name} 解压后太大，上限为 {unpackedMegabytes} MB。请另存其中一部分。',
  },
  tooDemanding: {
    en: '{name} needed too much time or memory to read. Save a smaller copy or a part of it.',
    'zh-CN': '读取 {name} 所需的时间或内存过多。请另存较小的副本或其中一部分。',
  },
  adobeOnly: {
    en: '{name} is a form or a bundle of files that only Adobe’s reader shows. Open it there, and print it to a new PDF.',
    'zh-CN': '{name} 是只有 Adobe 阅读器才能显示的表单或文件包。请在其中打开，并打印为新的 PDF。',
  },
  oldWord: {
    en: '{name} is in Word’s old format. In Word, choose File › Save As, and save it as .docx or PDF.',
    'zh-CN': '{name} 是旧版 Word 格式。请在 Word 中选择“文件 › 另存为”，保存为 .docx 或 PDF。',
  },
  oldPowerPoint: {
    en: '{name} is in PowerPoint’s old format. In PowerPoint, choose File › Save As, and save it as .pptx or PDF.',
    'zh-CN': '{name} 是旧版 PowerPoint 格式。请在 PowerPoint 中选择“文件 › 另存为”，保存为 .pptx 或 PDF。',
  },
  applePages: {
    en: '{name} is a Pages file. In Pages, choose File › Export To, and save it as Word or PDF.',
    'zh-CN': '{name} 是 Pages 文稿。请在 Pages 中选择“文件 › 导出为”，保存为 Word 或 PDF。',
  },
  appleNumbers: {
    en: '{name} is a Numbers file. In Numbers, choose File › Export To, and save it as Excel or CSV.',
    'zh-CN': '{name} 是 Numbers 表格。请在 Numbers 中选择“文件 › 导出为”，保存为 Excel 或 CSV。',
  },
  appleKeynote: {
    en: '{name} is a Keynote file. In Keynote, choose File › Export To, and save it as PowerPoint or PDF.',
    'zh-CN': '{name} 是 Keynote 演示文稿。请在 Keynote 中选择“文件 › 导出为”，保存为 PowerPoint 或 PDF。',
  },
});

export function explainRefusal(refusal: Refusal, name: string): string {
  return t(refusal, {
    name,
    fileMegabytes: LIMITS.fileBytes / MEGABYTE,
    unpackedMegabytes: LIMITS.unpackedBytes / MEGABYTE,
    megapixels: LIMITS.pixels / 1e6,
    pages: LIMITS.pages,
  });
}
