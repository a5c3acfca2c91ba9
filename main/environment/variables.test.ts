import { expect, test } from 'vitest';
import { bypassRules } from './variables';

test('a name in NO_PROXY also covers the hosts under it', () => {
  expect(bypassRules('corp.test, .lan 10.0.0.1')).toBe('corp.test,.corp.test,.lan,10.0.0.1');
});
