import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { Connection, Refusal } from '../../protocol/accounts-service';
import { failureKind } from '../../protocol/failure';
import { messageOf } from '../../protocol/peer';
import { signInService } from '../../protocol/sign-in-service';
import type { AgentFeature, Pi } from '../host';
import { globalSettings } from '../pi-folders';
import { modelPiWouldChoose } from '../pi-internals/models';
import { followProxy } from '../proxy';
import { SignInFlow } from './sign-in-flow';

/** Google approved Pi's OAuth client for Pi alone; another app must register its own. */
const FOR_PI_ONLY = 'google-ai-ultra';

/** Pi names both of OpenAI's sign-ins after ChatGPT, so this one goes by its provider, as it does once connected. */
const NAMED_AS_PROVIDER = 'openai-codex';

const MODEL_LIST_TIMEOUT_MS = 15_000;
/** Pi's errors may quote the provider's answer, tokens included. */
const TOKEN_LIKE = /[\w+=-]{24,}/g;

const SIGNS: [Refusal, RegExp][] = [
  ['sign-in-denied', /denied/i],
  ['sign-in-expired', /expired|timed out/i],
  ['sign-in-busy', /EADDRINUSE|in use/i],
  ['not-saved', /credential store/i],
];

function refusalFor(error: unknown): Connection {
  const message = messageOf(error);
  const outcome = SIGNS.find(([, sign]) => sign.test(message))?.[0];
  // That error may quote the file, which holds the other keys.
  if (outcome === 'not-saved') return { outcome, details: 'auth.json' };
  return {
    outcome: outcome ?? (failureKind(message) === 'offline' ? 'provider-unreachable' : 'sign-in-failed'),
    details: message.replace(TOKEN_LIKE, '…'),
  };
}

async function run(pi: Pi, runtime: ModelRuntime, provider: string, flow: SignInFlow): Promise<Connection> {
  const settings = globalSettings(pi);
  await runtime.login(provider, 'oauth', flow.interaction, {
    getDeviceId: () => settings.getOrCreateDeviceId(),
  });
  // Some providers list their models only to someone who is signed in.
  await runtime.refresh({ providers: [provider], signal: AbortSignal.timeout(MODEL_LIST_TIMEOUT_MS) });
  const models = await runtime.getAvailable(provider);
  const model = await modelPiWouldChoose(pi, runtime, models, pi.SettingsManager.inMemory());
  return model ? { outcome: 'connected', model: { provider, id: model.id } } : { outcome: 'account-empty' };
}

export const signIn: AgentFeature = (host) => {
  const { pi } = host;
  let started = false;
  let current: SignInFlow | undefined;
  host.onBind(() => (started = true));
  // Only a chat's own runtime has the providers that extensions bring.
  const open = async () => (started ? host.runtime().services.modelRuntime : pi.ModelRuntime.create());

  const emit = host.side.serve(signInService, {
    async providers() {
      const runtime = await open();
      return runtime
        .getProviders()
        .flatMap(({ id, name, auth }) => {
          if (!auth.oauth || id === FOR_PI_ONLY) return [];
          const saved = runtime.getProviderAuthStatus(id).source === 'stored';
          return { id, name: id === NAMED_AS_PROVIDER ? name : auth.oauth.name, saved };
        })
        .sort((a, b) => a.name.localeCompare(b.name));
    },
    async signIn({ provider, askWay }) {
      current?.cancel();
      const flow = (current = new SignInFlow(askWay, (step) => emit('step', step)));
      followProxy(host);
      try {
        return await run(pi, await open(), provider, flow);
      } catch (error) {
        return flow.interaction.signal.aborted ? null : refusalFor(error);
      }
    },
    answer: ({ id, text }) => current?.answer(id, text),
    cancel: () => current?.cancel(),
  });
};
