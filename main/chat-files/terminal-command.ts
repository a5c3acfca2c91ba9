const posix = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
// PowerShell takes curly quotes for straight ones.
const powerShell = (word: string): string => `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;

/** Pi goes to the session's own folder by itself. `agentFolder` is given when it is not the usual one. */
export function terminalCommand(
  file: string,
  agentFolder: string | undefined,
  platform: NodeJS.Platform,
): string {
  if (platform === 'win32') {
    const setting = agentFolder ? `$env:PI_CODING_AGENT_DIR = ${powerShell(agentFolder)}; ` : '';
    return `${setting}pi --session ${powerShell(file)}`;
  }
  return `${agentFolder ? `PI_CODING_AGENT_DIR=${posix(agentFolder)} ` : ''}pi --session ${posix(file)}`;
}
