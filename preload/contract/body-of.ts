import { type Fields, fieldsOf, numberOf, stringOf } from './fields';
import type { Body, OutlineEntry, Part } from './transcript';

export function contentOf({ content, summary, output }: Fields): Fields[] {
  if (Array.isArray(content)) return content.map(fieldsOf);
  const text = stringOf(content ?? summary ?? output);
  return text ? [{ type: 'text', text }] : [];
}

type PictureAddress = (position: number) => string;

function partsOf(block: Fields, position: number, addressOf?: PictureAddress): Part[] {
  switch (block.type) {
    case 'text':
      return [{ type: 'text', text: stringOf(block.text) }];
    case 'thinking':
      return [{ type: 'thinking', text: stringOf(block.thinking) }];
    case 'image':
      return addressOf ? [{ type: 'picture', url: addressOf(position) }] : [];
    case 'toolCall':
      return [
        {
          type: 'call',
          id: stringOf(block.id),
          name: stringOf(block.name),
          input: fieldsOf(block.arguments),
        },
      ];
    default:
      return [];
  }
}

/** A message or a tool's result as the page shows it, from the file or a running agent. Pictures need an address. */
export function bodyOf(payload: Fields, addressOf?: PictureAddress): Body {
  const body: Body = { parts: contentOf(payload).flatMap((block, at) => partsOf(block, at, addressOf)) };
  if (payload.errorMessage) body.error = stringOf(payload.errorMessage);
  if (payload.details !== undefined) body.details = payload.details;
  if (payload.nestedCalls) body.nestedCalls = payload.nestedCalls;
  if (payload.customType) body.customType = stringOf(payload.customType);
  if (payload.role === 'bashExecution') {
    body.command = {
      text: stringOf(payload.command),
      exitCode: numberOf(payload.exitCode),
      cancelled: payload.cancelled === true,
    };
  }
  return body;
}

export function endingOf({ stopReason }: Fields): OutlineEntry['ending'] {
  return stopReason === 'error' || stopReason === 'aborted' || stopReason === 'length'
    ? stopReason
    : undefined;
}

export function textOf({ parts }: Body): string {
  return parts.flatMap((part) => (part.type === 'text' && part.text ? [part.text] : [])).join('\n\n');
}
