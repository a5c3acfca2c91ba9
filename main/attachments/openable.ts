import path from 'node:path';

/** Kinds that a system shows in some program. Any other kind might itself be run, so the list is of the harmless. */
const SHOWN = new Set(
  `png jpg jpeg webp gif heic heif avif bmp tif tiff svg pdf txt md markdown log csv tsv json xml yaml yml toml
   html htm rtf docx xlsx pptx doc xls ppt odt ods odp pages numbers key epub ics vcf zip
   mp3 m4a wav flac ogg mp4 mov webm mkv avi`.split(/\s+/),
);

interface Look {
  isFolder: boolean;
  /** Its permissions allow running it, and it starts as a program or a script does. */
  isProgram: boolean;
}

/** `file` has its links resolved, since a system goes by what they lead to. */
export function couldRun(file: string, { isFolder, isProgram }: Look): boolean {
  const extension = path.extname(file).slice(1).toLowerCase();
  // To macOS a folder with an extension may be an app or an installer.
  if (isFolder) return extension !== '' && !SHOWN.has(extension);
  return isProgram || !SHOWN.has(extension);
}
