import { z } from 'zod';
import { keeping, optionalText } from './tolerant';

export const ExtensionUiRequest = z.lazy(() => {
  const request = <Method extends string, Shape extends z.ZodRawShape>(method: Method, shape: Shape) =>
    keeping({
      type: z.literal('extension_ui_request'),
      id: z.string(),
      method: z.literal(method),
      ...shape,
    });
  // Pi passes on whatever an extension gave it, and waits for ever if we drop the question.
  const text = z.preprocess((value) => value ?? '', z.coerce.string());
  const timeout = z.number().optional().catch(undefined);
  return z.discriminatedUnion('method', [
    request('select', { title: text, options: z.array(text).catch([]), timeout }),
    request('confirm', { title: text, message: text, timeout }),
    request('input', { title: text, placeholder: optionalText(), timeout }),
    request('editor', { title: text, prefill: optionalText() }),
    request('notify', {
      message: text,
      notifyType: z.enum(['info', 'warning', 'error']).optional().catch('info'),
    }),
    request('setStatus', { statusKey: text, statusText: optionalText() }),
    request('setWidget', {
      widgetKey: text,
      widgetLines: z.array(text).optional(),
      widgetPlacement: z.enum(['aboveEditor', 'belowEditor']).optional().catch(undefined),
    }),
    request('setTitle', { title: text }),
    request('set_editor_text', { text }),
  ]);
});
export type ExtensionUiRequest = z.infer<typeof ExtensionUiRequest>;

export const ExtensionUiResponse = z.lazy(() => {
  const base = { type: z.literal('extension_ui_response'), id: z.string() };
  return z.union([
    z.object({ ...base, value: z.string() }),
    z.object({ ...base, confirmed: z.boolean() }),
    z.object({ ...base, cancelled: z.literal(true) }),
  ]);
});
export type ExtensionUiResponse = z.infer<typeof ExtensionUiResponse>;
