// A stand-in for main that a test can kill. It holds one parked agent and one started, and prints their pids.
import path from 'node:path';
import { AgentProcess } from '../../rpc-bridge/agent-process';
import { loadingService } from '../../rpc-bridge/protocol/extensions';

const options = {
  execPath: process.execPath,
  entryPath: path.join(__dirname, 'agent.cjs'),
  piDir: process.argv[2]!,
  cacheDir: path.join(__dirname, 'cache'),
  env: process.env,
  log: console.error,
};
const [parked, started] = [new AgentProcess(options), new AgentProcess(options)];
started.side.serve(loadingService, { askTrust: () => null });
void started.start({ cwd: process.cwd(), args: [] }).then(() => console.log(`${parked.pid} ${started.pid}`));
