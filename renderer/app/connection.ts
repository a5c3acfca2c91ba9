import { PORT_CHANNEL, type PortName } from '../../preload/contract/ports';
import { Peer } from '../../rpc-bridge/protocol/peer';

export const mainProcess = new Peer();
export const libraryProcess = new Peer();

const peers: Record<PortName, Peer> = { main: mainProcess, library: libraryProcess };

window.addEventListener('message', (event: MessageEvent<{ channel?: string; name: PortName } | null>) => {
  const [port] = event.ports;
  if (event.source !== window || event.data?.channel !== PORT_CHANNEL || !port) return;
  peers[event.data.name].attach({
    post: (message) => port.postMessage(message),
    listen: (receive) => (port.onmessage = ({ data }) => receive(data)),
  });
});
