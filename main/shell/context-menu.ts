import {
  clipboard,
  Menu,
  type BrowserWindow,
  type ContextMenuParams,
  type MenuItemConstructorOptions as Item,
  type WebContents,
} from 'electron';
import { t } from '../../locales/shell';
import { editItems } from './app-menu';
import { fetchDictionary, lacksDictionary } from './spelling';

export function addContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_, params) => {
    const items = itemsFor(window.webContents, params);
    // Otherwise it opens at the pointer, wherever that was left.
    const place = params.menuSourceType === 'keyboard' ? { x: params.x, y: params.y } : {};
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window, ...place });
  });
}

function itemsFor(page: WebContents, params: ContextMenuParams): Item[] {
  if (params.isEditable) return [...spellingItems(page, params), ...editItems(params.editFlags)];
  const items: Item[] = [];
  if (params.selectionText) items.push({ role: 'copy', label: t('copy') });
  if (params.linkURL)
    items.push({ label: t('copyLink'), click: () => void clipboard.writeText(params.linkURL) });
  if (params.hasImageContents) {
    items.push({ label: t('copyPicture'), click: () => page.copyImageAt(params.x, params.y) });
  }
  return items;
}

function spellingItems(
  page: WebContents,
  { misspelledWord, dictionarySuggestions }: ContextMenuParams,
): Item[] {
  if (lacksDictionary(page.session))
    return [{ label: t('getDictionary'), click: () => fetchDictionary(page.session) }, { type: 'separator' }];
  if (!misspelledWord) return [];
  return [
    ...dictionarySuggestions.map((word) => ({ label: word, click: () => page.replaceMisspelling(word) })),
    { label: t('learnWord'), click: () => void page.session.addWordToSpellCheckerDictionary(misspelledWord) },
    { type: 'separator' },
  ];
}
