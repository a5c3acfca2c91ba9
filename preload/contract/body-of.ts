import type {
  AssistantMessage,
  ImageContent,
  Message,
  ToolResultMessage,
} from '../../rpc-bridge/protocol/messages';
import type { Body, OutlineEntry, Part } from './transcript';

/** The address of a message's nth picture, or null to leave the picture out. */
type PictureUrl = (image: ImageContent, index: number) => string | null;
type Content = string | (AssistantMessage['content'] | ToolResultMessage['content'])[number][];

/** A message as the page shows it, whether it comes from the file or from a running agent. */
export function bodyOf(message: Message, pictureUrl: PictureUrl): Body {
  switch (message.role) {
    case 'user':
    case 'system':
      return { parts: partsOf(message.content, pictureUrl) };
    case 'assistant':
      return { parts: partsOf(message.content, pictureUrl), error: message.errorMessage };
    case 'toolResult':
      return { ...toolOutputOf(message, pictureUrl), nestedCalls: message.nestedCalls };
    case 'custom':
      return { ...toolOutputOf(message, pictureUrl), customType: message.customType };
    case 'bashExecution': {
      const { command: text, output, exitCode, cancelled } = message;
      return { parts: partsOf(output, pictureUrl), command: { text, exitCode, cancelled } };
    }
    case 'branchSummary':
    case 'compactionSummary':
      return { parts: partsOf(message.summary, pictureUrl) };
    case 'unknown':
      return { parts: [] };
  }
}

export function toolOutputOf(
  { content, details }: { content: Content; details?: unknown },
  pictureUrl: PictureUrl,
): Body {
  return { parts: partsOf(content, pictureUrl), details };
}

export function endingOf({ stopReason }: AssistantMessage): OutlineEntry['ending'] {
  return stopReason === 'error' || stopReason === 'aborted' || stopReason === 'length'
    ? stopReason
    : undefined;
}

export function textOf({ parts }: Body): string {
  return parts.flatMap((part) => (part.type === 'text' && part.text ? [part.text] : [])).join('\n\n');
}

function partsOf(content: Content, pictureUrl: PictureUrl): Part[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  let pictures = 0;
  return content.flatMap((block): Part[] => {
    switch (block.type) {
      case 'text':
        return [{ type: 'text', text: block.text }];
      case 'thinking':
        return [{ type: 'thinking', text: block.thinking }];
      case 'toolCall':
        return [{ type: 'call', id: block.id, name: block.name, input: block.arguments }];
      case 'image': {
        const url = pictureUrl(block, pictures++);
        return url ? [{ type: 'picture', url }] : [];
      }
      case 'unknown':
        return [];
    }
  });
}
