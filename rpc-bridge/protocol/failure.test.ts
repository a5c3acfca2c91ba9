import { expect, test } from 'vitest';
import { failureKind, withoutTypedRemedy } from './failure';

test.each([
  ['401: {"message":"Incorrect API key provided."}', 'wrongKey'],
  ['400 API key not valid. Please pass a valid API key.', 'wrongKey'],
  ['429: {"code":"insufficient_quota"}', 'quota'],
  ['400 Your credit balance is too low to access the API.', 'quota'],
  ['429: Rate limit reached for this API key. Add a payment method at /account/billing', 'rateLimit'],
  ['400 prompt is too long: 210000 tokens > 200000 maximum', 'tooLong'],
  ['404 The model `gpt-9` does not exist', 'unknownModel'],
  ['529 {"type":"overloaded_error"}', 'provider'],
  ['terminated', 'cut'],
  ['Connection error.', 'offline'],
  ['400 Something else', 'other'],
])('%s is %s', (error, kind) => {
  expect(failureKind(error)).toBe(kind);
});

test.each([
  " Run '/login plan' to re-authenticate.",
  '\n\nUse /login to log into a provider. See:\n  models.md',
])('the advice %j is left out', (advice) =>
  expect(withoutTypedRemedy(`It failed.${advice}`)).toBe('It failed.'),
);
