import { z } from 'zod';
import { keysOf } from '#lib/domain/shapes';
import { zonedLotSchema } from '#lib/domain/zoning/shapes';
import { DATASETS } from './datasets';
import { WORK_TYPES } from './work-types';

export const storedLotSchema = z.object({
  bbl: z.string(),
  address_key: z.string().nullable(),
  address: z.string().nullable(),
  postal_code: z.string().nullable(),
  year_built: z.number().nullable(),
  year_altered: z.number().nullable(),
  floors: z.number().nullable(),
  building_count: z.number().nullable(),
  lot_area: z.number().nullable(),
  building_area: z.number().nullable(),
  office_area: z.number().nullable(),
  factory_area: z.number().nullable(),
  building_class: z.string().nullable(),
  zoning: z.string().nullable(),
  historic_district: z.string().nullable(),
  ...zonedLotSchema.shape,
  is_landmark: z.boolean().nullable(),
  in_flood_zone_2007: z.boolean().nullable(),
  in_flood_zone_2015: z.boolean().nullable(),
  is_sample: z.boolean(),
  read_at: z.string(),
});
export type StoredLot = z.infer<typeof storedLotSchema>;

/** A building's lot, the city's numbers for both, and the zoning that an admin states for it. */
export const parcelSchema = z.object({
  lot: storedLotSchema.nullable(),
  bbl: z.string().nullable(),
  bin: z.string().nullable(),
  statedZoning: z.string().nullable(),
});
export type Parcel = z.infer<typeof parcelSchema>;

/** What an admin says in place of the city, or where it has nothing. */
export const statedFactsSchema = storedLotSchema
  .pick({
    floors: true,
    year_built: true,
    year_altered: true,
    building_area: true,
    office_area: true,
    factory_area: true,
    lot_area: true,
    building_class: true,
    zoning: true,
    historic_district: true,
  })
  .partial();
export type StatedFacts = z.infer<typeof statedFactsSchema>;

/** What became of the rows that a run read. `skipped` counts them by reason. */
export const tallySchema = z.object({ read: z.number(), kept: z.number(), skipped: z.record(z.string(), z.number()) });
export type Tally = z.infer<typeof tallySchema>;

/** How far the last good sync got. */
export const permitMarkSchema = z.object({
  syncedOn: z.string(),
  rereadOn: z.string(),
  postalCodes: z.array(z.string()),
});
export type PermitMark = z.infer<typeof permitMarkSchema>;

export const shownPermitSchema = z.object({
  id: z.string(),
  dataset: z.enum(['dob-now', 'dob-issuance']),
  jobNumber: z.string(),
  address: z.string(),
  borough: z.string(),
  neighborhoodSlug: z.string().nullable(),
  buildingSlug: z.string().nullish(),
  buildingNeighborhood: z.string().nullish(),
  workType: keysOf(WORK_TYPES),
  work: z.string().nullable(),
  floors: z.string().nullable(),
  description: z.string().nullable(),
  estimatedCost: z.number().nullable(),
  contractor: z.string().nullable(),
  isRenewal: z.boolean(),
  issuedOn: z.string(),
  expiresOn: z.string().nullable(),
  isSample: z.boolean(),
});
export type ShownPermit = z.infer<typeof shownPermitSchema>;

export const loadDatesSchema = z.partialRecord(keysOf(DATASETS), z.string());

export const permitResultsSchema = z.object({
  total: z.number(),
  permits: z.array(shownPermitSchema),
  /** By YYYY-MM. */
  byMonth: z.record(z.string(), z.number()),
  byWork: z.partialRecord(keysOf(WORK_TYPES), z.number()),
  /** The first and last days of all the site's permits, or null when it has none. */
  span: z.tuple([z.string(), z.string()]).nullable(),
  /** The months, as YYYY-MM, in which the site has any permit at all, whatever the filters. */
  loadedMonths: z.array(z.string()),
  isSample: z.boolean(),
  loadedOn: loadDatesSchema,
});
export type PermitResults = z.infer<typeof permitResultsSchema>;

export const buildingRecordsSchema = permitResultsSchema
  .pick({ permits: true, span: true, loadedOn: true })
  .extend({ ...parcelSchema.shape, permitCount: z.number() });
export type BuildingRecords = z.infer<typeof buildingRecordsSchema>;

/** How far a CSV file has been read. The count of rows includes the headings. */
export const csvPlaceSchema = z.object({ offset: z.number(), headings: z.array(z.string()), rowCount: z.number() });
export type CsvPlace = z.infer<typeof csvPlaceSchema>;
