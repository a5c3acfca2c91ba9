import { app, type Session, type WebContents } from 'electron';
import { PREVIEW_ADDRESS } from './page-policy';

const OUTSIDE = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';

/** Holds every page, whoever makes it, to the address that main gave it. Call it before the app is ready. */
export function confineEveryPage(): void {
  app.on('session-created', refuseRights);
  app.on('web-contents-created', (_, contents) => {
    keepInPlace(contents);
    cutOff(contents.session);
  });
}

function refuseRights(session: Session): void {
  session.setPermissionRequestHandler((_, permission, answer) => answer(isAllowed(permission)));
  session.setPermissionCheckHandler((_, permission) => isAllowed(permission));
  session.on('will-download', (event) => event.preventDefault());
}

function keepInPlace(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-frame-navigate', (event) => {
    if (event.isMainFrame || !event.url.startsWith(PREVIEW_ADDRESS)) event.preventDefault();
  });
  // No content security policy governs WebRTC.
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}

/** A second fence behind the content security policy. What main fetches goes through a session without pages. */
function cutOff(session: Session): void {
  if (session.protocol.isProtocolHandled('file')) return;
  session.protocol.handle('file', () => new Response(null, { status: 404 }));
  session.webRequest.onBeforeRequest({ urls: OUTSIDE }, (_, answer) => answer({ cancel: true }));
}
