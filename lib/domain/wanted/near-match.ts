import { addDays } from '#lib/domain/calendar';
import { USUAL_WALK_MINUTES, type Filters } from '#lib/domain/listings/filters';
import { CENTERS } from '#lib/domain/places/centers';
import { milesBetween } from '#lib/domain/places/position';
import { SEARCH_AREAS, searchArea, type SearchArea } from '#lib/domain/places/search-areas';

export const NEAR = { share: 0.25, miles: 1.5, days: 90, months: 12, minutes: 5 };

export const NEAR_RULE = [
  'A post shows when a space that is available or coming soon meets all of its limits, or all but one.',
  `That one may be rent or size, within ${NEAR.share * 100}%;`,
  `a neighborhood whose center is within ${NEAR.miles} miles;`,
  `coming free up to ${NEAR.days} days late, or coming soon where they want it now;`,
  `a shortest lease up to ${NEAR.months} months longer; a walk up to ${NEAR.minutes} minutes longer;`,
  'the type of space; pets; or one amenity.',
].join(' ');

export const LIMITS = [
  'price',
  'rate',
  'size',
  'timing',
  'term',
  'subway',
  'place',
  'amenity',
  'pets',
  'type',
] as const;
export type Limit = (typeof LIMITS)[number];

const centerOf = ({ borough, name }: SearchArea) => CENTERS.get(`${borough}/${name}`);

/** The neighborhoods that a search names, each with its center where that is known. */
export const wantedCenters = ({ neighborhood = [] }: Filters) =>
  neighborhood.flatMap((slug) => {
    const area = searchArea(slug);
    const center = area && centerOf(area);
    return center ? { name: area.name, center } : [];
  });

function withNeighbors(filters: Filters) {
  const wanted = wantedCenters(filters);
  const near = SEARCH_AREAS.filter((area) => {
    const own = centerOf(area);
    return own && wanted.some(({ center }) => milesBetween(center, own) <= NEAR.miles);
  });
  return [...new Set([...(filters.neighborhood ?? []), ...near.map(({ slug }) => slug)])];
}

const lowered = (least?: number) => least && Math.ceil(least * (1 - NEAR.share));
const raised = (most?: number) => most && Math.floor(most * (1 + NEAR.share));

/** What each limit may be eased to. One that the search does not have gives nothing. */
const EASINGS: Record<Limit, (filters: Filters) => Filters[]> = {
  price: ({ minPrice, maxPrice }) =>
    minPrice || maxPrice ? [{ minPrice: lowered(minPrice), maxPrice: raised(maxPrice) }] : [],
  rate: ({ minRate, maxRate }) =>
    minRate || maxRate
      ? [{ minRate: minRate && minRate * (1 - NEAR.share), maxRate: maxRate && maxRate * (1 + NEAR.share) }]
      : [],
  size: ({ minSize, maxSize }) => (minSize || maxSize ? [{ minSize: lowered(minSize), maxSize: raised(maxSize) }] : []),
  timing: ({ availability, moveIn }) =>
    (availability ?? moveIn) ? [{ availability: undefined, moveIn: moveIn && addDays(moveIn, NEAR.days) }] : [],
  term: ({ termMonths }) => (termMonths ? [{ termMonths: termMonths + NEAR.months }] : []),
  subway: ({ line, maxWalk = line && USUAL_WALK_MINUTES }) => (maxWalk ? [{ maxWalk: maxWalk + NEAR.minutes }] : []),
  place: (filters) => (filters.neighborhood ? [{ neighborhood: withNeighbors(filters) }] : []),
  amenity: ({ amenities = [] }) =>
    amenities.map((lacking) => ({
      amenities: amenities.length > 1 ? amenities.filter((slug) => slug !== lacking) : undefined,
    })),
  pets: ({ petFriendly }) => (petFriendly ? [{ petFriendly: undefined }] : []),
  type: ({ type }) => (type ? [{ type: undefined }] : []),
};

/** The searches that find a post's near matches. Each eases one limit. */
export const nearSearches = (filters: Filters) =>
  LIMITS.flatMap((limit) => EASINGS[limit](filters).map((change) => ({ limit, filters: { ...filters, ...change } })));
