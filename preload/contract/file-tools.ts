import type { OfficeTool } from '../../rpc-bridge/protocol/office-service';

export const OFFICE_TOOLS = [
  'write_document',
  'write_spreadsheet',
  'edit_document',
  'edit_spreadsheet',
  'convert_pictures',
] as const satisfies OfficeTool[];

/** Pi's and Pinyon's tools that change the files which their input names, and nothing else. */
export const FILE_TOOLS = ['edit', 'write', ...OFFICE_TOOLS] as const;
