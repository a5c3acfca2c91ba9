import { type Fields } from '../../../preload/contract/fields';
import { type Bookmark, canReadOn, isUnchanged, placeBookmark } from './bookmark';
import { type Line, readBytes, readLines, withFile } from './lines';
import { isBlank, parseRecord } from './records';
import { Session } from './session';

const MOST_LINES_NAMED = 20;
const BYTE_ORDER_MARK = Buffer.from('\ufeff');

/** Follows a session file as it grows, keeping the outline and the place of each entry but no content. */
export class SessionFile {
  readonly #path: string;
  #session = new Session();
  #bookmark: Bookmark | undefined;
  #lineNumber = 1;

  constructor(path: string) {
    this.#path = path;
  }

  /** Reads what is new. A file that was rewritten gives a new session. */
  read(): Session {
    return withFile(this.#path, (fd, stats) => {
      let bookmark = this.#bookmark;
      if (bookmark && isUnchanged(bookmark, stats)) return this.#session;
      if (!bookmark || !canReadOn(bookmark, fd, stats)) {
        bookmark = undefined;
        this.#session = new Session();
        this.#lineNumber = 1;
      }
      // Should reading fail halfway, the next try starts afresh.
      this.#bookmark = undefined;
      let offset = bookmark?.offset ?? 0;
      this.#session.damage.tornEnd = false;
      for (const line of readLines(fd, offset, stats.size)) {
        if (this.#take(line)) offset = line.next;
      }
      this.#bookmark = placeBookmark(fd, stats, offset);
      return this.#session;
    });
  }

  /** False for a last line that may still be being written, which is read again next time. */
  #take(line: Line): boolean {
    const { damage } = this.#session;
    const record = parseRecord(line.bytes);
    if (record) {
      // Pi cannot parse a line that starts with one.
      if (line.bytes[0] === BYTE_ORDER_MARK[0]) damage.needsRepair = true;
      this.#session.add(record, line.offset, this.#load.bind(this, line.offset, line.length));
    } else if (!isBlank(line)) {
      if (!line.ended) {
        damage.tornEnd = true;
        return false;
      }
      if (damage.lineCount++ < MOST_LINES_NAMED) damage.lines.push(this.#lineNumber);
      if (misleadsPi(line)) damage.needsRepair = true;
    }
    if (line.ended) this.#lineNumber++;
    return true;
  }

  #load(offset: number, length: number): Fields | undefined {
    return withFile(this.#path, (fd) => parseRecord(readBytes(fd, offset, length)));
  }
}

/** Pi skips a line that is not JSON, but takes any that is for an entry. */
function misleadsPi({ bytes }: Line): boolean {
  try {
    return Boolean(JSON.parse(bytes.toString()));
  } catch {
    return false;
  }
}
