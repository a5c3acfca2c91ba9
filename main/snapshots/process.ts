import { realpathSync } from 'node:fs';
import { Peer } from '../../rpc-bridge/protocol/peer';
import { portTransport } from '../shell/port-transport';
import { openStore } from './store/open-store';
import { storeService } from './store-service';

const [folder = '', dataFolder = '', home = ''] = process.argv.slice(2);

process.parentPort.once('message', async ({ ports: [port] }) => {
  if (!port) return;
  try {
    const bounds = { home: realpathSync.native(home), ignored: new Set([realpathSync.native(dataFolder)]) };
    const peer = new Peer();
    peer.serve(storeService, await openStore(folder, bounds));
    peer.attach(portTransport(port));
  } catch (error) {
    console.error('The undo history cannot be opened:', error);
    process.exit(1);
  }
});
