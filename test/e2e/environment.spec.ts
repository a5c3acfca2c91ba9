import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, type AddressInfo, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { expect, test } from '../support/fixtures';
import { openSettings, piSettings } from '../support/settings';

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return (server.address() as AddressInfo).port;
}

function joinTo(modelUrl: string, socket: Socket) {
  const onward = connect(Number(new URL(modelUrl).port), '127.0.0.1');
  for (const end of [socket, onward]) end.on('error', () => {}).unref();
  socket.pipe(onward).pipe(socket);
}

/** Tunnels to the scripted model and nowhere else. */
async function mockProxy(modelUrl: string) {
  const tunnels: (string | undefined)[] = [];
  const server = createServer((_, response) => response.writeHead(403).end());
  server.on('connect', ({ url, headers }, socket: Socket) => {
    if (url !== new URL(modelUrl).host) return void socket.destroy();
    tunnels.push(headers['proxy-authorization']);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    joinTo(modelUrl, socket);
  });
  return { host: `127.0.0.1:${await portOf(server)}`, tunnels };
}

test('the agent has the login shell’s PATH, keys and Pi folder, which the window does not wait for', async ({
  launch,
  home,
  model,
}) => {
  test.skip(process.platform === 'win32', 'Windows gives every program the user’s variables');
  chmodSync(
    home.write(
      'tools/pine-tool',
      '#!/bin/sh\necho "tool ran, leaks: [$(env | grep -E "^(ELECTRON|CHROME|PINYON)_")]"',
    ),
    0o755,
  );
  const past = home.session({ name: 'Old chat' });
  past.turn('Hello', 'Hi');
  past.save();
  home.write(
    '.pi/agent/models.json',
    home.read('.pi/agent/models.json').replace('scripted-key', () => '$PINE_KEY'),
  );
  execFileSync('mv', [home.agentDir, home.resolve('moved')]);
  model.requiredKey = 'from-the-shell';
  home.write(
    '.bash_profile',
    `until [ -e ~/go ]; do sleep 0.05; done
     echo Welcome back
     export PATH=~/tools:$PATH PINE_KEY=from-the-shell PI_CODING_AGENT_DIR=~/moved`,
  );
  const app = await launch({
    env: { SHELL: '/bin/bash', PI_CODING_AGENT_DIR: '', ELECTRON_ENABLE_STACK_DUMPING: '1' },
  });
  await app.composer.fill('Typed before the shell answered');
  home.write('go', '');
  await app.ask('Hello');
  await app.send('!pine-tool');
  await expect(app.conversation).toContainText('tool ran, leaks: []');
  await expect(app.chats).toContainText('Old chat');
});

test('requests go through the system’s proxy, and then through the one in Settings', async ({
  launch,
  home,
  model,
}) => {
  const [system, own] = [await mockProxy(model.url), await mockProxy(model.url)];
  // The scripted model is on this computer, which is reached directly unless the user says otherwise.
  const app = await launch({ args: [`--proxy-server=${system.host}`], env: { NO_PROXY: '' } });
  await app.ask('Hello');
  expect(system.tunnels).not.toHaveLength(0);

  const page = await openSettings(app, 'Network');
  const save = async (text: string) => {
    await page.getByLabel('Proxy address').fill(text);
    await app.button('Save').click();
  };
  await save('my proxy');
  await expect(page).toContainText('That is not a proxy address');
  await save(` me:secret@${own.host} `);
  await expect(page.getByLabel('Proxy address')).toHaveValue(`http://me:***@${own.host}`);
  expect(piSettings(home).httpProxy).toBe(`http://me:secret@${own.host}`);
  await app.page.keyboard.press('Escape');
  await app.ask('Again');
  expect(own.tunnels).toContain(`Basic ${btoa('me:secret')}`);
});

test('a certificate that the system trusts is trusted', async ({ launch, home, model }) => {
  test.skip(process.platform !== 'linux', 'Only here can a test have a certificate store of its own');
  const subject = ['-subj', '/CN=Pine', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const files = ['-keyout', home.resolve('key.pem'), '-out', home.resolve('cert.pem')];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...files], {
    stdio: 'ignore',
  });
  const server = createTlsServer({ key: home.read('key.pem'), cert: home.read('cert.pem') }, (socket) =>
    joinTo(model.url, socket),
  );
  home.connect({ url: `https://127.0.0.1:${await portOf(server)}/v1` });

  const doubter = await launch();
  await doubter.send('Hello');
  await expect(doubter.conversation).toContainText('could not be reached');
  await doubter.quit();
  const app = await launch({ env: { SSL_CERT_FILE: home.resolve('cert.pem') } });
  await app.ask('Hello');
});
