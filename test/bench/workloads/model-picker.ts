import type { Workload } from '../workload';

/** About as many as Pi knows. They are spread over providers, as Pi's are. */
const PROVIDERS = 35;
const MODELS_EACH = 50;
const FILE = '.pi/agent/models.json';

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, home, model, note }) {
    const usual = home.read(FILE);
    const { providers } = JSON.parse(usual) as { providers: Record<string, object> };
    for (let maker = 0; maker < PROVIDERS; maker++) {
      const models = Array.from({ length: MODELS_EACH }, (_, size) => ({ id: `pine-${maker}x${size}` }));
      providers[`maker-${maker}`] = { baseUrl: model.url, api: 'openai-completions', apiKey: 'key', models };
    }
    home.write(FILE, { providers });
    try {
      const app = await launch();
      note(
        'Open the picker, 1,750 models',
        await app.timeClick({ css: '#model-button' }, { css: '[role=option]' }),
        'ms',
      );
      await app.settle();
      const last = `pine-${PROVIDERS - 1}x${MODELS_EACH - 1}`;
      note(
        'Search 1,750 models',
        await app.time(() => app.type(last), { css: '[role=listbox]', text: last }),
        'ms',
      );
    } finally {
      home.write(FILE, usual);
    }
  },
};
