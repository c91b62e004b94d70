import { z } from 'zod';
import { statementSchema } from '#lib/domain/facts/shapes';
import { count, dateText } from '#lib/domain/format';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { readDate } from '#lib/domain/sheets/cells/date';
import type { Reading } from '#lib/domain/sheets/cells/reading';
import { readName, readParagraphs, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import type { Cell, SheetRecord } from '#lib/domain/sheets/sheet-record';
import { readAmenities } from './cells/amenities';
import { readFeatured, readPetFriendly, readType, readYesOrNo } from './cells/choices';
import { linkIn, MAX_IMAGES, readImageLink, readImageLinks, readVideoLink } from './cells/image-links';
import { readLeaseTerm } from './cells/lease-term';
import { readFloorCount } from './cells/suite';
import { contactSchema, ferrySchema, subwaySchema, type Station } from './shapes';
import { SPACE_TYPES, STATUSES } from './space';
import { rentText, sizeText, STATUS_CHOICES, STATUS_LABELS, TYPE_LABELS } from './wording';

export type Control = {
  label?: string;
  width?: 'half' | 'whole';
  choices?: Record<string, string>;
  rows?: number;
  placeholder?: string;
  type?: 'date' | 'tel';
};

type Text = string | number | null;
type Reader<Value> = <F extends string>(record: SheetRecord<F>, input: F) => Value;

/** A sort of value. Methods but `read` are not called for null. */
export type Kind<Value> = {
  /** Its type, and its shape in the API. */
  schema: z.ZodType<Value>;
  read?: Reader<Value>;
  /** In words that the reader takes back to the same value, by input if there are several. The value itself by default. */
  write?(value: NonNullable<Value>): Text | Record<string, Text>;
  /** In the export, where that is not as it is written. */
  exported?(value: NonNullable<Value>, siteUrl: string): Text;
  /** In previews and on pages, where that is not as it is written. */
  show?(value: NonNullable<Value>): string;
  /** What the export and previews say for null, where an empty cell would mean something else. */
  unknown?: { exported: string; shown: string };
  control?: Control;
};

const kind = <Value, const Rest extends Omit<Kind<Value>, 'schema'>>(
  schema: z.ZodType<Value>,
  rest: Rest & Omit<Kind<Value>, 'schema'>,
): Kind<Value> & (Rest extends { read: unknown } ? { read: Reader<Value> } : unknown) => ({ schema, ...rest }) as never;

const cell =
  <Value>(reader: (text: string, cell: Cell) => Reading<Value>): Reader<Value | null> =>
  (record, input) =>
    record.read(input, reader);

const text = z.string().nullable();
const whole = z.int().nullable();

const absolute = (url: string, siteUrl: string) => new URL(url, siteUrl).href;

function stationText({ station, lines, walkingMinutes, distance }: Station) {
  const name = lines.length > 0 ? `${station} (${lines.join(', ')})` : station;
  return [name, walkingMinutes !== null && `${walkingMinutes} min`, distance].filter(Boolean).join(', ');
}

const yesOrNo = (reader: (text: string) => Reading<boolean>) =>
  kind(z.boolean().nullable(), {
    read: cell(reader),
    write: (value) => (value ? 'yes' : 'no'),
    show: (value) => (value ? 'Yes' : 'No'),
    control: { choices: { '': 'Unknown', yes: 'Yes', no: 'No' } },
  });

/** How each sort of value is read, written and shown. A field names one. */
export const KINDS = {
  text: kind(text, { read: cell(readName) }),
  paragraphs: kind(text, { read: cell((typed) => readParagraphs(typed, TEXT_LIMITS.description)) }),
  yesOrNo: yesOrNo(readYesOrNo),
  date: kind(z.iso.date().nullable(), {
    read: cell((typed, { column }) => readDate(typed, column?.dateOrder)),
    show: dateText,
    control: { type: 'date' },
  }),
  statement: kind(statementSchema.nullable(), { write: ({ words }) => words }),
  address: kind(z.string(), {}),
  neighborhoodSlug: kind(z.enum(NEIGHBORHOODS.map(({ slug }) => slug)).nullable(), {}),
  borough: kind(z.enum(BOROUGHS.map(({ name }) => name)).nullable(), {}),
  degrees: kind(z.number().nullable(), {}),
  rent: kind(whole, { write: rentText }),
  size: kind(whole, { write: count, show: sizeText }),
  floorCount: kind(whole, { read: cell(readFloorCount) }),
  leaseTerm: kind(text, { read: cell(readLeaseTerm) }),
  petFriendly: yesOrNo(readPetFriendly),
  spaceType: kind(z.enum(SPACE_TYPES), {
    read: (record, input) => record.read(input, readType) ?? 'loft',
    show: (type) => TYPE_LABELS[type],
    control: { choices: TYPE_LABELS },
  }),
  // Null when the source's word cannot be read, which hides the listing.
  status: kind(z.enum(STATUSES).nullable(), {
    show: (status) => STATUS_LABELS[status],
    unknown: { exported: 'unknown', shown: 'Unreadable, so hidden' },
    control: { choices: STATUS_CHOICES },
  }),
  listingStatus: kind(z.enum(['active', 'pending']), {
    control: { choices: { active: 'Active', pending: 'Pending (still shown)' } },
  }),
  featured: kind(z.union([z.boolean(), z.literal('1st')]), {
    read: (record, input) => record.read(input, readFeatured) ?? false,
    write: (value) => (value === '1st' ? value : value ? 'yes' : 'no'),
    show: (value) => (value === '1st' ? 'First' : value ? 'Yes' : 'No'),
    control: { choices: { no: 'No', yes: 'Yes', '1st': 'Yes, first' } },
  }),
  amenities: kind(z.array(z.string()), {
    read: (record, input) => [...new Set(record.readAll(input, readAmenities))],
    write: (labels) => labels.join(', '),
  }),
  pictures: kind(z.array(z.string()), {
    read(record, input) {
      const urls = [...new Set(record.readAll(input, (_, found) => readImageLinks(linkIn(found))))];
      if (urls.length > MAX_IMAGES) record.warn(input, `Only the first ${MAX_IMAGES} pictures are kept`);
      return urls.slice(0, MAX_IMAGES);
    },
    write: (urls) => urls.join('\n'),
    exported: (urls, siteUrl) => urls.map((url) => absolute(url, siteUrl)).join(' '),
    show: (urls) => urls.join(', '),
  }),
  picture: kind(text, { read: cell((_, found) => readImageLink(linkIn(found))), exported: absolute }),
  video: kind(text, { read: cell((_, found) => readVideoLink(linkIn(found))) }),
  contact: kind(contactSchema.nullable(), {
    write: ({ name, company, role, phone, email }) => ({
      contactName: name,
      contactCompany: company,
      contactRole: role,
      contactPhone: phone,
      contactEmail: email,
    }),
  }),
  subway: kind(subwaySchema.nullable(), {
    write: (subway) => ({
      subwayStation: subway.station,
      subwayLines: subway.lines.join(', '),
      subwayWalkingMinutes: subway.walkingMinutes,
      subwayDistance: subway.distance,
      subwayAlternativeStations: subway.alternativeStations.map(stationText).join('; '),
    }),
    show: (subway) => [subway, ...subway.alternativeStations].map(stationText).join('; '),
  }),
  ferry: kind(ferrySchema.nullable(), {
    write: (ferry) => ({
      ferryDock: ferry.dock,
      ferryRoute: ferry.route,
      ferryWalkingMinutes: ferry.walkingMinutes,
      ferryDistance: ferry.distance,
    }),
  }),
};

type Kinds = typeof KINDS;
export type KindName = keyof Kinds;
export type ReadableKindName = { [Name in KindName]: Kinds[Name] extends { read: unknown } ? Name : never }[KindName];
export type ValueOf<Name extends KindName> = z.output<Kinds[Name]['schema']>;

/** For code that treats every kind alike. */
export const kindOf = (field: { kind: KindName }) => KINDS[field.kind] as Kind<unknown>;
