import { PORT_CHANNEL, type PortName } from '../../preload/contract/ports';
import { Peer } from '../../rpc-bridge/protocol/peer';

export const mainProcess = new Peer();
/** A call that the library's end has cut off is put to its successor, but not for ever: it may be the cause. */
export const libraryProcess = new Peer({ tries: 3 });

const peers: Record<PortName, Peer> = { main: mainProcess, library: libraryProcess };

const restartListeners: (() => void)[] = [];
let hasHadLibrary = false;

/** Nobody has told the page of what changed while the library was away. */
export function onLibraryRestart(listener: () => void): void {
  restartListeners.push(listener);
}

window.addEventListener('message', (event: MessageEvent<{ channel?: string; name: PortName } | null>) => {
  const [port] = event.ports;
  if (event.source !== window || event.data?.channel !== PORT_CHANNEL || !port) return;
  peers[event.data.name].attach({
    post: (message) => port.postMessage(message),
    listen: (receive) => (port.onmessage = ({ data }) => receive(data)),
  });
  if (event.data.name !== 'library') return;
  if (hasHadLibrary) for (const listener of restartListeners) listener();
  hasHadLibrary = true;
});
