const MOST_FRAMES = 4;
const KIND = /^[A-Z][A-Za-z]{0,40}(Error|Warning|Exception)$/;
const CODE = /^(E[A-Z]{2,14}|ERR_[A-Z_]{2,50})$/;
const PLACE = /^\s+at .*[/\\]([\w.-]+\.[cm]?js:\d+:\d+)\)?$/;

/** An error's kind, code and places. Its message may quote a chat, a path or a key, so none of that is kept. */
export function outlineOf(error: unknown): string {
  if (!(error instanceof Error)) return `A thrown ${typeof error}`;
  const { name, message, stack = '', code = '' }: NodeJS.ErrnoException = error;
  const afterMessage = stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : '';
  const places = afterMessage.split('\n').flatMap((line) => PLACE.exec(line)?.[1] ?? []);
  return [
    KIND.test(name) ? name : 'Error',
    ...(CODE.test(code) ? [code] : []),
    ...places.slice(0, MOST_FRAMES).map((place) => `at ${place}`),
  ].join(' ');
}
