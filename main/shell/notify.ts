import { Notification } from 'electron';
import { shorten } from '../common/text';
import { preferences } from '../settings/preferences';

export interface SystemNotice {
  title: string;
  body: string;
  onClick: () => void;
  /** The setting that allows it. Most notices ask something of the user. */
  setting?: 'notifyWhenAsked' | 'notifyWhenDone';
}

const LONGEST_BODY = 200;

// A notification that is collected no longer reports its click.
const showing = new Set<Notification>();

/** Linux notification servers read the body as markup. */
function asText(body: string): string {
  if (process.platform !== 'linux') return body;
  return body.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Raises a system notification, which takes no focus. Returns the way to withdraw it. */
export function notify({ title, body, onClick, setting = 'notifyWhenAsked' }: SystemNotice): () => void {
  if (!preferences()[setting]) return () => {};
  const notification = new Notification({ title, body: asText(shorten(body, LONGEST_BODY)) });
  showing.add(notification);
  notification.on('click', onClick);
  // On Windows one that times out moves to the Action Center, where it can still be clicked and withdrawn.
  if (process.platform !== 'win32') notification.on('close', () => showing.delete(notification));
  // macOS refuses those of an unsigned app, and they never close.
  notification.on('failed', () => showing.delete(notification));
  notification.show();
  return () => {
    if (showing.delete(notification)) notification.close();
  };
}
