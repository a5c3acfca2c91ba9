import { fieldsOf } from '../../../preload/contract/fields';
import { isActive, listField, textField } from './describe';
import type { ToolStep } from './tool-step';

/** The calls that a tool made itself. Pi lists them in a script's details while it runs, and on any result afterwards. */
export function nestedSteps(step: ToolStep, awaitsApproval = false): ToolStep[] {
  // Pi calls these running from before their approval.
  const underWay = awaitsApproval ? 'waiting' : 'running';
  const recorded = listField(step.result?.nestedCalls, 'calls');
  const calls =
    recorded.length === 0 && step.name === 'codemode' ? listField(step.result?.details, 'calls') : recorded;
  return calls.map((call, index) => {
    const status = textField(call, 'status');
    const error = textField(call, 'error');
    return {
      callId: `${step.callId}/${index}`,
      name: textField(call, 'name'),
      input: fieldsOf(fieldsOf(call).arguments ?? parsed(textField(call, 'args'))),
      status:
        status === 'ok'
          ? 'done'
          : status === 'error'
            ? 'failed'
            : status === 'running' && isActive(step)
              ? underWay
              : 'stopped',
      ...(error && { result: { parts: [{ type: 'text', text: error }] } }),
    };
  });
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // Pi cuts long arguments short for display.
    return {};
  }
}
