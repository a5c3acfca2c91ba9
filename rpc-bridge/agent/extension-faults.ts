import type { ExtensionProblem, ExtensionRef } from '../protocol/extensions';

/** An extension that throws in a timer, or calls `process.exit`, would take the whole agent with it. */
export function containFaults(
  culpritOf: (stack: string) => ExtensionRef | null,
  report: (problem: ExtensionProblem) => void,
): void {
  const exit = process.exit.bind(process);
  const tell = (error: unknown): boolean => {
    const extension = error instanceof Error && culpritOf(error.stack ?? '');
    if (extension) report({ kind: 'failed', extension, details: error.message });
    return Boolean(extension);
  };
  process.on('unhandledRejection', tell);
  process.on('uncaughtException', (error) => {
    console.error(error);
    if (!tell(error)) exit(1);
  });
  process.exit = (code) => {
    const refusal = new Error('It tried to end Pi with process.exit().');
    const [_message, _here, caller = ''] = refusal.stack?.split('\n') ?? [];
    if (culpritOf(caller)) throw refusal;
    return exit(code);
  };
}
