import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** A loopback server that notes each connection's first line and hangs up. As a proxy it passes nothing on. */
export async function tripwire() {
  const heard: string[] = [];
  const server = createServer((socket) => {
    const place = heard.push('a connection') - 1;
    socket.on('error', () => {}).unref();
    socket.once('data', (data) => {
      heard[place] = String(data).split('\r\n')[0]!;
      socket.end('HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\n');
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { heard, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
