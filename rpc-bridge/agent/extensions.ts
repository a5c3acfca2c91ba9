import type { DefaultResourceLoader } from '@earendil-works/pi-coding-agent';
import { extensionsService, type ExtensionProblem, type ExtensionRef } from '../protocol/extensions';
import { containFaults } from './extension-faults';
import { extensionAt, extensionIn, isBuiltIn } from './extension-names';
import { UiWatch } from './extension-ui';
import type { AgentFeature, Pi } from './host';
import { patiently } from './patience';
import {
  aroundResourceLoad,
  loadExtensionsApart,
  obeyPackageSwitches,
  onExtensionsFound,
  surviveLoadErrors,
} from './pi-internals/resource-loading';

/** A subagent loads the same extensions as its chat, and is no more stopped by a broken one. */
export function loadExtensionsAsParent(pi: Pi): void {
  obeyPackageSwitches(pi);
  loadExtensionsApart(pi, patiently);
  surviveLoadErrors(pi);
}

/** Keeps a broken extension from ending the chat, and tells main what RPC does not. */
export const extensions: AgentFeature = (host) => {
  const { pi, side } = host;
  let paths: string[] = [];
  const report = (problem: ExtensionProblem): void => emit('problem', problem);
  const known = (path?: string): ExtensionRef | null =>
    path && paths.includes(path) ? extensionAt(path) : null;
  const ui = new UiWatch({
    caller: () => extensionIn(new Error().stack ?? '', paths),
    dialogEnded: (id) => emit('dialogEnded', { id }),
    terminalOnly: (extension) => report({ kind: 'terminal-only', extension, details: '' }),
  });

  const emit = side.serve(extensionsService, {
    traceDialog: (request) => ui.trace(request),
    identify({ path }) {
      const command = /^command:(.*)/s.exec(path)?.[1];
      return known(
        command ? host.runtime().session.extensionRunner.getCommand(command)?.sourceInfo.path : path,
      );
    },
    reload: () => host.runtime().session.reload(),
  });

  function reportDiagnostic(details: string): void {
    report({ kind: 'diagnostic', extension: extensionIn(details, paths), details });
  }

  function reportLoad(loader: DefaultResourceLoader): void {
    const { errors, warnings = [], extensions: loaded } = loader.getExtensions();
    for (const { path, error } of errors) {
      // Two extensions with a tool of the same name are both loaded, yet listed as an error.
      const kind = loaded.some((one) => one.path === path) ? 'diagnostic' : 'load-failed';
      report({ kind, extension: known(path), details: error });
    }
    const notes = [...loader.getSkills().diagnostics, ...loader.getPrompts().diagnostics];
    for (const { path, warning } of warnings) reportDiagnostic(`${path}: ${warning}`);
    for (const { path, message } of notes) reportDiagnostic(path ? `${path}: ${message}` : message);
  }

  /** Pi answers nothing until every `session_start` handler has returned. */
  function limitStartUp(loader: DefaultResourceLoader): void {
    for (const { path, handlers } of loader.getExtensions().extensions) {
      const starters = handlers.get('session_start');
      if (!starters || !paths.includes(path) || isBuiltIn(path)) continue;
      starters.forEach((start, index) => {
        starters[index] = (...args) => patiently(start(...args), () => ui.waitsOnUser);
      });
    }
  }

  obeyPackageSwitches(pi);
  onExtensionsFound(pi, (found) => {
    paths = [...new Set([...paths, ...found])];
    if (!found.every(isBuiltIn)) emit('loading', undefined);
  });
  loadExtensionsApart(pi, patiently);
  surviveLoadErrors(pi);
  aroundResourceLoad(pi, async ({ loader, load }) => {
    await load();
    limitStartUp(loader);
    reportLoad(loader);
  });

  host.onBind(({ uiContext }) => {
    if (uiContext) ui.watch(uiContext);
    const { diagnostics, modelFallbackMessage } = host.runtime();
    for (const { type, message } of diagnostics) {
      const toldElsewhere =
        message === modelFallbackMessage || /^(Failed to load extension|Extension package) "/.test(message);
      if (type !== 'info' && !toldElsewhere) reportDiagnostic(message);
    }
  });

  containFaults((stack) => extensionIn(stack, paths), report);
  return { name: 'pinyon-extensions', factory: (api) => void api.on('session_shutdown', () => ui.clear()) };
};
