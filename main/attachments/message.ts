import type { Attachment } from '../../preload/contract/attachment';
import { withinBudget } from '../../preload/contract/attachment-rules';
import type { Draft } from '../../preload/contract/draft';
import { readMessage, writeMessage, type Block } from '../../preload/contract/message-blocks';
import type { Body } from '../../preload/contract/transcript';
import type { Chat } from '../chats/chat';
import type { Prompt } from '../chats/chat-hooks';
import { READ_IN_PARTS } from './prepare';
import type { AttachmentStore, Prepared } from './store';

async function blockOf(store: AttachmentStore, attachment: Attachment): Promise<Block> {
  const { kind, name, location, long, guessed, pictures } = attachment;
  await store.givePlace(attachment);
  const text = long ? READ_IN_PARTS : await store.text(attachment);
  return { kind, name, location, long, guessed, pictures: pictures.length, text };
}

/** Adds what is attached to the words that are about to go to Pi. */
export async function attachToPrompt(store: AttachmentStore, prompt: Prompt, draft: Draft): Promise<void> {
  const attachments = withinBudget(draft.attachments ?? []);
  const blocks = await Promise.all(attachments.map((attachment) => blockOf(store, attachment)));
  const images = (await Promise.all(attachments.map((attachment) => store.images(attachment)))).flat();
  prompt.message = writeMessage({ words: prompt.message, blocks });
  if (images.length > 0) prompt.images = images;
}

type FetchPicture = (url: string) => Promise<{ bytes: Uint8Array; mimeType: string } | null>;

/** A message from the chat's file as a draft again, for Edit and Try again. The files themselves may be long gone. */
export async function draftFrom(
  store: AttachmentStore,
  { parts }: Body,
  fetchPicture: FetchPicture,
): Promise<Draft> {
  const { words, blocks } = readMessage(
    parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n'),
  );
  const fetched = await Promise.all(
    parts
      .filter((part) => part.type === 'picture')
      .map(async ({ url, width = 0, height = 0 }) => {
        const picture = await fetchPicture(url);
        return picture ? [{ ...picture, width, height }] : [];
      }),
  );
  const restore = (fields: Omit<Prepared, 'pictures'>, count: number): Promise<Attachment> => {
    const pictures = fetched.splice(0, count).flat();
    const whole = fields.kind === 'picture' && pictures.length === 1 ? pictures[0] : undefined;
    return store.save({
      ...fields,
      pictures,
      original: whole?.bytes,
      markable: whole !== undefined,
      fromHistory: true,
    });
  };

  const attachments = blocks.flatMap(({ kind, pictures, ...fields }) =>
    kind === 'skill' ? [] : [restore({ kind, ...fields }, pictures)],
  );
  // Pictures that another program put into the chat have no block.
  while (fetched.length > 0) attachments.push(restore({ kind: 'picture', name: 'Picture', text: '' }, 1));
  const skill = blocks.find(({ kind }) => kind === 'skill');
  return {
    text: skill ? `/skill:${skill.name} ${words}` : words,
    attachments: await Promise.all(attachments),
  };
}

/** What is attached to a chat's draft, and to the messages that Pi does not have on disk yet. */
export function unsentIn({ draft, state }: Chat): Attachment[] {
  return [draft, ...state.outbox.map(({ message }) => message)].flatMap(
    ({ attachments = [] }) => attachments,
  );
}
