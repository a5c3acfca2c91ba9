import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../scripts/lib/run';
import { expect, test } from '../support/fixtures';

// The samples are files as a release wrote them. When a format changes, its sample stays and must still be read.
const SAMPLES = path.join(__dirname, 'stored');

const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => pattern.test(name));
const samples = filesIn(SAMPLES, /\.json$/);

/** The samples' paths start with `/sample`, which stands for the home folder. */
function movedTo(folder: string, sample: string): object {
  return JSON.parse(readFileSync(path.join(SAMPLES, sample), 'utf8'), (_, value) =>
    typeof value === 'string' && value.startsWith('/sample/') ? path.join(folder, value.slice(8)) : value,
  );
}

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
  model,
}) => {
  const setAside = () => filesIn(home.userData, /\.damaged-/);
  const read = (name: string) => home.read(path.join(home.userData, name));
  const writeAll = (text: string) =>
    samples.forEach((name) => home.write(path.join(home.userData, name), text));

  cpSync(SAMPLES, home.userData, { recursive: true });
  home.folder('work');
  home.write('.user-data/unsent.json', movedTo(home.path, 'unsent.json'));
  let app = await launch();
  await expect(app.composer).toHaveValue('A saved draft');
  model.queue('Both arrived.');
  await app.ask('A saved draft', 'Both arrived.');
  expect(model.lastRequest.prompt).toContain('Rent is due.');
  expect(model.lastRequest.images).toEqual([expect.stringMatching(/^data:image\/png/)]);
  expect(filesIn(home.userData, /Pasted\.png$/)).toHaveLength(1);
  await app.openChat('A saved message');
  await expect(app.conversation).toContainText('A saved messageNot sent.');
  await app.quit();
  expect(setAside()).toEqual([]);

  const newer = '{"version":99,"rows":[]}';
  writeAll(newer);
  const attached = home.write('.user-data/attachments/v1/drafts/of-a-newer-draft/text.txt', 'Kept');
  app = await launch();
  await app.ask('Hello');
  await expect(app.page.getByRole('alert')).toContainText('saved by a newer Pinyon');
  await app.quit();
  expect(samples.map(read)).toEqual(samples.map(() => newer));
  expect(home.exists(attached)).toBe(true);

  const damaged = '{"version":1,"da';
  writeAll(damaged);
  app = await launch();
  await app.ask('Hello again');
  await expect(app.page.getByRole('alert')).toContainText('were damaged and have been set aside');
  await expect.poll(() => setAside().map(read)).toEqual(samples.map(() => damaged));
  // The library process keeps this one.
  await expect(app.page.getByRole('alert')).toContainText('chat-marks.json');
  await app.quit();

  // The drafts that were set aside keep their attachments; tidying is over once the window is served.
  const stray = home.write('.user-data/attachments/v1/drafts/of-no-draft/text.txt', 'Stray');
  home.write('.user-data/chat-marks.json', newer);
  home.write('.user-data/preferences.json', damaged);
  app = await launch();
  expect([attached, stray].map((file) => home.exists(file))).toEqual([true, false]);
  await expect(app.page.getByRole('alert')).toContainText(/damaged.*preferences.*newer Pinyon.*chat-marks/);
});
