import { findModel } from '../../preload/contract/model-rules';
import { setupService } from '../../preload/contract/setup';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type {
  accountsService,
  Connection,
  FileFault,
  ModelName,
} from '../../rpc-bridge/protocol/accounts-service';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import type { sessionService } from '../../rpc-bridge/protocol/session-service';
import type { AgentSupply } from '../chats/agent-supply';
import type { Chats } from '../chats/chats';
import { Turns } from '../common/turns';
import { dataPath } from '../shell/paths';
import { ModelCatalogue } from './model-catalogue';
import { ModelChoices } from './model-choices';
import { relaySignIn } from './relay-sign-in';

interface Parts {
  page: Peer;
  chats: Chats;
  agents: AgentSupply;
}

const accountsOf = (agent: AgentProcess) => agent.side.use<typeof accountsService>('accounts');

/** The list of models, the choice among them, and the ways to connect one. */
export function serveSetup({ page, chats, agents }: Parts): void {
  const catalogue = new ModelCatalogue(dataPath('model-catalogue.json'), (now) =>
    emit('catalogueChanged', now),
  );
  const choices = new ModelChoices({
    chats,
    catalogue,
    path: dataPath('model-choice.json'),
    onLastChoice: (choice) => emit('lastChoiceChanged', choice),
  });
  const someAgent = (): AgentProcess => chats.shown?.readyAgent ?? agents.parked;
  let hasSeenAgent = false;
  let connecting: Promise<unknown> = Promise.resolve();
  /** So that an older reading never replaces a newer one, and each edit starts from what the last has left. */
  const turns = new Turns();

  async function readExtensionModels(agent: AgentProcess): Promise<void> {
    catalogue.setFromAgent(agent, await accountsOf(agent).extensionModels());
    hasSeenAgent = true;
  }

  /** A running Pi does not notice a new key or server by itself. */
  async function updateAgents(): Promise<void> {
    const running = chats.all.flatMap((chat) => chat.readyAgent ?? []);
    await Promise.allSettled(
      running.map(async (agent) => {
        await agent.side.use<typeof sessionService>('session').refreshModels();
        await readExtensionModels(agent);
      }),
    );
  }

  async function readFiles(): Promise<boolean> {
    const fromFiles = await accountsOf(someAgent()).catalogue();
    // An extension may bring the only model, and its user must not be asked for another.
    const chat = chats.shown;
    if (fromFiles.models.length === 0 && !hasSeenAgent && chat?.state.blank)
      await chat.agent().catch(() => {});
    return catalogue.setFromFiles(fromFiles);
  }

  function spreadChange(): Promise<void> {
    return turns.take(async () => {
      // The agents go first: once the page has the list, a message may be sent.
      await updateAgents();
      await readFiles();
    });
  }

  async function edit(
    change: (accounts: Remote<typeof accountsService>) => Promise<FileFault | null>,
  ): Promise<FileFault | null> {
    const fault = await turns.take(() => change(accountsOf(agents.parked)));
    await spreadChange();
    return fault;
  }

  async function takeUp(connection: Connection, inUse?: ModelName): Promise<Connection> {
    if (connection.outcome !== 'connected') return connection;
    await spreadChange();
    // After a new key for the model in use, the chat stays on that model.
    const stays = findModel(catalogue.current, inUse)?.provider === connection.model.provider;
    if (chats.shown && !stays) await choices.chooseModel(chats.shown, connection.model);
    await choices.fillIn();
    return connection;
  }

  chats.use({
    afterStart: (_, agent) => readExtensionModels(agent),
    onAgentGone: (_, agent) => catalogue.forgetAgent(agent),
  });

  relaySignIn(page, someAgent, (connection) => takeUp(connection, chats.shown?.state.model ?? undefined));

  /** A message that is sent while a connection is being tried waits for the outcome. */
  function connect(trial: Promise<Connection>, inUse?: ModelName): Promise<Connection> {
    const done = trial.then((connection) => takeUp(connection, inUse));
    connecting = done.catch(() => {});
    return done;
  }

  const emit = page.serve(setupService, {
    current: () => ({ catalogue: catalogue.current, lastChoice: choices.last }),
    async refresh() {
      await connecting;
      await turns.take(async () => {
        if (!(await readFiles())) return;
        await updateAgents();
        await choices.fillIn();
      });
    },
    chooseModel: ({ chatId, model }) => choices.chooseModel(chats.get(chatId), model),
    chooseThinkingLevel: ({ chatId, level }) => choices.chooseThinkingLevel(chats.get(chatId), level),
    keyProviders: () => accountsOf(agents.parked).keyProviders(),
    connectKey: ({ inUse, ...input }) => connect(accountsOf(agents.parked).connectKey(input), inUse),
    connectServer: (input) => connect(accountsOf(agents.parked).connectServer(input)),
    localServers: () => accountsOf(agents.parked).localServers(),
    accounts: () => accountsOf(agents.parked).accounts(),
    removeAccount: (input) =>
      edit((accounts) => accounts.removeAccount(input)).finally(() => choices.resetBlankChats()),
    setDefaultModel: (model) =>
      edit((accounts) => accounts.setDefaultModel(model)).finally(() => choices.resetBlankChats()),
    setFavourite: (input) => edit((accounts) => accounts.setFavourite(input)),
    describeModel: (facts) => edit((accounts) => accounts.describeModel(facts)),
  });
}
