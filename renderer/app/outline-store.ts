import { useEffect } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { t } from '../../locales/library';
import type { ChatEnd, pageLibraryService, Outline } from '../../preload/contract/library';
import type { Body, OutlineEntry } from '../../preload/contract/transcript';
import { shownChat, useChat, useChats } from './chat-store';
import { libraryProcess, onLibraryRestart } from './connection';

export const libraryApi = libraryProcess.use<typeof pageLibraryService>('library');

const FILES_KEPT = 6;
const BODIES_KEPT = 1500;
const NONE: OutlineEntry[] = [];

export type OutlineState = Outline | 'missing' | 'unreadable';

interface Loaded {
  outline?: OutlineState;
  /** The last messages of a large file, until its outline is here. */
  end?: ChatEnd;
  /** Filled in place; the store is then told. Null is an entry with nothing to show. */
  bodies: Map<string, Body | null>;
}

/** In order of last use. */
const useLoaded = create<{ files: ReadonlyMap<string, Loaded> }>(() => ({ files: new Map() }));
const reading = new Map<string, { again: boolean; done: Promise<void> }>();
const wantedBodies = new Map<string, Set<string>>();

export function outlineOf(file: string | null): OutlineState | undefined {
  return file === null ? undefined : useLoaded.getState().files.get(file)?.outline;
}

/** For what the user may ask in the moment after opening a chat. */
export async function outlineOnceRead(file: string | null): Promise<OutlineState | undefined> {
  if (file && !outlineOf(file)) await refreshOutline(file);
  return outlineOf(file);
}

/** Undefined until it has been read. The outline of the chat on screen is kept up to date. */
export function useOutline(file: string | null): OutlineState | undefined {
  return useLoaded(({ files }) => (file === null ? undefined : files.get(file)?.outline));
}

export function useEntries(chatId: string): OutlineEntry[] {
  const outline = useOutline(useChat(chatId, (chat) => chat.file));
  return typeof outline === 'object' ? outline.entries : NONE;
}

/** Stands in for the end of the outline while that is being read. */
export function useChatEnd(file: string | null): OutlineEntry[] | undefined {
  return useLoaded(({ files }) => files.get(file ?? '')?.end?.entries);
}

export function useChatTitle(chatId: string): string {
  const file = useChat(chatId, (chat) => chat.file);
  const title = useLoaded(({ files }) => {
    const { outline, end } = files.get(file ?? '') ?? {};
    return (typeof outline === 'object' ? outline : end)?.title ?? '';
  });
  return useChat(chatId, (chat) => chat.temporary) ? t('temporaryChat') : title;
}

/** Each is undefined until it has been read. */
export function useBodies(file: string | null, ids: string[]): (Body | null | undefined)[] {
  const bodies = useLoaded(useShallow(({ files }) => ids.map((id) => files.get(file ?? '')?.bodies.get(id))));
  useEffect(() => {
    if (file !== null && bodies.includes(undefined)) wantBodies(file, ids);
  });
  return bodies;
}

/** Asks for the bodies that are not here yet, in one call for all who ask in the same tick. */
export function wantBodies(file: string, ids: string[]): void {
  const waiting = wantedBodies.get(file);
  if (waiting) return ids.forEach((id) => waiting.add(id));
  const wanted = new Set(ids);
  wantedBodies.set(file, wanted);
  queueMicrotask(() => {
    wantedBodies.delete(file);
    const bodies = useLoaded.getState().files.get(file)?.bodies;
    if (bodies) void fetchBodies(file, [...wanted], bodies).then((any) => any && useLoaded.setState({}));
  });
}

/** Reads what the file has gained. Calls that overlap are joined, and each sees the file as of its call. */
export function refreshOutline(file: string): Promise<void> {
  const current = reading.get(file);
  if (current) {
    current.again = true;
    return current.done;
  }
  const readAll = async (): Promise<void> => {
    do {
      await read(file);
    } while (takeAgain(file));
  };
  const done = readAll().finally(() => reading.delete(file));
  reading.set(file, { again: false, done });
  return done;
}

export function followShownChat(): void {
  let seen = '';
  useChats.subscribe(({ chats, shownId }) => {
    const chat = chats[shownId ?? ''];
    const now = `${chat?.file} ${chat?.revision}`;
    if (now !== seen && chat?.file) void refreshOutline(chat.file);
    seen = now;
  });
  libraryApi.on('fileChanged', ({ file }) => file === shownChat()?.file && void refreshOutline(file));
  onLibraryRestart(() => {
    const { file, temporary } = shownChat() ?? {};
    // The new library tells of a temporary chat once it has been given it.
    if (file && !temporary) void refreshOutline(file);
  });
}

function takeAgain(file: string): boolean {
  const state = reading.get(file);
  const again = state?.again ?? false;
  if (state) state.again = false;
  return again;
}

async function read(file: string): Promise<void> {
  const before = useLoaded.getState().files.get(file);
  const known = typeof before?.outline === 'object' ? before.outline : undefined;
  if (!before) void readEnd(file);
  const news = await libraryApi
    .outline({ file, epoch: known?.epoch, from: known?.entries.length })
    .catch(() => 'unreadable' as const);
  if (typeof news === 'string') return publish(file, { outline: news, bodies: new Map() });
  const continued = before && known?.epoch === news.epoch;
  if (continued && news.entries.length === 0) return publish(file, before);

  const bodies = continued ? before.bodies : bodiesOfEnd(file, news.entries);
  keepBodies(news.bodies, bodies);
  const { epoch, title, cwd } = news;
  const entries = continued ? known.entries.slice(0, news.from).concat(news.entries) : news.entries;
  publish(file, { outline: { epoch, from: 0, entries, title, cwd }, bodies });
}

async function readEnd(file: string): Promise<void> {
  const end = await libraryApi.chatEnd({ file }).catch(() => undefined);
  if (end?.entries.length && !outlineOf(file)) publish(file, { end, bodies: end.bodies });
}

/** What is on screen stays there when the outline comes. In a damaged file an id alone may mean another entry. */
function bodiesOfEnd(file: string, whole: OutlineEntry[]): Loaded['bodies'] {
  const { end } = useLoaded.getState().files.get(file) ?? {};
  const bodies: Loaded['bodies'] = new Map();
  for (const { id, time } of end?.entries ?? []) {
    const body = end?.bodies.get(id);
    if (body && whole.findLast((entry) => entry.id === id)?.time === time) bodies.set(id, body);
  }
  return bodies;
}

async function fetchBodies(file: string, wanted: string[], into: Loaded['bodies']): Promise<boolean> {
  const ids = wanted.filter((id) => !into.has(id));
  if (ids.length === 0) return false;
  const bodies = await libraryApi.bodies({ file, ids });
  keepBodies(new Map(ids.map((id, index) => [id, bodies[index] ?? null])), into);
  return true;
}

function keepBodies(bodies: Loaded['bodies'], into: Loaded['bodies']): void {
  for (const [id, body] of bodies) if (!into.has(id)) into.set(id, body);
  for (const oldest of into.keys().take(Math.max(0, into.size - BODIES_KEPT))) into.delete(oldest);
}

function publish(file: string, loaded: Loaded): void {
  const others = [...useLoaded.getState().files].filter(([other]) => other !== file);
  const kept = others.filter(([other], at) => at > others.length - FILES_KEPT || other === shownChat()?.file);
  useLoaded.setState({ files: new Map([...kept, [file, loaded]]) });
}
