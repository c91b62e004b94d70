// The map and the sheet of filters load this table, so it imports no package.
import { count, dateText, dollars, plural } from '#lib/domain/format';
import { boroughBySlug, BOROUGHS } from '#lib/domain/places/boroughs';
import { boroughLabel, HARLEM_AREAS, isComingSoon, type Offered } from '#lib/domain/places/harlem';
import { neighborhoodBySlug, NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { areaKeys, boroughKeys, SEARCH_AREAS, searchArea } from '#lib/domain/places/search-areas';
import { SUBWAY_LINES } from '#lib/domain/places/subway-lines';
import { AMENITIES, amenityBySlug } from './amenities';
import { FACT_FILTERS } from './fact-filters';
import {
  amount,
  chipEach,
  filter,
  listMenu,
  lone,
  optionsOf,
  range,
  rangeLabel,
  ticksOf,
  type Filter,
  type Select,
} from './filter-spec';
import { SPACE_TYPES, STATUSES, type SpaceType, type Status } from './space';
import { STATUS_LABELS } from './wording';

export const MAX_QUERY_LENGTH = 500;
export const USUAL_WALK_MINUTES = 10;
export const MAX_WALK_MINUTES = 30;
export const MAX_TERM_MONTHS = 600;
export const MAX_RATE = 100_000;

const PRICE_RANGES = ['0-1000', '0-2500', '0-5000', '0-10000', '10000-15000', '15000-20000', '20000+'];
export const SIZE_STEPS = [250, 500, 1000, 1500, 2000, 2500, 3000, 3500, 4000, 4500, 5000, 7500, 10000, 12500, 15000];
const USUAL_BOROUGHS = ['bronx', 'brooklyn', 'harlem', 'manhattan', 'queens'];
const TYPE_NAMES = { loft: 'Creative Lofts', office: 'Office', 'creative-space': 'Creative space' };
const PET = '(?:pet|dog|cat|animal)s?';
const CRAFT = "(?:art|artists?|artist['’]s|creative|maker|work|industrial)";

const WALKS = [3, 5, 10, 15, 20];
const TERMS = [1, 3, 6, 12, 24, 36, 60, 120];
const PAGES = NEIGHBORHOODS.map(({ slug }) => slug);
const AREAS = { kind: 'listOf', values: SEARCH_AREAS.map(({ slug }) => slug) } as const;

const areaName = (slug: string) => searchArea(slug)?.name ?? slug;
const amenityName = (slug: string) => amenityBySlug(slug)?.label ?? slug;
const priceLabel = rangeLabel(dollars, '/mo');
const priceRangeLabel = (bounds: string) =>
  priceLabel(...bounds.split(/[-+]/).map((bound) => (bound ? Number(bound) : undefined)));
const rateLabel = rangeLabel((rate) => (Number.isInteger(rate) ? dollars(rate) : `$${rate.toFixed(2)}`), '/sq ft');

function termLabel(months: number) {
  if (months === 1) return 'Month to month';
  return months % 12 === 0 ? `${months / 12}-year lease` : `${months}-month lease`;
}

function offeredBoroughs(catalogue: Offered) {
  const offered = [...USUAL_BOROUGHS, ...(catalogue.boroughs.includes('Staten Island') ? ['staten-island'] : [])];
  const describe = (slug: string) => boroughLabel(slug) + (isComingSoon(slug, catalogue) ? ' (Coming Soon)' : '');
  return [offered, describe] as const;
}

const typeMenu = ({ type }: { type?: SpaceType }): Select[] => [
  {
    name: 'type',
    label: 'Type',
    any: 'Any type',
    value: type,
    options: optionsOf(['loft', 'office'], (offered) => TYPE_NAMES[offered], type),
  },
];

const availabilityMenu = ({ availability }: { availability?: Status }): Select[] => [
  {
    name: 'availability',
    label: 'Availability',
    any: 'Availability',
    value: availability,
    options: optionsOf(STATUSES, (status) => STATUS_LABELS[status]),
  },
];

const numberInputs = <Name extends string>(
  values: { [Key in Name]?: number },
  labels: Record<Name, string>,
  step = 1,
) =>
  (Object.keys(labels) as Name[]).map((name) => ({
    name,
    label: labels[name],
    type: 'number' as const,
    step,
    value: values[name],
  }));

/** Every way to narrow a search, in the order of a URL and of the form. docs/developer/extending.md tells how to add to it. */
export const LISTING_FILTERS = {
  text: filter(
    {
      q: {
        kind: 'words',
        maxLength: MAX_QUERY_LENGTH,
        note: 'Text or plain English, such as `loft in DUMBO under $5,000`.',
      },
    },
    {
      role: 'text',
      chipOrder: 1,
      importance: 1,
      chips: ({ q }) => q && `“${q.replace(/^"|"$/g, '')}”`,
    },
  ),

  borough: filter(
    {
      borough: {
        kind: 'listOf',
        values: [...BOROUGHS.map(({ slug }) => slug), 'harlem'],
        note: '`brooklyn`, `manhattan`, `queens`, `bronx`, `staten-island` or `harlem`. Separated by commas: any of them.',
      },
    },
    {
      role: 'place',
      chipOrder: 3,
      importance: 7,
      chips: ({ borough }) => chipEach('borough', borough, boroughLabel),
      toDatabase({ borough }) {
        const only = lone(borough);
        if (only === 'harlem') return { areas: HARLEM_AREAS };
        return only ? { borough: boroughBySlug(only)?.name } : { boroughs: borough && boroughKeys(borough) };
      },
      row: ({ borough }, catalogue) => [
        listMenu({ name: 'borough', label: 'Borough', several: 'boroughs' }, ...offeredBoroughs(catalogue), borough),
      ],
      fields: ({ borough }, catalogue) => ({
        title: 'Boroughs',
        ticks: ticksOf('borough', ...offeredBoroughs(catalogue), borough),
      }),
    },
  ),

  neighborhood: filter(
    {
      neighborhood: {
        ...AREAS,
        note: 'Slugs separated by commas: any of them. One that has a page, such as `dumbo`, includes the smaller areas that roll up to it. Others, such as `park-slope`, stand alone.',
      },
    },
    {
      role: 'place',
      chipOrder: 2,
      importance: 7,
      chips: ({ neighborhood }) => chipEach('neighborhood', neighborhood, areaName),
      toDatabase({ neighborhood }) {
        // One page has an index.
        const page = neighborhoodBySlug(lone(neighborhood) ?? null);
        return page ? { neighborhood: page.slug } : { neighborhoods: neighborhood && areaKeys(neighborhood) };
      },
      row: ({ neighborhood }) => [
        listMenu(
          { name: 'neighborhood', label: 'Neighborhood', several: 'neighborhoods' },
          PAGES,
          areaName,
          neighborhood,
        ),
      ],
      fields: ({ neighborhood }) => ({
        title: 'Neighborhoods',
        ticks: ticksOf('neighborhood', PAGES, areaName, neighborhood),
        isFolded: true,
      }),
    },
  ),

  notNeighborhood: filter(
    { notNeighborhood: { ...AREAS, note: 'The same slugs: none of them.' } },
    {
      role: 'limit',
      chipOrder: 4,
      importance: 7,
      chips: ({ notNeighborhood }) => chipEach('notNeighborhood', notNeighborhood, (slug) => `Not ${areaName(slug)}`),
      toDatabase: ({ notNeighborhood }) => ({ notNeighborhoods: notNeighborhood && areaKeys(notNeighborhood) }),
      fields: ({ notNeighborhood }) => ({
        title: 'Neighborhoods to leave out',
        ticks: ticksOf('notNeighborhood', PAGES, areaName, notNeighborhood),
        isFolded: true,
      }),
    },
  ),

  price: filter(
    {
      minPrice: amount('Dollars a month, inclusive. A space with no rent matches no price.'),
      maxPrice: amount('Dollars a month, inclusive.'),
    },
    {
      ...range('price', 'minPrice', 'maxPrice', priceLabel),
      chipOrder: 6,
      importance: 6,
      fields: (price) => ({
        title: 'Rent',
        inputs: numberInputs(price, { minPrice: 'Min $ a month', maxPrice: 'Max $ a month' }),
      }),
      // One menu sends both bounds, as `price`.
      row({ minPrice, maxPrice }) {
        const from = minPrice === undefined ? undefined : `${minPrice}+`;
        const value = maxPrice === undefined ? from : `${minPrice ?? 0}-${maxPrice}`;
        const options = optionsOf(PRICE_RANGES, priceRangeLabel, value);
        return [{ name: 'price', label: 'Price range', any: 'Any price', value, options }];
      },
    },
  ),

  rate: filter(
    {
      minRate: {
        kind: 'money',
        max: MAX_RATE,
        note: 'Dollars per sq ft a year, inclusive. It needs a rent and a size.',
      },
      maxRate: { kind: 'money', max: MAX_RATE, note: 'Dollars per sq ft a year, inclusive.' },
    },
    {
      ...range('rate', 'minRate', 'maxRate', rateLabel),
      chipOrder: 7,
      importance: 6,
      fields: (rate) => ({
        title: 'Rent',
        inputs: numberInputs(rate, { minRate: 'Min $ per sq ft a year', maxRate: 'Max $ per sq ft a year' }, 0.01),
      }),
    },
  ),

  size: filter(
    {
      minSize: amount('Square feet, inclusive. A space with no size matches no size.'),
      maxSize: amount('Square feet, inclusive.'),
    },
    {
      ...range('size', 'minSize', 'maxSize', rangeLabel(count, ' sq ft')),
      chipOrder: 8,
      importance: 5,
      fields: (size) => ({ title: 'Size', inputs: numberInputs(size, { minSize: 'Min sq ft', maxSize: 'Max sq ft' }) }),
      row: ({ minSize, maxSize }) => [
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
      chipOrder: 5,
      importance: 4,
      chips: ({ type }) => type && TYPE_NAMES[type],
      toDatabase: ({ type }) => ({ types: type && (type === 'loft' ? ['loft', 'creative-space'] : [type]) }),
      row: typeMenu,
      fields: (values) => ({ title: 'Space', selects: typeMenu(values) }),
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
      chipOrder: 10,
      importance: 3,
      chips: ({ availability }) => availability && STATUS_LABELS[availability],
      toDatabase: ({ availability }) => ({ status: availability }),
      row: availabilityMenu,
      fields: (values) => ({ title: 'Space', selects: availabilityMenu(values) }),
      phrases: [
        [
          'coming[ -]soon|available soon|upcoming(?! (?!space|listing|office|loft|studio|in |near )[a-z])',
          { availability: 'coming-soon' },
        ],
        [
          '(?<!(?:visa|patent|funding|approval|permit|license|status)(?: is)? )pending(?! (?:fund|approv|board))(?: applications?)?|application pending',
          { availability: 'pending' },
        ],
        ['(?:recently |already )?leased', { availability: 'leased' }],
        [
          '(?:available|ready|move[ -]in) (?:right now|now|today|immediately|asap)|move[ -]in ready|immediate(?:ly| move[ -]in| occupancy)?|asap|right (?:now|away)|available(?! (?:to (?:see|tour|view|meet|talk|chat)|for (?:a )?(?:tour|viewing|call)))|vacant',
          { availability: 'available' },
        ],
      ],
    },
  ),

  ...FACT_FILTERS,

  moveIn: filter(
    { moveIn: { kind: 'date', note: 'Keeps spaces that are free by then. One that is coming soon needs a date.' } },
    {
      role: 'limit',
      chipOrder: 11,
      importance: 3,
      chips: ({ moveIn }) => moveIn && `Free by ${dateText(moveIn)}`,
      fields: ({ moveIn }) => ({
        title: 'Lease',
        inputs: [{ name: 'moveIn', label: 'Move-in date', type: 'date', value: moveIn }],
      }),
    },
  ),

  term: filter(
    {
      termMonths: {
        kind: 'wholeNumber',
        min: 1,
        max: MAX_TERM_MONTHS,
        note: 'The lease that you want; 1 is month to month. Drops spaces whose stated minimum is longer, and puts those that state none last.',
      },
    },
    {
      role: 'limit',
      chipOrder: 12,
      importance: 3,
      chips: ({ termMonths }) => (termMonths === undefined ? undefined : termLabel(termMonths)),
      fields: ({ termMonths: value }) => ({
        title: 'Lease',
        selects: [
          {
            name: 'termMonths',
            label: 'Lease length',
            any: 'Any length',
            value,
            options: optionsOf(TERMS, termLabel, value),
          },
        ],
      }),
    },
  ),

  subway: filter(
    {
      line: { kind: 'listOf', values: SUBWAY_LINES, note: 'Subway lines, separated by commas: any of them.' },
      maxWalk: {
        kind: 'wholeNumber',
        min: 1,
        max: MAX_WALK_MINUTES,
        note: `Minutes on foot to such a station, or to any. ${USUAL_WALK_MINUTES} by default when a line is named. A space with only an approximate position has no walk.`,
      },
    },
    {
      role: 'limit',
      chipOrder: 9,
      importance: 4,
      chips({ line, maxWalk }) {
        const train = line ? `${line.join('/')} train` : 'subway';
        if (maxWalk) return `${maxWalk} min to the ${train}`;
        return line && `Near the ${train}`;
      },
      widen({ line, maxWalk = line && USUAL_WALK_MINUTES }, stretch) {
        const longer = maxWalk && Math.min(Math.ceil(maxWalk * stretch), MAX_WALK_MINUTES);
        if (longer && longer !== maxWalk)
          return { change: { maxWalk: longer }, eased: `eased the walk to ${plural(longer, 'minute')}` };
      },
      // The server adds the stations, which are too many for a browser.
      toDatabase: () => ({}),
      fields: ({ line, maxWalk: value }) => ({
        title: 'Subway',
        ticks: ticksOf('line', SUBWAY_LINES, (name) => `${name} train`, line),
        selects: [
          {
            name: 'maxWalk',
            label: 'Walk to the station',
            any: `Any, or ${USUAL_WALK_MINUTES} min to a chosen line`,
            value,
            options: optionsOf(WALKS, (minutes) => `Up to ${minutes} min`, value),
          },
        ],
      }),
    },
  ),

  amenities: filter(
    {
      amenities: {
        kind: 'listOf',
        values: AMENITIES.map(({ slug }) => slug),
        note: 'Separated by commas. A space must have them all, in its list or by a fact that it states.',
      },
    },
    {
      role: 'feature',
      chipOrder: 14,
      importance: 2,
      chips: ({ amenities }) => chipEach('amenities', amenities, amenityName),
      toDatabase: ({ amenities }) => ({ amenities: amenities?.map(amenityName) }),
      fields: ({ amenities }) => ({
        title: 'Amenities',
        ticks: ticksOf(
          'amenities',
          AMENITIES.map(({ slug }) => slug),
          amenityName,
          amenities,
        ),
      }),
    },
  ),

  pets: filter(
    { petFriendly: { kind: 'flag', note: '`1` or `true`.' } },
    {
      role: 'feature',
      chipOrder: 13,
      importance: 2,
      chips: ({ petFriendly }) => petFriendly && 'Pet friendly',
      fields: ({ petFriendly = false }) => ({
        title: 'Amenities',
        ticks: [{ name: 'petFriendly', value: '1', label: 'Pet friendly', isChecked: petFriendly }],
      }),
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
