import { translator } from './catalogue';

export const t = translator({
  updates: { en: 'Updates', 'zh-CN': '更新' },
  installed: { en: 'Pinyon {version}', 'zh-CN': 'Pinyon {version}' },
  check: { en: 'Check for updates', 'zh-CN': '检查更新' },
  automatic: { en: 'Get updates automatically', 'zh-CN': '自动获取更新' },
  automaticHint: { en: 'Pinyon restarts only when you say so.', 'zh-CN': '只有经你同意，Pinyon 才会重启。' },
  restart: { en: 'Restart to update', 'zh-CN': '重启以更新' },
  checking: { en: 'Checking…', 'zh-CN': '正在检查…' },
  current: { en: 'This is the newest version.', 'zh-CN': '已是最新版本。' },
  'check-failed': {
    en: 'The update server did not answer. Check your connection and try again.',
    'zh-CN': '更新服务器没有响应。请检查网络后重试。',
  },
  downloading: {
    en: 'Downloading version {version}: {percent}%',
    'zh-CN': '正在下载 {version} 版：{percent}%',
  },
  'download-failed': {
    en: 'Version {version} did not arrive whole, so it was not kept. Check again to retry.',
    'zh-CN': '{version} 版未能完整下载，已丢弃。请再次检查更新以重试。',
  },
  ready: { en: 'Version {version} is ready.', 'zh-CN': '{version} 版已就绪。' },
  'by-hand': {
    en: 'Version {version} is out. This copy cannot update itself: download it from where you got Pinyon.',
    'zh-CN': '{version} 版已发布。此副本无法自行更新，请从获取 Pinyon 的地方下载。',
  },
  stillWorking: {
    en: 'A chat is still working. Restart once it has finished.',
    'zh-CN': '有对话仍在工作。请等它完成后再重启。',
  },
  notInstalled: { en: 'The update was not installed', 'zh-CN': '更新未能安装' },
  notInstalledDetail: {
    en: 'Pinyon will open again as it was. You can try once more in Settings.',
    'zh-CN': 'Pinyon 将以原版本重新打开。你可以在设置中重试。',
  },
});
