const INSTALL_COMMAND = /^(?:\$ )?(?:pi install|npm (?:install|i|add))(?: -\S+)* +/;
const PACKAGE_PAGE = /^https:\/\/(?:(?:www\.)?npmjs\.com\/package|pi\.dev\/packages)\/((?:@[^/]+\/)?[^/?#]+)/;

/** Pi's name for a package, from its npm name, its page, its git address, its folder or the line that installs it. */
export function packageSource(typed: string): string {
  const text = typed
    .trim()
    .replace(INSTALL_COMMAND, '')
    .replace(/^(["'`])(.*)\1$/, '$2');
  const onPage = PACKAGE_PAGE.exec(text)?.[1];
  if (onPage) return `npm:${onPage}`;
  if (/^(git@|[\w-]+(\.[\w-]+)+\/)/.test(text)) return `git:${text}`;
  return /^@?\w[\w.-]*(\/[\w.-]+)?(@\S+)?$/.test(text) ? `npm:${text}` : text;
}
