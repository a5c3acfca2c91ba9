import { libraryService, pageLibraryService } from '../../preload/contract/library';
import { mapLibraryService } from '../../preload/contract/map';
import { usageService } from '../../preload/contract/spending';
import { storageService } from '../../preload/contract/storage';
import { Peer } from '../../rpc-bridge/protocol/peer';
import type { Emit } from '../../rpc-bridge/protocol/service';
import { portTransport } from '../shell/port-transport';
import { onFaultChange, storageFaults } from '../storage/stored-file';
import { cacheCompiledCode } from '../shell/compile-cache';
import { createLibrary } from './library';
import { createUsage } from './usage';

cacheCompiledCode(process.env.NODE_COMPILE_CACHE);

const clients = new Set<Emit<typeof libraryService>>();
const { library, map, sessionFiles } = createLibrary(process.argv[2] ?? '', process.env, (name, payload) => {
  for (const emit of clients) emit(name, payload);
});
const usage = createUsage(sessionFiles);

function reportFaults(main: Peer): void {
  const emit = main.serve(storageService, { faults: storageFaults });
  const report = (): void => emit('faultsChanged', storageFaults());
  onFaultChange(report);
  report();
}

// Main sends one port for itself and one for each page that it loads.
process.parentPort.on('message', ({ data: client, ports: [port] }) => {
  if (!port) return;
  const peer = new Peer();
  const emit =
    client === 'main' ? peer.serve(libraryService, library) : peer.serve(pageLibraryService, library);
  peer.serve(mapLibraryService, map);
  peer.serve(usageService, usage);
  peer.attach(portTransport(port));
  if (client === 'main') reportFaults(peer);
  clients.add(emit);
  port.on('close', () => clients.delete(emit));
});
