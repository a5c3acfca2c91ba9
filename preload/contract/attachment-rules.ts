import type { Attachment } from './attachment';
import { LIMITS } from './attachment-limits';

export const ATTACHMENT_ROUTE = 'attachment';

export function picturesOf({ id, pictures }: Attachment): { url: string; width: number; height: number }[] {
  return pictures.map(({ file, ...size }) => ({
    url: `app://pinyon/${ATTACHMENT_ROUTE}/${id}/${file}`,
    ...size,
  }));
}

/** Marks as long, in order, the documents for which one message has no room left. */
export function withinBudget(attachments: Attachment[]): Attachment[] {
  let room = LIMITS.messageTextBytes;
  return attachments.map((attachment) => {
    const canStayInFile =
      attachment.location && (attachment.kind === 'document' || attachment.kind === 'paste');
    if (!canStayInFile || attachment.long) return attachment;
    if (attachment.textBytes > room) return { ...attachment, long: true, pictures: [] };
    room -= attachment.textBytes;
    return attachment;
  });
}
