import { z } from 'zod';
import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { STATUSES } from '#lib/domain/listings/space';
import { keysOf } from '#lib/domain/shapes';
import { TAB_USES } from '#lib/domain/sheets/tab-uses';
import type { Suggestion } from './suggest-fields';

const count = z.number();

export const runCountsSchema = z.object({
  added: count,
  changed: count,
  unchanged: count,
  withdrawn: count,
  /** Public spaces whose new status cannot be read. */
  hidden: count,
  listedBefore: count,
  /** Another source, of whose spaces the sheet has so many that it is probably its next version. */
  repeats: z.object({ name: z.string(), spaces: count, of: count }).optional(),
  /** Parts of listings that someone edited, by how the sheet bears on them. */
  edits: z.object({ clash: count.default(0), agreed: count.default(0), stays: count.default(0) }).optional(),
  /** Spaces that a landlord's run takes from another landlord, for which the desk reviews it. */
  takeovers: count.optional(),
  sampleCleared: z.boolean().optional(),
});
export type RunCounts = z.infer<typeof runCountsSchema>;

const tabUse = keysOf(TAB_USES);

/** `why` says why a tab was not read. */
export const tabReportSchema = z.object({ name: z.string(), use: tabUse, why: z.string().nullable(), rowCount: count });
export type TabReport = z.infer<typeof tabReportSchema>;

/** `usual` is the use that a tab has unless someone chooses. `address` and `place` stand in for columns that it lacks. */
const tabPlanSchema = z.object({
  use: tabUse.default('read'),
  usual: tabUse.default('read'),
  why: z.string().nullable().default(null),
  address: z.string().default(''),
  place: z.string().default(''),
});
export type TabPlan = z.infer<typeof tabPlanSchema>;

export const runReportSchema = z.object({
  tabs: z.array(tabReportSchema).default([]),
  cause: z.string().optional(),
  isRepeat: z.boolean().default(false),
  skippedCount: count.default(0),
  warningCount: count.default(0),
});

/** A status word, how many rows have it, and how it is read unless the operator says otherwise. */
const wordsSchema = z
  .array(z.object({ text: z.string(), rowCount: count, usual: z.enum(STATUSES).nullable() }))
  .default([]);
export type StatusWords = z.infer<typeof wordsSchema>;

/** Columns go by their place in the survey. `answer` is null where only the operator can tell. */
const questionSchema = z.object({
  field: z.enum(['rent', 'size']),
  /** `fillers` give the same figure in another unit, and are read where the column is empty. */
  options: z.array(z.object({ column: count, fillers: z.array(count) })),
  answer: z.union([count, z.literal('none')]).nullable(),
});
export type Question = z.infer<typeof questionSchema>;

const columnSchema = z.object({
  heading: z.string(),
  examples: z.array(z.string()),
  // A run may outlive a field that was suggested for it.
  field: z.custom<Suggestion['field']>((name) => typeof name === 'string' && name in LISTING_SHEET.fields).catch(null),
  reason: z.enum(['saved', 'heading', 'contents', 'similar']).nullable(),
  words: wordsSchema,
});
export const surveySchema = z.array(
  z.object({
    name: z.string().nullable(),
    headingRow: count,
    rowCount: count,
    columns: z.array(columnSchema),
    questions: z.array(questionSchema).default([]),
    plan: tabPlanSchema.prefault({}),
    /** Status words on lines of their own. */
    titleWords: wordsSchema,
    /** The rows' building is named by titles, where no column gives it. */
    hasAddressTitles: z.boolean().default(false),
  }),
);
export type SurveyedTab = z.infer<typeof surveySchema>[number];
/** A tab as it is by itself, before the rest of its workbook is weighed. */
export type SurveyedTable = Omit<SurveyedTab, 'plan'>;

const text = z.string().nullable().default(null);
const figure = z.number().nullable().default(null);

/** Keyed by the columns of `listings`, as the staging is. */
export const spaceSummarySchema = z.object({
  address: z.string(),
  unit: text,
  floor: text,
  neighborhood: text,
  borough: text,
  monthly_rent: figure,
  reduced_rent: figure,
  square_feet: figure,
  status: z.enum(STATUSES).nullable().default(null),
});
export type SpaceSummary = z.infer<typeof spaceSummarySchema>;

export const fieldChangesSchema = z.array(
  z.object({ field: z.string(), before: z.unknown(), after: z.unknown(), isOverridden: z.boolean() }),
);
export type FieldChange = z.infer<typeof fieldChangesSchema>[number];

const columnsSchema = z.record(z.string(), z.unknown());

/** A row of import_edits. */
export const metEditSchema = z.object({
  key: z.string(),
  listing_id: z.string(),
  part: z.string(),
  kind: z.enum(['clash', 'agreed', 'stays']),
  space: spaceSummarySchema,
  edit: columnsSchema,
  stated: columnsSchema,
  by_landlord: z.boolean(),
  edited_at: z.string(),
  choice: z.enum(['edit', 'sheet']).nullable(),
  released: z.unknown().transform(Boolean),
});
export type MetEdit = z.infer<typeof metEditSchema>;

export const openClashesSchema = z.object({ total: count, clashes: z.array(metEditSchema) });
export type OpenClashes = z.infer<typeof openClashesSchema>;

/** Rows from sheets and from the database, less duplicates, deleted and hidden ones, make the final count. */
export const listingFlowSchema = z.object({
  googleSheets: count,
  supabase: count,
  duplicatesRemoved: count,
  deletedFiltered: count,
  hidden: count,
  finalCount: count,
  updatedAt: z.string().nullable(),
});
export type ListingFlow = z.infer<typeof listingFlowSchema>;

export const sourcePhotosSchema = z.object({
  links: count,
  waiting: count,
  failed: count,
  troubled: count,
  troubles: z.array(
    z.object({ url: z.string(), address: z.string(), has_failed: z.boolean(), last_error: z.string() }),
  ),
});
export type SourcePhotos = z.infer<typeof sourcePhotosSchema>;
