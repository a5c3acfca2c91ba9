import { translator } from './catalogue';

export const t = translator({
  proxy: { en: 'Proxy address', 'zh-CN': '代理地址' },
  proxyHint: { en: 'Leave it empty to use the system’s proxy', 'zh-CN': '留空则使用系统代理' },
  example: { en: 'proxy.example.com:8080', 'zh-CN': 'proxy.example.com:8080' },
  save: { en: 'Save', 'zh-CN': '保存' },
  saved: {
    en: 'Saved. A chat that is working changes over when it has finished.',
    'zh-CN': '已保存。正在工作的对话会在完成后切换。',
  },
  notAProxy: {
    en: 'That is not a proxy address. It should look like proxy.example.com:8080.',
    'zh-CN': '这不是代理地址。地址应类似 proxy.example.com:8080。',
  },
  note: {
    en: 'Models on this computer are reached directly. Pi trusts the same certificates as the system.',
    'zh-CN': '这台电脑上的模型会直接连接。Pi 信任的证书与系统相同。',
  },
});
