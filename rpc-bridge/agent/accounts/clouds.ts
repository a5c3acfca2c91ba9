import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { Cloud, Refusal } from '../../protocol/accounts-service';

type Env = Record<string, string>;

export const CLOUDS: string[] = ['azure', 'amazon-bedrock'] satisfies Cloud['kind'][];

const AZURE_HOST = /\.(?:openai|cognitiveservices|ai)\.azure\.com$/;
const REGION = /\b[a-z]{2,4}(?:-[a-z]+)+-\d\b/;

/** Azure's portal shows a resource's name, its endpoint, and a whole address for each deployment. */
export function azureEndpoint(typed: string): string | null {
  const text = typed.trim();
  if (/^[a-z\d-]+$/i.test(text)) return `https://${text}.openai.azure.com`;
  const url = URL.parse(text.includes('://') ? text : `https://${text}`);
  if (!url || !/^https?:$/.test(url.protocol)) return null;
  return AZURE_HOST.test(url.hostname) ? url.origin : url.origin + url.pathname.replace(/\/+$/, '');
}

/** The variables that Pi reads from beside a saved key. `saved` is what stands there now. */
export function cloudEnv(cloud: Cloud, hasKey: boolean, saved: Env = {}): Env | Refusal {
  if (cloud.kind === 'amazon-bedrock') {
    const region = REGION.exec(cloud.region.toLowerCase())?.[0];
    const profile = cloud.profile.trim();
    if (!region) return 'not-a-region';
    if (hasKey === (profile !== '')) return 'key-or-profile';
    return { AWS_REGION: region, ...(profile && { AWS_PROFILE: profile }) };
  }
  const endpoint = azureEndpoint(cloud.endpoint);
  if (!endpoint) return 'not-an-endpoint';
  // Connecting again to the same resource adds a deployment.
  const kept = azureEndpoint(saved.AZURE_OPENAI_BASE_URL ?? '') === endpoint ? saved : {};
  const others = (kept.AZURE_OPENAI_DEPLOYMENT_NAME_MAP?.split(',') ?? []).filter(
    (pair) => !pair.trim().startsWith(`${cloud.model}=`),
  );
  const own = `${cloud.model}=${cloud.deployment.trim() || cloud.model}`;
  return {
    ...kept,
    AZURE_OPENAI_BASE_URL: endpoint,
    AZURE_OPENAI_DEPLOYMENT_NAME_MAP: [...others, own].join(','),
  };
}

/** Has this runtime, which is made for one call, try the provider with these and save them at a login. */
export function adopt(runtime: ModelRuntime, id: string, key: string, env: Env): void {
  const provider = runtime.getProvider(id);
  const way = provider?.auth.apiKey;
  if (!way) throw new Error(`No such provider: ${id}`);
  const credentialWith = (secret: string) => ({ type: 'api_key' as const, ...(key && { key: secret }), env });
  runtime.registerNativeProvider({
    ...provider,
    auth: {
      apiKey: {
        ...way,
        resolve: (input) => way.resolve({ ...input, credential: credentialWith(key) }),
        login: async (interaction) =>
          credentialWith(await interaction.prompt({ type: 'secret', message: '' })),
      },
    },
  });
}
