import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { Connection } from '../../rpc-bridge/protocol/accounts-service';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import { signInService } from '../../rpc-bridge/protocol/sign-in-service';

/** Joins the page to the agent that runs its sign-in. Tokens stay in that agent. */
export function relaySignIn(
  page: Peer,
  someAgent: () => AgentProcess,
  takeUp: (connection: Connection) => Promise<Connection>,
): void {
  const serviceOf = () => someAgent().side.use<typeof signInService>('sign-in');
  let running: Remote<typeof signInService> | undefined;
  // Its agent may have ended, and the sign-in with it.
  const cancel = (): void => void running?.cancel().catch(() => {});

  const emit = page.serve(signInService, {
    providers: () => serviceOf().providers(),
    async signIn(input) {
      cancel();
      const agent = (running = serviceOf());
      const stopListening = agent.on('step', (step) => emit('step', step));
      const connection = await agent.signIn(input).finally(stopListening);
      return connection && takeUp(connection);
    },
    answer: (input) => running?.answer(input),
    cancel,
  });
}
