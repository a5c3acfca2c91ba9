export type FailureKind =
  | 'noModel'
  | 'wrongKey'
  | 'quota'
  | 'tooLong'
  | 'rateLimit'
  | 'unknownModel'
  | 'cut'
  | 'offline'
  | 'provider'
  | 'other';

// Pi passes on the provider's own words, and the first match wins: running out of credit is also a 429.
const SIGNS: [FailureKind, RegExp][] = [
  ['noModel', /no model selected|no models available/i],
  [
    'quota',
    /insufficient[_ ](quota|credit|balance|funds)|current quota|billing (hard )?limit|credit balance|usage limit|out of (credit|budget)|^402\b/i,
  ],
  ['rateLimit', /rate.?limit|too many requests|resource.?exhausted|throttl|^429\b/i],
  [
    'tooLong',
    /context[_ ](length|window|size|overflow)|prompt (is )?too long|too many tokens|maximum (context|prompt)|token count.*exceeds|request_too_large|^413\b/i,
  ],
  ['wrongKey', /api.?key|unauthori[sz]ed|authentication|token (has )?expired|^40[13]\b/i],
  ['unknownModel', /model.{0,80}(not.found|does not exist)|^404\b/i],
  ['provider', /overloaded|service.unavailable|internal.server|bad gateway|^5\d\d\b/i],
  [
    'cut',
    /terminated|finish.reason|stream (ended|closed)|socket hang up|other side closed|ECONNRESET|premature/i,
  ],
  [
    'offline',
    /connection (error|refused)|fetch failed|network|ENOTFOUND|EAI_AGAIN|ECONNREFUSED|timed? ?out/i,
  ],
  // Last, since renewing a sign-in also fails for someone who is offline.
  ['wrongKey', /OAuth refresh failed|sign in.{0,40} again/i],
];

export function failureKind(error: string): FailureKind {
  const start = error.slice(0, 2000);
  return SIGNS.find(([, sign]) => sign.test(start))?.[0] ?? 'other';
}

/** Pi ends some errors with a command to type. Here a button does that. */
export function withoutTypedRemedy(error: string): string {
  return error.replace(/\s*(Run '\/login |Use \/login to ).*/s, '');
}
