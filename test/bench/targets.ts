import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { build } from '../../scripts/lib/prepare';
import { fail, projectRoot } from '../../scripts/lib/run';
import { installRival } from './rival';

export const TARGET_NAMES = ['floor', 'pi-web', 'pinyon'] as const;
export type TargetName = (typeof TARGET_NAMES)[number];

/** Somewhere on screen: an element, a piece of one text node, or such text inside an element. */
export interface Place {
  css?: string;
  text?: string;
  /** Count it once it is in the page, even if scrolled out of sight. */
  anywhere?: boolean;
}

export interface Target {
  name: TargetName;
  /** What Electron loads: a built app, or an address in a bare window. */
  load: { root: string } | { url: string };
  server?: { program: string; args: string[]; env: Record<string, string> };
  composer: Place;
  newChat: Place;
  /** A CSS selector. */
  transcript: string;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  server.close();
  return port;
}

/** Builds or installs what the target needs. */
export async function prepareTarget(name: TargetName): Promise<Target> {
  switch (name) {
    case 'floor':
      return {
        name,
        load: { url: 'data:text/html,<textarea autofocus></textarea>' },
        composer: { css: 'textarea' },
        newChat: { css: 'textarea' },
        transcript: 'body',
      };
    case 'pi-web': {
      const { node, PATH, script } = installRival();
      const port = await freePort();
      return {
        name,
        load: { url: `http://127.0.0.1:${port}/` },
        server: {
          program: node,
          args: [script, '-H', '127.0.0.1', '-p', String(port), '--no-open'],
          env: { PATH, PI_WEB_SKIP_VERSION_CHECK: '1', NEXT_TELEMETRY_DISABLED: '1' },
        },
        composer: { css: 'textarea:enabled' },
        newChat: { css: "[title^='New session in']" },
        transcript: 'body',
      };
    }
    case 'pinyon':
      if ((await build()) !== 0) fail('The build failed.');
      return {
        name,
        load: { root: projectRoot },
        composer: { css: '[aria-label=Message]' },
        newChat: { css: "[aria-label='New chat']" },
        transcript: '[aria-label=Conversation]',
      };
  }
}
