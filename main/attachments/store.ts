import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, statSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Attachment } from '../../preload/contract/attachment';
import type { Bytes, Size } from '../../preload/contract/converter';
import type { ImageContent } from '../../rpc-bridge/protocol/messages';
import { writeWhole } from '../../rpc-bridge/write-whole';

const TEXT = 'text.txt';
const ORIGINAL = 'original';
const TEMPORARY = 'temporary';

export interface Prepared extends Pick<
  Attachment,
  'kind' | 'name' | 'location' | 'long' | 'guessed' | 'markable' | 'fromHistory'
> {
  text: string;
  pictures: (Size & { bytes: Uint8Array; mimeType: string })[];
  /** The bytes that it was made from, where no file of the user's holds them. */
  original?: Uint8Array;
  /** It has no place on disk, so it gets one among Pinyon's own files when it is sent. */
  needsPlace?: boolean;
}

export const mimeTypeOf = (file: string): string => (file.endsWith('.png') ? 'image/png' : 'image/jpeg');

function safeFileName(name: string): string {
  return name.replace(/[\p{Cc}/\\:*?"<>|]|^\.+/gu, '_').slice(-80) || 'file';
}

/**
 * `drafts/<id>` holds what was prepared, until Pi has the message. `sent/<id>` holds what was pasted
 * rather than picked from disk, as long as its chat, because the chat tells the model where it is.
 */
export class AttachmentStore {
  constructor(readonly root: string) {}

  fileOf(id: string, file: string): string {
    return path.join(this.root, 'drafts', id, file);
  }

  async save({ text, pictures, original, needsPlace, ...fields }: Prepared): Promise<Attachment> {
    const id = randomUUID();
    const write = (file: string, data: string | Uint8Array): Promise<void> =>
      writeWhole(this.fileOf(id, file), data, { mode: 0o600, fsyncWait: false });
    await fs.mkdir(this.fileOf(id, ''), { recursive: true, mode: 0o700 });
    const [stored] = await Promise.all([
      Promise.all(
        pictures.map(async ({ bytes, mimeType, width, height }, index) => {
          const file = `${index + 1}.${mimeType === 'image/png' ? 'png' : 'jpg'}`;
          await write(file, bytes);
          return { file, width, height };
        }),
      ),
      write(TEXT, text),
      original && write(ORIGINAL, original),
    ]);
    const location = needsPlace
      ? path.join(this.#sentFolder(id), safeFileName(fields.name))
      : fields.location;
    return { ...fields, id, location, textBytes: Buffer.byteLength(text), pictures: stored };
  }

  text({ id }: Attachment): Promise<string> {
    return fs.readFile(this.fileOf(id, TEXT), 'utf8');
  }

  images({ id, pictures }: Attachment): Promise<ImageContent[]> {
    return Promise.all(
      pictures.map(async ({ file }) => ({
        type: 'image' as const,
        data: await fs.readFile(this.fileOf(id, file), 'base64'),
        mimeType: mimeTypeOf(file),
      })),
    );
  }

  original({ id }: Attachment): Promise<Bytes | undefined> {
    return fs.readFile(this.fileOf(id, ORIGINAL)).catch(() => undefined);
  }

  /** Whether this is a place that `givePlace` gave, rather than a file of the user's. */
  holds(location: string): boolean {
    return path.dirname(path.dirname(location)) === path.join(this.root, 'sent');
  }

  /** Puts the file where the model is about to be told that it is. */
  async givePlace({ id, location }: Attachment): Promise<void> {
    if (!location || path.dirname(location) !== this.#sentFolder(id)) return;
    await fs.mkdir(this.#sentFolder(id), { recursive: true, mode: 0o700 });
    const original = await fs.readFile(this.fileOf(id, ORIGINAL));
    await writeWhole(location, original, { mode: 0o600 });
  }

  /** It belongs to a temporary chat, so its place goes when it is discarded, even after a crash. */
  async markTemporary({ id }: Attachment): Promise<void> {
    await fs.writeFile(this.fileOf(id, TEMPORARY), '');
  }

  /** Done before it returns, since the app may be quitting. */
  discard(id: string): void {
    if (existsSync(this.fileOf(id, TEMPORARY)))
      rmSync(this.#sentFolder(id), { recursive: true, force: true });
    rmSync(this.fileOf(id, ''), { recursive: true, force: true });
  }

  /** Call before anything new is prepared. What was prepared by `unknownUntil` may belong to an unread draft. */
  async keepOnly(ids: Set<string>, unknownUntil: number): Promise<void> {
    const mayBeWanted = (id: string): boolean =>
      statSync(this.fileOf(id, '')).mtimeMs <= unknownUntil && !existsSync(this.fileOf(id, TEMPORARY));
    const present = await fs.readdir(path.join(this.root, 'drafts')).catch(() => []);
    for (const id of present) if (!ids.has(id) && !mayBeWanted(id)) this.discard(id);
  }

  #sentFolder(id: string): string {
    return path.join(this.root, 'sent', id);
  }
}
