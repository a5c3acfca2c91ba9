import http from 'node:http';
import type { Pi } from '../host';
import { globalSettings } from './catalogue';

/** Pi takes up the user's proxy when it starts, which a parked child has not. */
export function followProxy(pi: Pi): void {
  const proxy = globalSettings(pi).getGlobalSettings().httpProxy?.trim();
  http.setGlobalProxyFromEnv({ HTTP_PROXY: proxy, HTTPS_PROXY: proxy, ...process.env });
}
