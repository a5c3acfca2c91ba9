import type { Body } from '../../../preload/contract/transcript';

export function pictureUrlsIn(body: Body | null | undefined): string[] {
  return body?.parts.flatMap((part) => (part.type === 'picture' ? part.url : [])) ?? [];
}
