import { OFFICE_INPUTS, type officeService, type OfficeTool } from '../../protocol/office-service';
import type { AgentFeature } from '../host';
import { offering, stoppable, type OwnTool } from './own-tool';

const WORDS: Record<OfficeTool, { label: string; description: string }> = {
  write_document: {
    label: 'Write Word and PDF files',
    description:
      'Create or replace a styled Word (.docx) or PDF file. `content` is Markdown: headings, lists, tables, links, ![](local picture). Line breaks are kept.',
  },
  write_spreadsheet: {
    label: 'Write spreadsheets',
    description:
      'Create or replace an Excel (.xlsx) or one-sheet CSV file. Rows start at A1; the first is styled as a header unless header=false. A string always stays text: use JSON numbers, {"formula":"SUM(B2:B9)"} and {"date":"2025-01-31"}. `formats` has an Excel number format per column, like "#,##0.00" or "0%" ("" for none). Returns formula results.',
  },
  edit_document: {
    label: 'Edit Word files',
    description:
      'Replace text in a Word file, keeping all else. oldText is plain text within one paragraph, and unique unless all=true. In newText, \\n starts a new paragraph. Emptying a paragraph removes it.',
  },
  edit_spreadsheet: {
    label: 'Edit Excel files',
    description:
      'Change cells (like "B2") in an Excel file, keeping all else. Give value (null clears; a string stays text), formula or date, or only format/bold. Returns old and new contents.',
  },
  convert_pictures: {
    label: 'Convert pictures',
    description:
      'Shrink, rotate or convert a picture (also HEIC), or each one in a folder. `output` is a .jpg/.png/.webp file or, for a folder, a folder (with `format`). Keep the originals unless told otherwise. rotate is degrees clockwise.',
  },
};

/** Tools that make office files with nothing installed. Main does the work, in its sandboxed converter. */
export const office: AgentFeature = (host) => {
  const main = host.side.use<typeof officeService>('office');
  const tools = (Object.keys(WORDS) as OfficeTool[]).map((tool): OwnTool => ({
    name: tool,
    ...WORDS[tool],
    input: OFFICE_INPUTS[tool],
    // One call often works on the file that the one before it made.
    executionMode: 'sequential',
    async execute(_id, given, signal, _onUpdate, { cwd }) {
      const input = given as Record<string, unknown>;
      const { report, files, change, spared } = await stoppable(main, signal, (id) =>
        main.run({ id, tool, input, cwd }),
      );
      const patch = change && host.pi.generateUnifiedPatch(String(input.path), change.before, change.after);
      return { content: [{ type: 'text', text: report }], details: { files, patch, spared } };
    },
  }));
  return { name: 'pinyon-office', hidden: true, factory: offering(tools) };
};
