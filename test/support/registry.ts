import { existsSync, readFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { create } from 'tar';
import { projectRoot } from '../../scripts/lib/run';
import { sendJson } from './reply-stream';

const { packages } = JSON.parse(readFileSync(path.join(projectRoot, 'package-lock.json'), 'utf8')) as {
  packages: object;
};

/** Every copy that this checkout has installed. */
function foldersOf(name: string): string[] {
  return Object.keys(packages).filter(
    (folder) => `/${folder}`.endsWith(`/node_modules/${name}`) && existsSync(path.join(projectRoot, folder)),
  );
}

/** An npm registry on loopback, which publishes the checkout's own dependencies. */
export class Registry {
  /** Awaited before each download. */
  beforeDownload: () => unknown = () => {};
  readonly #server = createServer(
    ({ url = '' }, response) => void this.#answer(decodeURIComponent(url.slice(1)), response),
  );
  readonly #added = new Map<string, string[]>();

  static async start(): Promise<Registry> {
    const registry = new Registry();
    await once(registry.#server.listen(0, '127.0.0.1'), 'listening');
    return registry;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
  }

  /** Makes the package in this folder the newest of its name. */
  publish(name: string, folder: string): void {
    this.#added.set(name, [...(this.#added.get(name) ?? []), folder]);
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(request: string, response: ServerResponse): Promise<void> {
    const [name = '', index] = request.split('/-/');
    const folders = [...foldersOf(name), ...(this.#added.get(name) ?? [])].map((folder) =>
      path.resolve(projectRoot, folder),
    );
    if (folders.length === 0) return sendJson(response, 404, { error: 'Not found' });
    if (index !== undefined) {
      await this.beforeDownload();
      const filter = (file: string) => !/^\.\/node_modules|\.(map|d\.[cm]?ts)$/.test(file);
      create({ cwd: folders[Number.parseInt(index)], prefix: 'package', gzip: { level: 1 }, filter }, [
        '.',
      ]).pipe(response);
      return;
    }
    const versions = folders.map((folder, at) => ({
      ...(JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')) as { version: string }),
      dist: { tarball: `${this.url}${name}/-/${at}.tgz` },
    }));
    response.setHeader('cache-control', 'no-store');
    sendJson(response, 200, {
      name,
      'dist-tags': { latest: versions.at(-1)?.version },
      versions: Object.fromEntries(versions.map((manifest) => [manifest.version, manifest])),
    });
  }
}
