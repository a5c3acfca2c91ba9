import type { Model } from '../protocol/models';
import { sessionService } from '../protocol/session-service';
import type { AgentFeature } from './host';
import { realModelOf } from './pi-internals/models';

/** Pi's model also holds its address and request headers, which may carry a key. */
function withoutSecrets(model: Model): Model {
  const { id, name, api, provider, reasoning, input, contextWindow, maxTokens, cost } = model;
  return { id, name, api, provider, reasoning, input, contextWindow, maxTokens, cost };
}

export const session: AgentFeature = (host) => {
  // Not the parent that a file names, since an imported one may name any.
  let forkedFrom: string[] = [];
  const emit = host.side.serve(sessionService, {
    describe() {
      const { session, cwd, modelFallbackMessage } = host.runtime();
      const model = realModelOf(session);
      return {
        file: session.sessionFile ?? null,
        forkedFrom,
        cwd,
        leafId: session.sessionManager.getLeafId(),
        model: model && withoutSecrets(model),
        thinkingLevel: session.thinkingLevel,
        thinkingLevels: session.getAvailableThinkingLevels(),
        // With no model at all, the message is advice for the terminal.
        modelFallback: (model && modelFallbackMessage) ?? null,
      };
    },
    async refreshModels() {
      const { session, services } = host.runtime();
      await services.modelRuntime.refresh({ allowNetwork: false });
      // The session holds the model as it was defined when it was chosen.
      const redefined =
        session.model && services.modelRuntime.getModel(session.model.provider, session.model.id);
      if (redefined) session.agent.state.model = redefined;
    },
  });
  host.onReplaced(() => emit('replaced', undefined));
  return {
    name: 'pinyon-session',
    hidden: true,
    factory(pi) {
      pi.on('model_select', () => emit('modelChanged', undefined));
      pi.on('session_shutdown', ({ reason }, { sessionManager }) => {
        const file = sessionManager.getSessionFile();
        if (reason !== 'reload') forkedFrom = reason === 'fork' && file ? [...forkedFrom, file] : [];
      });
    },
  };
};
