// Browsers load this table, so it imports neither zod nor the table of areas.
import { count, dollars } from '#lib/domain/format';
import { boroughBySlug, BOROUGHS } from '#lib/domain/places/boroughs';
import { boroughLabel, HARLEM_AREAS, isComingSoon } from '#lib/domain/places/harlem';
import { neighborhoodBySlug, NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { AMENITIES, amenityBySlug } from './amenities';
import { amount, filter, optionsOf, range, rangeLabel, type Filter } from './filter-spec';
import { SPACE_TYPES, STATUSES } from './space';
import { STATUS_LABELS } from './wording';

export const MAX_QUERY_LENGTH = 200;

const PRICE_RANGES = ['0-1000', '0-2500', '0-5000', '0-10000', '10000-15000', '15000-20000', '20000+'];
export const SIZE_STEPS = [250, 500, 1000, 1500, 2000, 2500, 3000, 3500, 4000, 4500, 5000, 7500, 10000, 12500, 15000];
const USUAL_BOROUGHS = ['bronx', 'brooklyn', 'harlem', 'manhattan', 'queens'];
const TYPE_NAMES = { loft: 'Creative Lofts', office: 'Office', 'creative-space': 'Creative space' };
const PET = '(?:pet|dog|cat|animal)s?';
const CRAFT = "(?:art|artists?|artist['’]s|creative|maker|work|industrial)";

const priceLabel = rangeLabel(dollars, '/mo');
const priceRangeLabel = (bounds: string) =>
  priceLabel(...bounds.split(/[-+]/).map((bound) => (bound ? Number(bound) : undefined)));

/** Every way to narrow a search, in the order of a URL and of the form. docs/extending.md tells how to add to it. */
export const LISTING_FILTERS = {
  text: filter(
    {
      q: {
        kind: 'words',
        maxLength: MAX_QUERY_LENGTH,
        note: 'Text or plain English, such as `loft in DUMBO under $5,000`.',
      },
    },
    { role: 'text', chipOrder: 1, importance: 1, chips: ({ q }) => q && `“${q.replace(/^"|"$/g, '')}”` },
  ),

  borough: filter(
    { borough: { kind: 'oneOf', values: [...BOROUGHS.map(({ slug }) => slug), 'harlem'] } },
    {
      role: 'place',
      chipOrder: 3,
      importance: 7,
      chips: ({ borough }) => borough && boroughLabel(borough),
      toDatabase: ({ borough }) =>
        borough === 'harlem' ? { areas: HARLEM_AREAS } : { borough: boroughBySlug(borough ?? '')?.name },
      selects({ borough }, catalogue) {
        const offered = [...USUAL_BOROUGHS, ...(catalogue.boroughs.includes('Staten Island') ? ['staten-island'] : [])];
        const describe = (slug: string) => boroughLabel(slug) + (isComingSoon(slug, catalogue) ? ' (Coming Soon)' : '');
        const options = optionsOf(offered, describe, borough);
        return [{ name: 'borough', label: 'Borough', any: 'Borough', value: borough, options }];
      },
    },
  ),

  neighborhood: filter(
    {
      neighborhood: {
        kind: 'oneOf',
        values: NEIGHBORHOODS.map(({ slug }) => slug),
        note: 'It includes the smaller areas that roll up to it.',
      },
    },
    {
      role: 'place',
      chipOrder: 2,
      importance: 7,
      chips: ({ neighborhood }) => neighborhoodBySlug(neighborhood ?? null)?.name,
      selects: ({ neighborhood }) => [
        {
          name: 'neighborhood',
          label: 'Neighborhood',
          any: 'Neighborhood',
          value: neighborhood,
          options: NEIGHBORHOODS.map(({ slug, name }) => [slug, name]),
        },
      ],
    },
  ),

  price: filter(
    {
      minPrice: amount('Dollars a month, inclusive. A space with no rent matches no price.'),
      maxPrice: amount('Dollars a month, inclusive.'),
    },
    {
      ...range('price', 'minPrice', 'maxPrice', priceLabel),
      chipOrder: 5,
      importance: 6,
      // One menu sends both bounds, as `price`.
      selects({ minPrice, maxPrice }) {
        const from = minPrice === undefined ? undefined : `${minPrice}+`;
        const value = maxPrice === undefined ? from : `${minPrice ?? 0}-${maxPrice}`;
        const options = optionsOf(PRICE_RANGES, priceRangeLabel, value);
        return [{ name: 'price', label: 'Price range', any: 'Any price', value, options }];
      },
    },
  ),

  size: filter(
    {
      minSize: amount('Square feet, inclusive. A space with no size matches no size.'),
      maxSize: amount('Square feet, inclusive.'),
    },
    {
      ...range('size', 'minSize', 'maxSize', rangeLabel(count, ' sq ft')),
      chipOrder: 6,
      importance: 5,
      selects: ({ minSize, maxSize }) => [
        {
          name: 'minSize',
          label: 'Minimum square feet',
          any: 'Min sq ft',
          value: minSize,
          options: optionsOf(SIZE_STEPS, (size) => `From ${count(size)} sq ft`, minSize),
        },
        {
          name: 'maxSize',
          label: 'Maximum square feet',
          any: 'Max sq ft',
          value: maxSize,
          options: optionsOf(SIZE_STEPS, (size) => `Up to ${count(size)} sq ft`, maxSize),
        },
      ],
    },
  ),

  type: filter(
    { type: { kind: 'oneOf', values: SPACE_TYPES, note: '`loft` includes creative spaces.' } },
    {
      role: 'feature',
      chipOrder: 4,
      importance: 4,
      chips: ({ type }) => type && TYPE_NAMES[type],
      toDatabase: ({ type }) => ({ types: type && (type === 'loft' ? ['loft', 'creative-space'] : [type]) }),
      selects: ({ type }) => [
        {
          name: 'type',
          label: 'Type',
          any: 'Any type',
          value: type,
          options: optionsOf(['loft', 'office'], (offered) => TYPE_NAMES[offered], type),
        },
      ],
      phrases: [
        [
          `(?:${CRAFT} )?(?:loft|studio)s?|(?:artists?|art|creative|maker) ?(?:work ?)?spaces?|creative offices?|workshops?|ateliers?`,
          { type: 'loft' },
        ],
        ['(?:traditional )?(?:offices?|offce|ofice|officespace)', { type: 'office' }],
      ],
    },
  ),

  availability: filter(
    { availability: { kind: 'oneOf', values: STATUSES } },
    {
      role: 'feature',
      chipOrder: 7,
      importance: 3,
      chips: ({ availability }) => availability && STATUS_LABELS[availability],
      toDatabase: ({ availability }) => ({ status: availability }),
      selects: ({ availability }) => [
        {
          name: 'availability',
          label: 'Availability',
          any: 'Availability',
          value: availability,
          options: optionsOf(STATUSES, (status) => STATUS_LABELS[status]),
        },
      ],
      phrases: [
        ['coming[ -]soon|available soon|upcoming', { availability: 'coming-soon' }],
        ['pending(?: applications?)?|application pending', { availability: 'pending' }],
        ['(?:recently |already )?leased', { availability: 'leased' }],
        [
          '(?:available|ready|move[ -]in) (?:right now|now|today|immediately|asap)|move[ -]in ready|immediate(?:ly| move[ -]in| occupancy)?|asap|right (?:now|away)|available|vacant',
          { availability: 'available' },
        ],
      ],
    },
  ),

  amenities: filter(
    {
      amenities: {
        kind: 'listOf',
        values: AMENITIES.map(({ slug }) => slug),
        note: 'Separated by commas. A space must have them all.',
      },
    },
    {
      role: 'feature',
      chipOrder: 9,
      importance: 2,
      chips: ({ amenities = [] }) =>
        amenities.map((slug) => ({
          label: amenityBySlug(slug)?.label ?? slug,
          leaves: { amenities: amenities.length > 1 ? amenities.filter((other) => other !== slug) : undefined },
        })),
      toDatabase: ({ amenities }) => ({ amenities: amenities?.flatMap((slug) => amenityBySlug(slug)?.label ?? []) }),
      ticks: ({ amenities = [] }) =>
        AMENITIES.map(({ slug, label }) => ['amenities', slug, label, amenities.includes(slug)]),
    },
  ),

  pets: filter(
    { petFriendly: { kind: 'flag', note: '`1` or `true`.' } },
    {
      role: 'feature',
      chipOrder: 8,
      importance: 2,
      chips: ({ petFriendly }) => petFriendly && 'Pet friendly',
      ticks: ({ petFriendly = false }) => [['petFriendly', '1', 'Pet friendly', petFriendly]],
      phrases: [
        [
          `${PET}[ -]?(?:friendly|(?:are )?(?:allowed|ok|okay|welcome|permitted))|friendly to ${PET}|(?:allows?|allowing|accepts?|takes?|bring|with|have|for) (?:my |our |an? )?${PET}(?![ -]?(?:friendly|allowed))|pets?|dogs`,
          { petFriendly: true },
        ],
      ],
    },
  ),
};

type Table = typeof LISTING_FILTERS;
type TakesEach = { [Name in keyof Table]: (values: Parameters<Table[Name]['chips']>[0]) => void }[keyof Table];

/** What narrows a search: the parameters of every filter. Bounds are inclusive. */
export type Filters = TakesEach extends (values: infer All) => void ? { [Name in keyof All]: All[Name] } : never;
export type FilterParam = keyof Filters;

export const FILTERS: Filter<Filters>[] = Object.values(LISTING_FILTERS);

export const paramsOf = ({ params }: Filter<Filters>) => Object.keys(params) as FilterParam[];
export const FILTER_PARAMS = FILTERS.flatMap(paramsOf);
export const paramsWithRole = (...roles: Filter<Filters>['role'][]) =>
  FILTERS.filter(({ role }) => roles.includes(role)).flatMap(paramsOf);
