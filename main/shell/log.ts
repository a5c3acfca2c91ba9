import electronLog from 'electron-log/node';
import { app } from 'electron';
import path from 'node:path';

electronLog.transports.file.resolvePathFn = () => path.join(app.getPath('userData'), 'logs', 'main.log');
electronLog.transports.console.level = app.isPackaged ? false : 'warn';

export const log = electronLog;
