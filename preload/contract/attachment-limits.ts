export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  fileBytes: 200 * MEGABYTE,
  /** What an Office file may hold once unzipped. */
  unpackedBytes: 500 * MEGABYTE,
  pixels: 250_000_000,
  /** Attachments in one message. */
  files: 50,
  /** Pages of a TIFF, or scanned pages of a PDF, that go into a message. */
  pages: 20,
  /** Text beyond this stays in its file, for the agent to read in parts. */
  documentTextBytes: 60_000,
  messageTextBytes: 200_000,
};

/** Why a file cannot be used. Each has its sentence in the catalogue. */
export type Refusal =
  | 'missing'
  | 'noAccess'
  | 'notDownloaded'
  | 'empty'
  | 'damaged'
  | 'unreadable'
  | 'misnamed'
  | 'password'
  | 'tooLarge'
  | 'tooManyPixels'
  | 'tooManyPages'
  | 'unpacksTooLarge'
  | 'tooDemanding'
  | 'adobeOnly'
  | 'oldWord'
  | 'oldPowerPoint'
  | 'applePages'
  | 'appleNumbers'
  | 'appleKeynote';

export interface Refused {
  kind: 'refused';
  refusal: Refusal;
}

export function refused(refusal: Refusal): Refused {
  return { kind: 'refused', refusal };
}
