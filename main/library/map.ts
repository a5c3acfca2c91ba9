import { stringOf } from '../../preload/contract/fields';
import type { mapLibraryService, Relative } from '../../preload/contract/map';
import type { Handlers } from '../../rpc-bridge/protocol/service';
import type { OpenSessions } from './reader/open-sessions';
import type { Session } from './reader/session';
import { findInEntries } from './search/find';

interface Shelves {
  sessions: OpenSessions;
  /** The listed chats whose header names this file as their source. */
  copiesOf: (file: string) => string[];
  isHidden: (file: string) => boolean;
  branchOff: Handlers<typeof mapLibraryService>['branchOff'];
}

/** A copy keeps the ids of the entries that it takes, so those tell where two chats split. */
function describeRelative(own: Session, other: Session): Omit<Relative, 'file' | 'relation'> {
  const ownIds = new Set(own.entries.map(({ id }) => id));
  const shown = other.entries.filter(({ kind }) => kind !== 'hidden');
  const questions = shown.filter(({ id, kind }) => kind === 'user' && !ownIds.has(id));
  return {
    title: other.title,
    cwd: other.cwd,
    splitId: shown.findLast(({ id }) => ownIds.has(id))?.id ?? null,
    ownTurns: questions.length,
    ownQuestion: questions[0]?.preview ?? '',
  };
}

export function createMapLibrary({
  sessions,
  copiesOf,
  isHidden,
  branchOff,
}: Shelves): Handlers<typeof mapLibraryService> {
  return {
    relatives({ file }) {
      const own = sessions.get(file);
      if (!own) return [];
      const describe = (otherFile: string, relation: Relative['relation']): Relative[] => {
        const other = otherFile && otherFile !== file && !isHidden(otherFile) && sessions.get(otherFile);
        // Only a few sessions are kept open, and the one on screen must stay among them.
        sessions.get(file);
        return other ? [{ file: otherFile, relation, ...describeRelative(own, other) }] : [];
      };
      return [
        ...describe(stringOf(own.header?.parentSession), 'source'),
        ...copiesOf(file).flatMap((copy) => describe(copy, 'copy')),
      ];
    },
    find({ file, query }) {
      const session = sessions.get(file);
      return session ? findInEntries(session, session.entries, query).map(({ id }) => id) : [];
    },
    branchOff,
  };
}
