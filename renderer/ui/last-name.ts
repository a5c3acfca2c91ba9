/** The name of the file or folder at the end of a path, of any system. */
export function lastNameIn(path: string): string {
  return path.split(/[/\\]/).findLast((part) => part !== '' && part !== '.') ?? path;
}
