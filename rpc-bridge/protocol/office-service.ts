import { z } from 'zod';
import { call, defineService } from './service';

const Value = z.union([z.string().max(32_767), z.number(), z.boolean(), z.null()]);
const Marked = z.strictObject({
  value: Value.optional(),
  formula: z.string().min(1).max(8000).optional(),
  date: z.iso.date().optional(),
  format: z.string().min(1).max(255).optional(),
  bold: z.boolean().optional(),
});
export type MarkedCell = z.infer<typeof Marked>;

const Cell = z.union([...Value.options, Marked]);
export type Cell = z.infer<typeof Cell>;

const pathTo = (ending: RegExp, words: string): z.ZodString =>
  z.string().regex(ending, `The path must end in ${words}`);

/** What each tool that makes files takes. The model is shown these same schemas. */
export const OFFICE_INPUTS = {
  write_document: z.strictObject({
    path: pathTo(/\.(docx|pdf)$/i, '.docx or .pdf'),
    content: z.string().regex(/\S/, 'The content is empty').max(5_000_000),
  }),
  write_spreadsheet: z.strictObject({
    path: pathTo(/\.(xlsx|csv)$/i, '.xlsx or .csv'),
    sheets: z
      .array(
        z.strictObject({
          name: z.string(),
          rows: z.array(z.array(Cell).max(16_384)).max(200_000),
          formats: z.array(z.string().max(255)).optional(),
          header: z.boolean().optional(),
        }),
      )
      .min(1),
  }),
  edit_document: z.strictObject({
    path: pathTo(/\.doc[xm]$/i, '.docx or .docm'),
    edits: z
      .array(z.strictObject({ oldText: z.string().min(1), newText: z.string(), all: z.boolean().optional() }))
      .min(1),
  }),
  edit_spreadsheet: z.strictObject({
    path: pathTo(/\.xls[xm]$/i, '.xlsx or .xlsm'),
    cells: z.array(Marked.extend({ sheet: z.string().optional(), cell: z.string() })).min(1),
    addSheets: z.array(z.string()).optional(),
  }),
  convert_pictures: z.strictObject({
    path: z.string().min(1),
    output: z.string().min(1),
    format: z.enum(['jpg', 'png', 'webp']).optional(),
    maxWidth: z.int().positive().optional(),
    maxHeight: z.int().positive().optional(),
    rotate: z
      .int()
      .refine((degrees) => degrees % 90 === 0, 'Use 90, 180 or 270')
      .optional(),
  }),
};

export type OfficeTool = keyof typeof OFFICE_INPUTS;
export type OfficeInput<Tool extends OfficeTool> = z.infer<(typeof OFFICE_INPUTS)[Tool]>;

export interface OfficeOutcome {
  /** For the model. */
  report: string;
  /** What was written. */
  files: string[];
  /** Why the change went to a copy: the original's name, and what it holds. */
  spared?: { name: string; holds: string[] };
  /** The edited parts as text, for a diff. */
  change?: { before: string; after: string };
}

const Job = z.strictObject({ id: z.string() });

/** Served by main to each agent. A call that fails rejects with words that the model can act on. */
export const officeService = defineService({
  name: 'office',
  calls: {
    run: call(
      Job.extend({
        tool: z.object(OFFICE_INPUTS).keyof(),
        input: z.record(z.string(), z.unknown()),
        cwd: z.string(),
      }),
    ).returns<OfficeOutcome>(),
    cancel: call(Job).returns<void>(),
  },
  events: {},
});
