import { resolve } from 'node:path';
import { currentLocale } from '../../locales/catalogue';
import { t } from '../../locales/chat-files';
import type { ExportFormat, Extent } from '../../preload/contract/library';
import { writeWhole } from '../../rpc-bridge/write-whole';
import { fileNameFor } from '../common/text';
import { choosePaths, chooseWhereToSave } from '../shell/file-dialogs';
import { printToPdf } from '../shell/print-pdf';
import { extensionsAllow } from './extensions-allow';
import type { Parts } from './parts';

const EXTENSIONS: Record<ExportFormat, string> = { markdown: 'md', html: 'html', pdf: 'pdf', jsonl: 'jsonl' };

export async function exportChat(
  { window, library }: Parts,
  { file, format, extent }: { file: string; format: ExportFormat; extent: Extent },
): Promise<string | null> {
  const condition = await library.condition({ file });
  if (typeof condition === 'string') throw new Error(t('unreadable'));
  const extension = EXTENSIONS[format];
  const name = `${fileNameFor(condition.title) || t('untitled')}.${extension}`;
  const filePath = await chooseWhereToSave(window, name, {
    filters: [{ name: t(format), extensions: [extension] }],
  });
  if (!filePath) return null;
  if (resolve(filePath) === file) throw new Error(t('ownFile'));

  const request = { file, extent, locale: currentLocale() };
  if (format === 'pdf')
    await writeWhole(
      filePath,
      await printToPdf((target) => library.export({ ...request, target, format: 'html' })),
    );
  else await library.export({ ...request, target: filePath, format });
  return filePath;
}

/** The chat is copied in among Pi's own. It may come from anyone, so the folder that it names counts for nothing. */
export async function importChat(
  { window, library, chats }: Parts,
  given: string | undefined,
): Promise<'imported' | 'cancelled' | 'declined' | 'not-a-chat'> {
  const filters = [{ name: t('jsonl'), extensions: [EXTENSIONS.jsonl] }];
  const file = given ?? (await choosePaths(window, { filters, properties: ['openFile'] }))[0];
  if (!file) return 'cancelled';
  if (typeof (await library.entryIds({ file, from: 0 })) === 'string') return 'not-a-chat';
  const { shown } = chats;
  const departure = { type: 'session_before_switch', reason: 'resume', targetSessionFile: file } as const;
  if (shown && !shown.state.blank && !(await extensionsAllow(library, shown, departure))) return 'declined';
  const cwd = chats.usualFolder;
  // Otherwise the imported chat would report its folder as gone.
  chats.makeUsualFolder();
  const imported = await library.import({ file, cwd });
  if (!imported) return 'not-a-chat';
  const chat = chats.open(imported.file, cwd);
  chat.set({ fileNews: { kind: 'imported', lost: imported.lost } });
  chats.show(chat);
  return 'imported';
}
