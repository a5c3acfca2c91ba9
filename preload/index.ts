import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { PORT_CHANNEL, type PageGlobals, type PortName } from './contract/ports';

// Only the calls declared in ./contract are answered on the ports that the page gets.
const loaded = new Promise((resolve) => window.addEventListener('DOMContentLoaded', resolve));

ipcRenderer.on(PORT_CHANNEL, ({ ports }, name: PortName) => {
  void loaded.then(() => window.postMessage({ channel: PORT_CHANNEL, name }, window.origin, ports));
});
ipcRenderer.send(PORT_CHANNEL);

const pinyon: PageGlobals = { pathOf: (file) => webUtils.getPathForFile(file) };
contextBridge.exposeInMainWorld('pinyon', pinyon);
