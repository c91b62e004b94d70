import { z } from 'zod';
import { publicFactsSchema } from '#lib/domain/facts/public-facts';
import { byName, PUBLIC_FIELDS, type PublicName, type Values } from '#lib/domain/listings/field-lists';
import { kindOf } from '#lib/domain/listings/kinds';

const degrees = z.number().nullable();

const fields = byName<{ [Name in PublicName]: z.ZodType<Values<PublicName>[Name]> }>(PUBLIC_FIELDS, (field) =>
  field.note ? kindOf(field).schema.describe(field.note) : kindOf(field).schema,
);

/** The public fields, and what the site adds to them. */
export const listingSchema = z.object({
  id: z.guid().describe('Permanent. `/listings/{id}` redirects to `url`.'),
  url: z.url().describe('The listing’s page.'),
  buildingId: z.guid().describe('The same for every space in one building.'),
  ...fields,
  facts: publicFactsSchema.describe('What decides whether work can be done there. One that is unknown has no key.'),
  mapLatitude: degrees.describe('Where the map puts it: the landlord’s point, the building’s, or its area’s center.'),
  mapLongitude: degrees.describe('With `mapLatitude`.'),
  isApproximate: z.boolean().describe('True when the map’s point is only the center of its area or ZIP code.'),
  rentPerSqFt: z.number().nullable().describe('Dollars a year, from the reduced rent where there is one.'),
  photoUrls: z.array(z.url()).describe('This site’s copies of them. Use these.'),
  subway: z
    .object({ station: z.string(), lines: z.array(z.string()), walkingMinutes: z.number().nullable() })
    .nullable()
    .describe('The nearest station.'),
  commute: z
    .object({
      average: z.number(),
      longest: z.number(),
      isApproximate: z.boolean(),
      notCounted: z.number().optional().describe('People left out, when some cannot be timed.'),
    })
    .nullable()
    .describe('Estimated minutes for the team in the cookie that `/team-commute` sets.'),
  fit: z
    .object({ meets: z.array(z.string()), notes: z.array(z.string()) })
    .optional()
    .describe('With `use` or a filter by facts: in words, what it meets, and what is not stated or stands against it.'),
  isPromoted: z
    .literal(true)
    .optional()
    .describe('On two of a search’s listings at most, paid for or pinned. They move up in the default order alone.'),
  includeInComps: z.boolean().describe('Whether comparables may use it.'),
  firstSeen: z.iso.date().describe('The day that it reached this site.'),
  onMarketSince: z.iso
    .date()
    .nullable()
    .describe('What time on market counts from: the listing date, or a later return.'),
  updatedAt: z.iso.datetime({ offset: true }),
  isSample: z.boolean().describe('True for sample data, which is no real space.'),
});

export type PublicListing = z.infer<typeof listingSchema>;
