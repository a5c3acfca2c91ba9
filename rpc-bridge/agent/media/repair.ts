import type { AgentSession } from '@earendil-works/pi-coding-agent';
import { pictureRepairService } from '../../protocol/media-service';
import type { ImageContent } from '../../protocol/messages';
import type { AgentHost } from '../host';
import { acceptedAlone } from './picture-trial';

const STAND_IN = '[A picture was left out here, because the provider refused it.]';

type Entry = ReturnType<AgentSession['sessionManager']['buildSessionProjection']>['entries'][number];

interface Picture {
  entry: Entry;
  part: ImageContent;
  /** No request that carried it has been answered yet. */
  untried: boolean;
}

function partsOf({ messages: [message] }: Entry) {
  const carriesPictures =
    message?.role === 'user' || message?.role === 'toolResult' || message?.role === 'custom';
  return carriesPictures && typeof message.content !== 'string' ? message.content : [];
}

function picturesIn(entries: Entry[]): Picture[] {
  const lastAnswer = entries.findLastIndex(
    ({ messages: [message] }) =>
      message?.role === 'assistant' && message.stopReason !== 'error' && message.stopReason !== 'aborted',
  );
  return entries.flatMap((entry, index) =>
    partsOf(entry)
      .filter((part) => part.type === 'image')
      .map((part) => ({ entry, part, untried: index > lastAnswer })),
  );
}

function suspectsAmong(pictures: Picture[]): Picture[] {
  const untried = pictures.filter((picture) => picture.untried);
  // With none untried, the model has changed to one that refuses what another took.
  return untried.length > 0 ? untried : pictures.filter(({ entry }) => entry === pictures.at(-1)?.entry);
}

async function guiltyAmong(suspects: Picture[], session: AgentSession): Promise<Picture[]> {
  if (suspects.length < 2) return suspects;
  const accepted = await acceptedAlone(
    session,
    suspects.map(({ part }) => part),
  );
  const guilty = suspects.filter(({ part }) => !accepted.has(part));
  return guilty.length > 0 ? guilty : suspects;
}

/** The oldest matter least. Half at a time leaves room, so the next picture does not break the chat again. */
function oldestOf(pictures: Picture[], most = 0): Picture[] {
  return pictures.slice(0, most > 0 && most < pictures.length ? -most : Math.ceil(pictures.length / 2));
}

/** A context edit keeps pictures from the provider, and leaves them in the chat's file and history. */
export function servePictureRepair(host: AgentHost): void {
  host.side.serve(pictureRepairService, {
    async leaveOut({ cause, most }) {
      const { session } = host.runtime();
      const pictures = picturesIn(session.sessionManager.buildSessionProjection().entries);
      const chosen =
        cause === 'picture' ? await guiltyAmong(suspectsAmong(pictures), session) : oldestOf(pictures, most);
      const unwanted = new Set<object>(chosen.map(({ part }) => part));
      for (const entry of new Set(chosen.map((picture) => picture.entry))) {
        const content = partsOf(entry).map((part) =>
          unwanted.has(part) ? { type: 'text' as const, text: STAND_IN } : part,
        );
        session.sessionManager.appendContextEdit(entry.sourceEntry.id, { content });
      }
      session.refreshContext();
      return chosen.length;
    },
  });
}
