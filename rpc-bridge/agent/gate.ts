import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute } from 'node:path';
import type { AgentSession } from '@earendil-works/pi-coding-agent';
import type { gateService, ToolCall, Verdict } from '../protocol/gate';
import { messageOf } from '../protocol/peer';
import { heedingStop, unlessStopped } from '../protocol/stopping';
import { isSwitchedOff } from './abilities/tool-switches';
import type { AgentFeature, Pi } from './host';
import { guardTools, type AroundTool, type PendingTool } from './pi-internals/tool-calls';
import { recorded } from './recording';
import { askParent, relayForSubagents, type Ask } from './subagent-relay';
import { originOf } from './tool-origin';

const SWITCHED_OFF: Verdict = {
  allowed: false,
  reason:
    'The user has switched this tool off, so it did not run. Do not try to do the same thing another way.',
};

/** Where Pi has put the rest of a long output, and told the model to look. */
function outputFiles({ messages }: AgentSession): string[] {
  return messages.flatMap((message) => {
    const details =
      message.role === 'toolResult' ? (message.details as { fullOutputPath?: unknown }) : undefined;
    const path = details?.fullOutputPath;
    return typeof path === 'string' && dirname(path) === tmpdir() && basename(path).startsWith('pi-')
      ? [path]
      : [];
  });
}

/** What the agent may read without asking, wherever it lies. */
function readablePaths(pi: Pi, session: AgentSession): string[] {
  const skills = session.resourceLoader
    .getSkills()
    // A skill that is a single file does not bring the folder around it.
    .skills.map(({ filePath }) => (basename(filePath) === 'SKILL.md' ? dirname(filePath) : filePath));
  return [pi.getReadmePath(), pi.getDocsPath(), pi.getExamplesPath(), ...skills, ...outputFiles(session)];
}

function codePaths(session: AgentSession): string[] {
  const extensions = session.resourceLoader
    .getExtensions()
    .extensions.map(({ resolvedPath }) => resolvedPath);
  return [...extensions, ...(process.env.PATH ?? '').split(delimiter)].filter((path) => isAbsolute(path));
}

function callOf(pi: Pi, tool: PendingTool, fromSubagent: boolean): ToolCall {
  const { session, name, input } = tool;
  return {
    id: randomUUID(),
    name,
    input,
    cwd: session.sessionManager.getCwd(),
    ...originOf(
      session.getAllTools().find((each) => each.name === name),
      name,
    ),
    readable: readablePaths(pi, session),
    codePaths: codePaths(session),
    agentFolder: pi.getAgentDir(),
    fromSubagent,
  };
}

function installGate(pi: Pi, ask: Ask, describe: (tool: PendingTool) => ToolCall, around: AroundTool): void {
  const check = async (tool: PendingTool): Promise<Verdict> => {
    try {
      return await ask(describe(tool), tool.signal);
    } catch (error) {
      return {
        allowed: false,
        reason: `Pinyon could not approve this, so it did not run: ${messageOf(error)}`,
      };
    }
  };
  guardTools(pi, check, around);
}

/**
 * No tool runs without main's yes. This is no extension: one of those could fail to load, and would
 * miss the sessions that other extensions make.
 */
export const gate: AgentFeature = (host) => {
  const main = host.side.use<typeof gateService>('gate');
  const ask: Ask = async (call, signal) => {
    signal.throwIfAborted();
    if (isSwitchedOff(call)) return SWITCHED_OFF;
    const withdraw = (): void => void main.withdraw({ id: call.id }).catch(() => {});
    const given = await unlessStopped(heedingStop(main.judge(call), signal, withdraw), signal);
    // It may have been switched off while the user was being asked.
    return isSwitchedOff(call) ? SWITCHED_OFF : given;
  };
  const describe = (tool: PendingTool): ToolCall =>
    callOf(host.pi, tool, tool.session !== host.runtime().session);
  installGate(host.pi, ask, describe, (tool, run) => recorded(host, describe(tool), tool.signal, run));
  relayForSubagents(async (call, signal) => {
    const verdict = await ask(call, signal);
    // The record that is open for the tool that started the subagent takes in the files that this call names.
    return verdict.allowed ? recorded(host, call, signal, async () => verdict) : verdict;
  });
};

/** For this program started again as a subagent, which has no line to main but its parent's. */
export function gateSubagent(pi: Pi): void {
  installGate(
    pi,
    askParent(),
    (tool) => callOf(pi, tool, true),
    (_, run) => run(),
  );
}
