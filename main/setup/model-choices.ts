import { isWorking } from '../../preload/contract/chat-state';
import { findModel, isSameModel, levelFor, modelForNewChat } from '../../preload/contract/model-rules';
import { LastChoice } from '../../preload/contract/setup';
import type { ModelRef } from '../../preload/contract/transcript';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import { ThinkingLevel } from '../../rpc-bridge/protocol/models';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import type { sessionService } from '../../rpc-bridge/protocol/session-service';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import { TurnsByKey } from '../common/turns';
import { StoredFile } from '../storage/stored-file';
import type { ModelCatalogue } from './model-catalogue';

interface Choice {
  model?: ModelRef;
  thinkingLevel?: ThinkingLevel;
}

interface Options {
  chats: Chats;
  catalogue: ModelCatalogue;
  path: string;
  onLastChoice: (choice: LastChoice) => void;
}

/** Each chat's model and thinking level. A choice needs no agent; it is passed on when there is one. */
export class ModelChoices {
  readonly #options: Options;
  readonly #last: StoredFile<LastChoice>;
  /** Pi takes commands side by side, so a message must wait until the change before it is made. */
  readonly #changes = new TurnsByKey<Chat>();

  constructor(options: Options) {
    this.#options = options;
    const initial = { model: null, thinkingLevel: null };
    this.#last = new StoredFile<LastChoice>({ path: options.path, version: 1, schema: LastChoice, initial });
    options.chats.use({
      afterStart: (chat, agent) => tell(chat, agent, this.#choiceAtStart(chat)),
      beforePrompt: (chat) => this.#changes.over(chat),
    });
  }

  get last(): LastChoice {
    return this.#last.data;
  }

  chooseModel(chat: Chat, model: ModelRef): Promise<void> {
    this.#remember({ model });
    return this.#choose(chat, this.#withLevel(model));
  }

  chooseThinkingLevel(chat: Chat, thinkingLevel: ThinkingLevel): Promise<void> {
    this.#remember({ thinkingLevel });
    return this.#choose(chat, { thinkingLevel });
  }

  /** After the default has changed. */
  resetBlankChats(): Promise<void> {
    return this.#giveUsualModel(({ state }) => state.blank && !isWorking(state));
  }

  /** For the agents that started when there was no model at all. */
  fillIn(): Promise<void> {
    return this.#giveUsualModel((chat) => !!chat.readyAgent && !chat.state.model);
  }

  async #giveUsualModel(isDue: (chat: Chat) => boolean): Promise<void> {
    const { catalogue, chats } = this.#options;
    const model = modelForNewChat(catalogue.current, this.last);
    if (model)
      await Promise.all(chats.all.filter(isDue).map((chat) => this.#change(chat, this.#withLevel(model))));
  }

  #remember(change: Partial<LastChoice>): void {
    this.#last.set({ ...this.last, ...change });
    this.#options.onLastChoice(this.last);
  }

  #withLevel({ provider, id }: ModelRef): Choice {
    const listed = findModel(this.#options.catalogue.current, { provider, id });
    return { model: { provider, id }, thinkingLevel: listed && levelFor(listed, this.last.thinkingLevel) };
  }

  #choiceAtStart({ state }: Chat): Choice {
    const thinkingLevel = ThinkingLevel.safeParse(state.thinkingLevel).data;
    if (state.model || !state.blank) return { model: state.model ?? undefined, thinkingLevel };
    // With a default or nothing remembered, Pi chooses, and so a folder's own settings count.
    const { current } = this.#options.catalogue;
    const remembered = !current?.defaultModel && findModel(current, this.last.model);
    return remembered ? this.#withLevel(remembered) : { thinkingLevel: this.last.thinkingLevel ?? undefined };
  }

  /** A blank chat that waits off screen is the next new chat, so it follows too, unless it has the default. */
  async #choose(chosenIn: Chat, choice: Choice): Promise<void> {
    const spreads = !choice.model || !this.#options.catalogue.current?.defaultModel;
    const follows = (chat: Chat): boolean =>
      chat === chosenIn || (spreads && chat.state.blank && !isWorking(chat.state));
    await Promise.all(this.#options.chats.all.filter(follows).map((chat) => this.#change(chat, choice)));
  }

  #change(chat: Chat, choice: Choice): Promise<void> {
    const { model = chat.state.model, thinkingLevel = chat.state.thinkingLevel } = choice;
    chat.set({ model, thinkingLevel });
    if (choice.model && chat.state.problem?.kind === 'model-replaced') chat.set({ problem: null });

    const passOn = async (): Promise<void> => {
      if (!chat.hasAgent) return;
      const agent = await chat.agent();
      await tell(chat, agent, choice);
      await chat.refresh(agent);
    };
    // If the agent ends meanwhile, the chat says so, and its next agent starts with the choice.
    return this.#changes.take(chat, passOn).catch(() => {});
  }
}

/** Asks only for what differs, since Pi writes each change of model into the session file. */
async function tell(chat: Chat, agent: AgentProcess, { model, thinkingLevel }: Choice): Promise<void> {
  if (model && !isSameModel(model, (await agent.request({ type: 'get_state' })).model)) {
    try {
      const setModel = () =>
        agent.request({ type: 'set_model', provider: model.provider, modelId: model.id });
      // The model may have been connected while this agent was starting.
      await setModel().catch(() =>
        agent.side.use<typeof sessionService>('session').refreshModels().then(setModel),
      );
      if (chat.state.problem?.kind === 'model-replaced') chat.set({ problem: null });
    } catch (error) {
      chat.set({ problem: { kind: 'model-replaced', details: messageOf(error) } });
    }
  }
  if (thinkingLevel) await agent.request({ type: 'set_thinking_level', level: thinkingLevel });
}
