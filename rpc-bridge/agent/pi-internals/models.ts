import type { AgentSession, ModelRuntime, SettingsManager } from '@earendil-works/pi-coding-agent';
import type { Pi, PiModel } from '../host';

/** With no model to choose, Pi gives the session a placeholder. */
export function realModelOf({ model }: AgentSession): PiModel | null {
  return !model || (model.provider === 'unknown' && model.id === 'unknown') ? null : model;
}

/** Pi tells a model's levels only through a session, but that method looks at nothing but the model. */
export function thinkingLevelsOf(
  pi: Pi,
  model: PiModel,
): ReturnType<AgentSession['getAvailableThinkingLevels']> {
  return pi.AgentSession.prototype.getAvailableThinkingLevels.call({ model });
}

/** Pi's preferred models show only in what a new session picks, so one is made that sees just these. */
export async function modelPiWouldChoose(
  pi: Pi,
  runtime: ModelRuntime,
  models: readonly PiModel[],
  settingsManager: SettingsManager,
): Promise<PiModel | null> {
  if (models.length < 2) return models[0] ?? null;
  const agentDir = pi.getAgentDir();
  const { session } = await pi.createAgentSession({
    modelRuntime: Object.create(runtime, { getAvailableSnapshot: { value: () => models } }) as ModelRuntime,
    settingsManager,
    sessionManager: pi.SessionManager.inMemory(),
    // Never loaded, so no extension runs.
    resourceLoader: new pi.DefaultResourceLoader({ cwd: agentDir, agentDir, settingsManager }),
    noTools: 'all',
  });
  session.dispose();
  return realModelOf(session);
}
