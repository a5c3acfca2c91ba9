import { ipcRenderer } from 'electron';
import { PORT_CHANNEL, type PortName } from './contract/ports';

// The page gets ports and nothing else of Electron. Only calls declared in ./contract are answered on them.
const loaded = new Promise((resolve) => window.addEventListener('DOMContentLoaded', resolve));

ipcRenderer.on(PORT_CHANNEL, ({ ports }, name: PortName) => {
  void loaded.then(() => window.postMessage({ channel: PORT_CHANNEL, name }, window.origin, ports));
});
ipcRenderer.send(PORT_CHANNEL);
