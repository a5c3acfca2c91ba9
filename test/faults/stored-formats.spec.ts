import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../scripts/lib/run';
import { expect, test } from '../support/fixtures';

// The samples are files as a release wrote them. When a format changes, its sample stays and must still be read.
const SAMPLES = path.join(__dirname, 'stored');

const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => pattern.test(name));
const samples = filesIn(SAMPLES, /\.json$/);

test('every file that main keeps has a sample', () => {
  const main = path.join(projectRoot, 'main');
  const source = filesIn(main, /(?<!\.test)\.ts$/).map((name) => readFileSync(path.join(main, name), 'utf8'));
  const kept = source.join().matchAll(/(?:dataPath\(|join\(userData, )[^)]*?'([\w-]+\.json)'/g);
  expect(new Set(samples.map((name) => path.basename(name)))).toEqual(
    new Set([...kept].map(([, name]) => name)),
  );
});

test('the samples are read, damaged files are set aside and newer ones left alone', async ({
  launch,
  home,
}) => {
  const setAside = () => filesIn(home.userData, /\.damaged-/);
  const read = (name: string) => home.read(path.join(home.userData, name));
  const writeAll = (text: string) =>
    samples.forEach((name) => home.write(path.join(home.userData, name), text));

  cpSync(SAMPLES, home.userData, { recursive: true });
  let app = await launch();
  await expect(app.composer).toHaveValue('A saved draft');
  await app.openChat('A saved message');
  await expect(app.conversation).toContainText('A saved messageNot sent.');
  await app.quit();
  expect(setAside()).toEqual([]);

  const newer = '{"version":99,"rows":[]}';
  writeAll(newer);
  app = await launch();
  await app.ask('Hello');
  await expect(app.page.getByRole('alert')).toContainText('saved by a newer Pinyon');
  await app.quit();
  expect(samples.map(read)).toEqual(samples.map(() => newer));

  const damaged = '{"version":1,"da';
  writeAll(damaged);
  app = await launch();
  await app.ask('Hello again');
  await expect(app.page.getByRole('alert')).toContainText('were damaged and have been set aside');
  expect(setAside().map(read)).toEqual(samples.map(() => damaged));
});
