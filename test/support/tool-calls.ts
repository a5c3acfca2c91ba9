import type { ScriptedModel } from './model';
import type { Pinyon } from './pinyon';

export type Call = [tool: string, args: object];

let turn = 0;

/** Has the model make these calls one after another, and returns what it was told of each. */
export async function runTools(app: Pinyon, model: ScriptedModel, calls: Call[], message = 'Go on') {
  const end = `Finished ${++turn}.`;
  model.queue(...calls.map(([tool, args]) => ({ tool, args })), end);
  await app.ask(message, end);
  return toolResults(model).slice(-calls.length);
}

export function toolResults(model: ScriptedModel): string[] {
  return model.lastRequest.messages.filter(({ role }) => role === 'tool').map(({ text }) => text);
}
