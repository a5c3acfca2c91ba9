import { z } from 'zod';
import { call, defineService } from './service';

export const ToolCall = z.strictObject({
  /** Made by the gate: a model may use one id twice, and a subagent knows nothing of its parent's ids. */
  id: z.string(),
  name: z.string(),
  /** As the tool will get it, after every extension has had its say. */
  input: z.record(z.string(), z.unknown()),
  cwd: z.string(),
  /** The extension or MCP server that the tool comes from; null for Pi's and Pinyon's own tools. */
  source: z.string().nullable(),
  readOnly: z.boolean(),
  /** Loaded skills, Pi's docs and whatever else the agent may read wherever it lies. */
  readable: z.array(z.string()),
  /** Loaded extensions and the folders on the agent's PATH. */
  codePaths: z.array(z.string()),
  agentFolder: z.string(),
  fromSubagent: z.boolean(),
});
export type ToolCall = z.infer<typeof ToolCall>;

export type Verdict = { allowed: true } | { allowed: false; reason: string };

/** Served by main to each agent, which runs no tool without a yes from `judge`. */
export const gateService = defineService({
  name: 'gate',
  calls: {
    judge: call(ToolCall).returns<Verdict>(),
    /** With full access no verdict depends on the disk. */
    allowsAll: call(z.void()).returns<boolean>(),
    /** Nobody waits for this verdict any longer. */
    withdraw: call(z.strictObject({ id: z.string() })).returns<void>(),
  },
  events: {},
});
