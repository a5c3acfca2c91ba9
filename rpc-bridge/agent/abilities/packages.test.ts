import { expect } from 'vitest';
import { test } from '../../../test/support/agent';

test('a token in a package’s address is kept, but never shown', async ({ park, home }) => {
  const saved = 'https://ada:secret-token@example.invalid/ada/kit';
  home.settings({ packages: [saved] });
  const { side } = park();
  const files = side.use('ability-files');
  const cwd = home.folder('work');
  const packages = () => JSON.parse(home.read('.pi/agent/settings.json')).packages;

  const { items } = await files.packages({ cwd });
  expect(JSON.stringify(items)).not.toContain('secret-token');
  const { scope, source } = items[0];
  await files.switchPackage({ cwd, scope, source, on: false });
  expect(packages()).toMatchObject([{ source: saved, extensions: [] }]);
  await side.use('ability-jobs').removePackage({ cwd, scope, source });
  expect(packages()).toEqual([]);
});
