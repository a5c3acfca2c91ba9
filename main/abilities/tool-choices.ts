import { z } from 'zod';
import type { ToolScope, ToolSettings } from '../../preload/contract/abilities';
import {
  PresetSchema,
  ToolChoiceSchema,
  type Outcome,
  type toolsService,
} from '../../rpc-bridge/protocol/abilities';
import { switchesOf, wishFor, type Preset, type ToolChoice } from '../../rpc-bridge/protocol/tool-choice';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { AgentSupply } from '../chats/agent-supply';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import { lastingFileOf, mayChangeLastingFile } from '../chats/lasting-file';
import { StoredFile } from '../storage/stored-file';

const Saved = z.object({
  /** The default's switches are in Pi's settings, which know no presets. */
  preset: PresetSchema,
  /** By session file. A chat that follows the default has no entry. */
  chats: z.record(z.string(), ToolChoiceSchema),
});

export const toolsOf = (agent: AgentProcess) => agent.side.use<typeof toolsService>('tools');

/** Which tools each chat may use: its own choice, or else the default. */
export class ToolChoices {
  readonly #saved: StoredFile<z.infer<typeof Saved>>;
  readonly #open = new WeakMap<Chat, ToolChoice | undefined>();

  constructor(
    path: string,
    private readonly chats: Chats,
    private readonly agents: AgentSupply,
    private readonly onChange: () => void,
  ) {
    this.#saved = new StoredFile({
      path,
      version: 1,
      schema: Saved,
      initial: { preset: 'usual', chats: {} },
    });
    chats.use({
      onOpen: (chat) => this.#open.set(chat, this.#saved.data.chats[lastingFileOf(chat) ?? '']),
      onCopy: (chat, source) => void this.#setOwn(chat, this.#saved.data.chats[source]),
      afterStart: (chat, agent) => this.#apply(chat, agent),
      onChange: (chat, change) => {
        if (mayChangeLastingFile(change) && this.#open.get(chat)) this.#keep(chat);
      },
    });
  }

  presetOf(chat: Chat): Preset {
    return this.#open.get(chat)?.preset ?? this.#saved.data.preset;
  }

  /** Only a running agent knows the tools of extensions and servers, so this starts the chat's. */
  async list({ chatId, byDefault }: ToolScope): Promise<ToolSettings> {
    const chat = this.chats.get(chatId);
    const agent = toolsOf(await chat.agent());
    const [{ tools, choice }, { switched, fault }] = await Promise.all([agent.list(), agent.defaults()]);
    const own = !!this.#open.get(chat);
    if (!byDefault) return { items: tools, preset: choice.preset, own, fault: null };
    const { preset } = this.#saved.data;
    const items = tools.map((tool) => ({ ...tool, on: wishFor({ preset, switched }, tool) ?? tool.usual }));
    return { items, preset, own, fault };
  }

  choosePreset({ chatId, byDefault }: ToolScope, preset: Preset | null): Promise<Outcome> {
    if (byDefault)
      return this.#setDefault({ preset: preset ?? 'usual', switched: switchesOf(preset ?? 'usual') });
    return this.#setOwn(this.chats.get(chatId), preset ? { preset, switched: {} } : undefined);
  }

  async switchTool({ chatId, byDefault }: ToolScope, name: string, on: boolean): Promise<Outcome> {
    const chat = this.chats.get(chatId);
    const { switched } = await toolsOf(await chat.agent()).defaults();
    const before = (byDefault ? undefined : this.#open.get(chat)) ?? {
      preset: this.#saved.data.preset,
      switched,
    };
    const choice = { ...before, switched: { ...before.switched, [name]: on } };
    return byDefault ? this.#setDefault(choice) : this.#setOwn(chat, choice);
  }

  async #setDefault({ preset, switched }: ToolChoice): Promise<Outcome> {
    const refusal = await toolsOf(this.agents.parked).saveDefaults(switched);
    if (refusal) return refusal;
    this.#save({ preset });
    return this.#tell(this.chats.all);
  }

  #setOwn(chat: Chat, choice: ToolChoice | undefined): Promise<Outcome> {
    this.#open.set(chat, choice);
    this.#keep(chat);
    return this.#tell([chat]);
  }

  async #tell(chats: Chat[]): Promise<null> {
    this.onChange();
    await Promise.all(chats.map(async (chat) => chat.readyAgent && this.#apply(chat, chat.readyAgent)));
    return null;
  }

  #apply(chat: Chat, agent: AgentProcess): Promise<void> {
    return toolsOf(agent).apply(this.#open.get(chat) ?? { preset: this.#saved.data.preset });
  }

  #keep(chat: Chat): void {
    const file = lastingFileOf(chat);
    if (file === null) return;
    const { [file]: before, ...others } = this.#saved.data.chats;
    const choice = this.#open.get(chat);
    if (choice !== before) this.#save({ chats: choice ? { ...others, [file]: choice } : others });
  }

  #save(fields: Partial<z.infer<typeof Saved>>): void {
    this.#saved.set({ ...this.#saved.data, ...fields });
    // A tool that was switched off must not return after a crash.
    this.#saved.flush();
  }
}
