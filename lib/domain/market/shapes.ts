import { z } from 'zod';
import { SHEET_KINDS } from '#lib/domain/market/sheets/kinds';
import { fieldsOf } from '#lib/domain/shapes';
import { MEASURES } from './measures';

/** Asking figures over a place's listings that are not leased. Rates are dollars per sq ft a year. */
export const figuresSchema = z.object({
  /** Available or coming soon. */
  availableCount: z.number(),
  buildingCount: z.number(),
  /** How many listings have a plausible rent and a size. */
  sampleSize: z.number(),
  averageRent: z.number().nullable(),
  averageRate: z.number().nullable(),
  medianRent: z.number().nullable(),
  medianRate: z.number().nullable(),
  /** The middle half of the rates lies between these. */
  lowRate: z.number().nullable(),
  highRate: z.number().nullable(),
  /** How many listings say when they were listed. */
  daysSampleSize: z.number(),
  medianDays: z.number().nullable(),
  totalSize: z.number(),
  officeSampleSize: z.number(),
  medianOfficeRate: z.number().nullable(),
  sizeSampleSize: z.number(),
  minSize: z.number().nullable(),
  medianSize: z.number().nullable(),
  maxSize: z.number().nullable(),
});
export type Figures = z.infer<typeof figuresSchema>;

export const marketSummarySchema = z.object({
  city: figuresSchema,
  boroughs: z.record(z.string(), figuresSchema),
  neighborhoods: z.record(z.string(), figuresSchema),
});
export type MarketSummary = z.infer<typeof marketSummarySchema>;

/** Of a group of signed leases, with who reported them. */
export const signedFiguresSchema = z.object({
  sampleSize: z.number(),
  medianRate: z.number().nullable(),
  sources: z.array(z.string()),
  latest: z.string().nullable(),
});
export type SignedFigures = z.infer<typeof signedFiguresSchema>;

export const snapshotRowSchema = z.object({
  ...fieldsOf(MEASURES, z.number().nullable()),
  neighborhood_slug: z.string(),
  period: z.string(),
  period_end: z.string(),
  publisher: z.string(),
  sample_size: z.number().nullable(),
});
export type SnapshotRow = z.infer<typeof snapshotRowSchema>;

export const snapshotSchema = snapshotRowSchema.extend({ as_of: z.string(), is_sample: z.boolean() });
export type Snapshot = z.infer<typeof snapshotSchema>;

/** `part` is 'all', a borough or a type. */
export const monthFiguresSchema = z.object({
  day: z.string(),
  part: z.string(),
  supply: z.number(),
  sampleSize: z.number(),
  medianRate: z.number().nullable(),
  daysSampleSize: z.number(),
  medianDays: z.number().nullable(),
});
export type MonthFigures = z.infer<typeof monthFiguresSchema>;

/** `days` are month ends, then today. They start with the first on which a space was on the market. */
export const marketHistorySchema = z.object({
  days: z.array(z.string()),
  months: z.array(monthFiguresSchema),
  quarters: z.array(signedFiguresSchema.extend({ start: z.string() })),
  snapshots: z.array(snapshotSchema),
});
export type MarketHistory = z.infer<typeof marketHistorySchema>;

export const holdingSchema = z.object({ count: z.number(), first: z.string().nullable(), last: z.string().nullable() });
export type Holding = z.infer<typeof holdingSchema>;

export const marketReportSchema = z.object({
  /** How many listings ask each range, by how many edges lie at or under it. */
  buckets: z.record(z.string(), z.number()),
  /** For each publisher and neighborhood, the snapshots that are the latest to state some figure. */
  snapshots: z.array(snapshotSchema),
  /** Leases of the last 12 months, by 'city', borough and neighborhood slug. */
  signed: z.record(z.string(), signedFiguresSchema),
  holdings: z.object({ snapshots: holdingSchema, leases: holdingSchema, events: holdingSchema }),
});
export type MarketReport = z.infer<typeof marketReportSchema>;

export const marketImportSchema = z.object({
  kind: z.enum(SHEET_KINDS),
  name: z.string(),
  isSample: z.boolean(),
  rowCount: z.number(),
  importedAt: z.string(),
});

/** A row that the import of this `name` has too. Each difference is a column's own value, then the other's. */
const sharedRowSchema = z.object({
  key: z.string(),
  name: z.string(),
  isOwnShown: z.boolean(),
  differences: z.record(z.string(), z.tuple([z.number(), z.number()])),
});
export type SharedRow = z.infer<typeof sharedRowSchema>;

/** `kept` of the import's rows stay, because another import has them too. */
export const marketRemovalSchema = z.object({ rowCount: z.number(), kept: z.number() });

export const marketImportResultSchema = z.object({
  /** False when it waits for confirmation of its removals. */
  published: z.boolean(),
  added: z.number(),
  changed: z.number(),
  unchanged: z.number(),
  removed: z.number(),
  /** Changed rows that lose a figure. */
  thinned: z.number(),
  heldBefore: z.number(),
  shared: z.array(sharedRowSchema),
  sampleCleared: z.boolean(),
});
export type MarketImportResult = z.infer<typeof marketImportResultSchema>;
