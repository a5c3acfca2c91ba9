import { AgentProcess } from '../../rpc-bridge/agent-process';
import { systemProxyService } from '../../rpc-bridge/protocol/process-service';
import { log } from '../shell/log';
import { builtPath, dataPath, piPath } from '../shell/paths';
import { surroundings, systemProxyFor } from './environment';
import { withoutElectron } from './variables';

/** On macOS the app's own program gets a Dock icon once it sets a title, as npm does. Electron's `fork` avoids it too. */
function nodeProgram(): string {
  const { helperExecPath, execPath } = process as typeof process & { helperExecPath?: string };
  return (process.platform === 'darwin' && helperExecPath) || execPath;
}

export function spawnAgent(fromShell: Promise<Record<string, string>>): AgentProcess {
  const agent = new AgentProcess({
    execPath: nodeProgram(),
    entryPath: builtPath('main', 'agent.js'),
    piDir: piPath(),
    cacheDir: dataPath('compile-cache'),
    env: withoutElectron(process.env),
    surroundings: surroundings(fromShell),
    log: log.warn,
  });
  agent.side.serve(systemProxyService, { isDirect: async ({ origin }) => !(await systemProxyFor(origin)) });
  return agent;
}
