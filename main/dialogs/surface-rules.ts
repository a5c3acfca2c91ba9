import { stripVTControlCharacters } from 'node:util';
import type { ExtensionSurface } from '../../preload/contract/dialogs';
import type { ExtensionUiRequest } from '../../rpc-bridge/protocol/extension-ui';
import type { ExtensionProblem } from '../../rpc-bridge/protocol/extensions';

const MOST_NOTICES = 100;

export const EMPTY_SURFACE: ExtensionSurface = {
  parked: null,
  statuses: [],
  widgets: [],
  title: null,
  notices: [],
  problems: [],
  offeredText: null,
};

/** Replaces the item with this key where it stands, adds it, or without an item removes it. */
function put<Item extends { key: string }>(items: Item[], key: string, item: Item | null): Item[] {
  const index = items.findIndex((one) => one.key === key);
  return items.toSpliced(index < 0 ? items.length : index, 1, ...(item ? [item] : []));
}

/** What a request that needs no answer changes. */
export function surfaceChange(
  surface: ExtensionSurface,
  request: ExtensionUiRequest,
  now: number,
): Partial<ExtensionSurface> {
  switch (request.method) {
    case 'notify': {
      const notice = { id: request.id, tone: request.notifyType ?? 'info', text: request.message, time: now };
      return { notices: [...surface.notices, notice].slice(-MOST_NOTICES) };
    }
    case 'setStatus': {
      const { statusKey: key, statusText: text } = request;
      return { statuses: put(surface.statuses, key, text ? { key, text } : null) };
    }
    case 'setWidget': {
      const { widgetKey: key, widgetLines: lines, widgetPlacement: placement = 'aboveEditor' } = request;
      return { widgets: put(surface.widgets, key, lines?.length ? { key, lines, placement } : null) };
    }
    case 'setTitle':
      return { title: stripVTControlCharacters(request.title).trim() || null };
    case 'set_editor_text':
      return { offeredText: stripVTControlCharacters(request.text) || null };
    default:
      return {};
  }
}

/** One notice per extension and kind of fault, so that a handler that fails at every turn does not pile up. */
export function withProblem(
  problems: ExtensionSurface['problems'],
  problem: ExtensionProblem,
): ExtensionSurface['problems'] {
  const key = `${problem.kind} ${problem.extension?.path ?? ''}`;
  const earlier =
    problem.kind === 'diagnostic' ? problems.find((one) => one.key === key)?.details : undefined;
  const latest = stripVTControlCharacters(problem.details);
  const details = earlier?.includes(latest) ? earlier : [earlier, latest].filter(Boolean).join('\n');
  return put(problems, key, { ...problem, key, details });
}
