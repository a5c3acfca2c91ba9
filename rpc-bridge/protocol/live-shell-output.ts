/** While a typed command runs: how often its output is shown afresh, and how much of its end. */
export const LIVE_SHELL_OUTPUT = { intervalMs: 80, chars: 50_000 };
