import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { Connection, KeyInput, KeyProvider, Refusal } from '../../protocol/accounts-service';
import { failureKind } from '../../protocol/failure';
import type { Pi, PiModel } from '../host';
import { modelPiWouldChoose } from '../pi-internals/models';
import { adopt, cloudEnv, CLOUDS } from './clouds';
import { asLiteral, keyIn, withoutKey } from './typed-key';

const TRIAL_TIMEOUT_MS = 20_000;
/** The least that every provider accepts. */
const TRIAL_TOKENS = 16;

type Interaction = Parameters<ModelRuntime['login']>[2] & { signal: AbortSignal };

/** Walks Pi's dialogue for a key. Where it offers several ways in, the first is the one by key. */
function dialogue(key: string, answer: (question: string) => string): Interaction {
  return {
    signal: new AbortController().signal,
    notify() {},
    async prompt(prompt) {
      if (prompt.type === 'select') return prompt.options[0]?.id ?? '';
      return prompt.type === 'secret' ? key : answer(prompt.message);
    },
  };
}

function answering(key: string, answers: string[]): Interaction {
  const left = [...answers];
  return dialogue(key, () => left.shift()?.trim() ?? '');
}

export async function keyProviders(runtime: ModelRuntime): Promise<KeyProvider[]> {
  const found: KeyProvider[] = [];
  for (const { id, name, auth } of runtime.getProviders()) {
    if (!auth.apiKey?.login || runtime.getModels(id).length === 0) continue;
    const questions: string[] = [];
    // The provider's own `login` only asks; it is the runtime's that saves.
    await auth.apiKey.login(dialogue('key', (question) => String(questions.push(question))));
    const models = CLOUDS.includes(id)
      ? runtime.getModels(id).map((model) => ({ id: model.id, name: model.name }))
      : undefined;
    found.push({ id, name, questions, saved: runtime.getProviderAuthStatus(id).source === 'stored', models });
  }
  return found.sort((a, b) => a.name.localeCompare(b.name));
}

/** Saves through Pi, under its lock. Answers with the refusal if that fails. */
export async function saveKey(
  runtime: ModelRuntime,
  provider: string,
  key: string,
  answers: string[] = [],
): Promise<Connection | null> {
  try {
    await runtime.login(provider, 'api_key', answering(asLiteral(key), answers));
    return null;
  } catch {
    // The error may quote the file, which holds the other keys.
    return { outcome: 'not-saved', details: 'auth.json' };
  }
}

export async function connectKey(
  pi: Pi,
  runtime: ModelRuntime,
  { provider, key: pasted, answers, cloud }: KeyInput,
): Promise<Connection> {
  const key = cloud?.kind === 'amazon-bedrock' && pasted.trim() === '' ? '' : keyIn(pasted);
  if (key === null) return { outcome: 'not-a-key' };
  if (cloud) {
    const saved = pi.readStoredCredential(provider);
    const env = cloudEnv(cloud, key !== '', saved?.type === 'api_key' ? saved.env : undefined);
    if (typeof env === 'string') return { outcome: env };
    adopt(runtime, provider, key, env);
  }
  const credential = await runtime.getProvider(provider)?.auth.apiKey?.login?.(answering(key, answers));

  let refusal: { outcome: Refusal; details?: string } = { outcome: 'provider-failed' };
  const models = cloud
    ? runtime.getModels(provider).filter(({ id }) => id === cloud.model)
    : await modelsToTry(pi, runtime, provider);
  for (const model of models) {
    const reply = await runtime.completeSimple(
      model,
      { messages: [{ role: 'user', content: 'Hi', timestamp: Date.now() }] },
      {
        apiKey: key || undefined,
        env: credential?.env,
        maxTokens: TRIAL_TOKENS,
        maxRetries: 0,
        signal: AbortSignal.timeout(TRIAL_TIMEOUT_MS),
      },
    );
    const details = withoutKey(reply.errorMessage ?? '', key);
    const failure = reply.stopReason === 'error' ? failureKind(reply.errorMessage ?? '') : null;
    if (reply.stopReason === 'aborted' || failure === 'offline')
      return { outcome: 'provider-unreachable', details };
    // Only a key that the provider knows can be out of credit or too busy.
    if (failure === null || failure === 'quota' || failure === 'rateLimit') {
      return (
        (await saveKey(runtime, provider, key, answers)) ?? {
          outcome: 'connected',
          model: { provider, id: model.id },
        }
      );
    }
    refusal = { outcome: failure === 'wrongKey' ? 'wrong-key' : 'provider-failed', details };
  }
  // There a wrong region, deployment or model is refused in much the same words as a wrong key.
  return cloud ? { ...refusal, outcome: 'cloud-refused' } : refusal;
}

/** Pi's choice first; an account may be barred from that one, so the cheapest follows. */
async function modelsToTry(pi: Pi, runtime: ModelRuntime, provider: string): Promise<PiModel[]> {
  const models = runtime.getModels(provider);
  const first = await modelPiWouldChoose(pi, runtime, models, pi.SettingsManager.inMemory());
  const others = models
    .filter(({ id }) => id !== first?.id)
    .toSorted((a, b) => a.cost.output - b.cost.output);
  return [...(first ? [first] : []), ...others].slice(0, 2);
}
