import type { MessagePortMain } from 'electron';
import type { Transport } from '../../rpc-bridge/protocol/peer';

export function portTransport(port: MessagePortMain): Transport {
  return {
    post: (message) => port.postMessage(message),
    listen(receive) {
      port.on('message', ({ data }) => receive(data));
      port.start();
    },
  };
}
