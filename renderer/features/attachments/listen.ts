import { t } from '../../../locales/attachments';
import { onShownChat, shownChat } from '../../app/chat-store';
import { appendToDraft, COMPOSER_ID, focusComposer } from '../../app/draft-store';
import { isDropTaken } from '../../app/features';
import { attachmentsApi } from './api';
import { useOverlay } from './overlay-store';
import { arrivalOf, draggedPicture, pastedText, type Arrival } from './tray/arrivals';
import { attach, report } from './tray/tray-store';

const LONG_PASTE_CHARACTERS = 5000;

const isField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('input, textarea');
const isCovered = (): boolean => document.querySelector('dialog:modal') !== null;
/** On Linux without a UTF-8 locale, Chromium takes files whose names are not ASCII out of a drag. */
const isEmptied = (data: DataTransfer): boolean => data.types.length === 0;
const carriesFiles = ({ dataTransfer: data }: DragEvent): boolean =>
  data !== null &&
  (isEmptied(data) || data.types.some((type) => type === 'Files' || type === 'text/uri-list'));

async function takeFiles(chatId: string, files: File[]): Promise<void> {
  const taken = await Promise.all(files.map((file) => isDropTaken(window.pinyon.pathOf(file))));
  attach(chatId, files.filter((_, index) => !taken[index]).map(arrivalOf));
}

function takeDrop(chatId: string, data: DataTransfer): void {
  const picture = draggedPicture(data);
  if (data.files.length > 0) void takeFiles(chatId, [...data.files]);
  else if (picture) attach(chatId, [picture]);
  else if (isEmptied(data)) report(chatId, { message: t('emptyDrop') });
  else {
    appendToDraft(chatId, ' ', data.getData('text/plain') || data.getData('text/uri-list'));
    focusComposer();
  }
}

function attachToShown(arrivals: Arrival[]): void {
  onShownChat((chatId) => attach(chatId, arrivals))();
}

function takePaste(event: ClipboardEvent): void {
  const { clipboardData: data, target } = event;
  const inComposer = target instanceof Element && target.id === COMPOSER_ID;
  if (!data || isCovered() || (isField(target) && !inComposer)) return;
  const files = [...data.files];
  const text = data.getData('text/plain');
  // Office puts a picture of the selection beside its text; a browser puts a picture's address beside it.
  const isSelection = data.types.includes('text/html') && /\S/.test(text) && !URL.canParse(text);
  if (files.length > 0 && !isSelection) attachToShown(files.map(arrivalOf));
  else if (text.length >= LONG_PASTE_CHARACTERS) attachToShown([pastedText(text)]);
  else return;
  event.preventDefault();
}

export function acceptDropsAndPastes(): void {
  let fromInside = false;
  let entered: EventTarget | null = null;
  const setDragging = (dragging: boolean): void => useOverlay.setState({ dragging });
  const isWelcome = (event: DragEvent): boolean => carriesFiles(event) && !fromInside && !isCovered();

  window.addEventListener('dragstart', () => (fromInside = true));
  // A drag whose source has left the page gets no `dragend`, but the pointer is free again after any drag.
  for (const type of ['dragend', 'pointerup', 'pointerover'])
    window.addEventListener(type, () => {
      fromInside = false;
      if (useOverlay.getState().dragging) setDragging(false);
    });
  window.addEventListener('dragenter', (event) => {
    entered = event.target;
    if (!isWelcome(event) || useOverlay.getState().dragging) return;
    setDragging(true);
    void attachmentsApi.warmUp();
  });
  window.addEventListener('dragleave', ({ target }) => target === entered && setDragging(false));
  window.addEventListener('dragover', (event) => {
    if (!carriesFiles(event) || !event.dataTransfer || fromInside) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = isWelcome(event) ? 'copy' : 'none';
  });
  window.addEventListener('drop', (event) => {
    setDragging(false);
    if (carriesFiles(event) || !isField(event.target)) event.preventDefault();
    const chat = shownChat();
    if (chat && event.dataTransfer && isWelcome(event)) takeDrop(chat.id, event.dataTransfer);
  });
  window.addEventListener('paste', takePaste);
}
