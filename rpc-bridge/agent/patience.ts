const PATIENCE_SECONDS = 15;

/** Waits for an extension's work, but not for ever. Time spent waiting on the user does not count. */
export async function patiently<Result>(
  work: Promise<Result> | Result,
  waitsOnUser: () => boolean = () => false,
): Promise<Result> {
  const tooLong = Promise.withResolvers<never>();
  let seconds = 0;
  const timer = setInterval(() => {
    seconds = waitsOnUser() ? 0 : seconds + 1;
    if (seconds < PATIENCE_SECONDS) return;
    tooLong.reject(new Error(`It had not finished starting after ${PATIENCE_SECONDS} seconds.`));
  }, 1000);
  try {
    return await Promise.race([work, tooLong.promise]);
  } finally {
    clearInterval(timer);
  }
}
