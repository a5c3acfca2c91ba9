import type { ListedModel } from '../../../rpc-bridge/protocol/accounts-service';

/** People write "gpt4o", "GPT 4o" and "gpt-4o" for the same model. */
const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\-_./:]/g, '');

/** Prepares the models once, and gives the search over them. Matches by name come first. */
export function modelSearch(models: ListedModel[]): (query: string) => ListedModel[] {
  const rows = models.map((model) => ({
    model,
    name: fold(model.name),
    all: [model.name, model.providerName, `${model.provider}/${model.id}`].map(fold).join('\n'),
  }));
  return (query) => {
    const words = query.split(/\s+/).map(fold);
    const phrase = fold(query);
    const found = rows.filter(({ all }) => words.every((word) => all.includes(word)));
    const { named = [], others = [] } = Object.groupBy(found, ({ name }) =>
      name.includes(phrase) ? 'named' : 'others',
    );
    return [...named, ...others].map(({ model }) => model);
  };
}
