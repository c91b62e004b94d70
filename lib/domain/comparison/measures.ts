import { standingText, type Standing } from '#lib/domain/comparables/standing';
import type { Assumptions } from '#lib/domain/costs/assumptions';
import { TERM_BASES, termText } from '#lib/domain/costs/lease-terms';
import { pricedSpace } from '#lib/domain/costs/priced-space';
import { trueCost } from '#lib/domain/costs/true-cost';
import { dollarsAndCents, signedDollars } from '#lib/domain/costs/wording';
import { factRow, quoted } from '#lib/domain/facts/fact-rows';
import { TOPICS } from '#lib/domain/facts/questions';
import { TOPIC_WORDING, topicText } from '#lib/domain/facts/wording';
import { count, dollars, plural } from '#lib/domain/format';
import { isDoubtfulRate, type Listing } from '#lib/domain/listings/listing';
import type { Station } from '#lib/domain/listings/shapes';
import { shownStatus, sizeText, STATUS_LABELS, TYPE_LABELS, stationNear } from '#lib/domain/listings/wording';

export function compareSpace(listing: Listing, standing: Standing | null, assumptions: Assumptions) {
  const space = pricedSpace(listing);
  return { listing, standing, cost: space && trueCost(space, assumptions) };
}

export type ComparedSpace = ReturnType<typeof compareSpace>;

/** A row of the table, and a column of the CSV. */
export type Measure = {
  label: string;
  /** Follows the label in the CSV, whose numbers are bare. */
  unit?: string;
  value(space: ComparedSpace): number | string | null | undefined;
  format?(value: number): string;
  note?(space: ComparedSpace): string | false | null | undefined;
  /** What no value reads as. */
  missing?(space: ComparedSpace): string;
  /** Its row is left out, and only named, when no space has a value or a note. */
  isOptional?: boolean;
  /** Whether a space takes part when the lowest value is marked. */
  competes?(space: ComparedSpace, all: ComparedSpace[]): boolean;
};

const whyNoCost = ({ cost }: ComparedSpace) => (cost ? 'Needs a size' : 'Needs a rent');
const hasSoundRent = ({ listing }: ComparedSpace) => !isDoubtfulRate(listing.rentPerSqFt);
// A total that lacks electricity or tax would win unfairly.
const hasWholeCost = (space: ComparedSpace) =>
  hasSoundRent(space) && space.cost?.electricity !== null && space.cost?.tax !== null;
const COST = { unit: '$', format: signedDollars, missing: whyNoCost };

function lacksNote({ cost }: ComparedSpace) {
  const lacking = [
    cost?.term.dropsFreeMonths && 'the free months',
    cost?.electricity === null && 'electricity',
    cost?.tax === null && 'rent tax',
  ].filter(Boolean);
  return lacking.length > 0 && `Without ${lacking.join(' or ')}`;
}

const ASKING: Measure[] = [
  { label: 'Status', value: ({ listing }) => STATUS_LABELS[shownStatus(listing)] },
  { label: 'Type', value: ({ listing }) => TYPE_LABELS[listing.type] },
  {
    label: 'Size',
    unit: 'sq ft',
    value: ({ listing }) => listing.squareFeet,
    format: sizeText,
    missing: () => 'Size on request',
  },
  {
    label: 'Rent a month',
    unit: '$',
    value: ({ listing }) => listing.rent,
    format: dollars,
    missing: () => 'Price on request',
    competes: hasSoundRent,
  },
  {
    ...COST,
    label: 'Rent per sq ft a year',
    value: ({ listing }) => listing.rentPerSqFt,
    format: dollarsAndCents,
    note: (space) => !hasSoundRent(space) && 'May be a mistake',
    competes: hasSoundRent,
  },
  {
    label: 'Against similar spaces',
    unit: '%',
    value: ({ standing }) => standing?.percentAbove,
    format: (percentAbove) => `${standingText({ percentAbove })} median`,
    note: ({ standing }) => standing && `${dollarsAndCents(standing.median)}, of ${standing.count} listings`,
    missing: (space) =>
      space.listing.rentPerSqFt === null ? whyNoCost(space) : hasSoundRent(space) ? 'Too few nearby' : 'Not compared',
  },
];

const TRUE_COST: Measure[] = [
  {
    label: 'Term',
    unit: 'months',
    value: ({ cost }) => cost?.term.months,
    format: termText,
    note: ({ cost }) => cost && TERM_BASES[cost.term.basis],
    missing: whyNoCost,
  },
  {
    ...COST,
    label: 'Cost a month',
    value: ({ cost }) => cost?.monthlyAverage,
    note: lacksNote,
    competes: hasWholeCost,
  },
  {
    ...COST,
    label: 'Net effective rent',
    unit: '$ per sq ft a year',
    value: ({ cost }) => cost?.netEffectiveRent,
    format: dollarsAndCents,
    note: ({ cost }) => typeof cost?.netEffectiveRent === 'number' && 'Per sq ft a year',
    competes: hasSoundRent,
  },
  { ...COST, label: 'Cash to move in', value: ({ cost }) => cost?.cashToMoveIn, competes: hasSoundRent },
  {
    ...COST,
    label: 'Per person a month',
    value: ({ cost }) => cost?.monthlyPerPerson,
    note: ({ cost }) => (cost?.people ? plural(cost.people, 'person', 'people') : null),
    competes: hasWholeCost,
  },
  {
    ...COST,
    label: 'Electricity, whole term',
    value: ({ cost }) => cost?.electricity,
    note: ({ listing }) => listing.facts['cost:electricity'] && 'Included in the rent',
  },
  {
    ...COST,
    label: 'Rent tax, whole term',
    value: ({ cost }) => cost?.tax,
    missing: ({ cost }) => (cost ? 'Position not known' : 'Needs a rent'),
    note: ({ cost }) => cost?.tax === null && `${dollars(cost.taxIfInside)} if in the taxed zone`,
  },
  {
    ...COST,
    label: 'Total, whole term',
    value: ({ cost }) => cost?.total,
    note: lacksNote,
    // A shorter lease is no cheaper for having a lower total.
    competes: (space, all) =>
      hasWholeCost(space) && all.every(({ cost }) => !cost || cost.term.months === space.cost?.term.months),
  },
];

const minutes = (value: number) => `${count(value)} min`;

const stationText = (stop: Station | null) =>
  stop && (stop.lines.length > 0 ? `${stop.station} (${stop.lines.join(' ')})` : stop.station);

export const TRAVEL: Measure[] = [
  {
    label: 'Nearest subway',
    value: ({ listing }) => stationText(stationNear(listing)),
    note({ listing }) {
      const { subway } = listing;
      if (typeof subway?.walkingMinutes === 'number') return `${minutes(subway.walkingMinutes)} walk`;
      return subway && !stationNear(listing) && `${stationText(subway)} is in the area`;
    },
  },
  {
    label: 'Team commute, average',
    unit: 'minutes',
    value: ({ listing }) => listing.commute?.average,
    format: minutes,
    note: ({ listing: { commute } }) =>
      commute &&
      [
        `Longest ${minutes(commute.longest)}`,
        commute.isApproximate && 'to the area’s center',
        commute.notCounted && `${commute.notCounted} not counted`,
      ]
        .filter(Boolean)
        .join(', '),
    missing: () => 'No estimate',
    competes: () => true,
  },
];

export const DECIDING_FACTS = TOPICS.map((topic): Measure => ({
  label: TOPIC_WORDING[topic].label,
  value: ({ listing }) => topicText(topic, listing.facts),
  note: ({ listing }) => quoted(factRow(listing, topic).words),
  missing: () => 'Unknown',
  isOptional: true,
}));

export const FACTS_GROUP = 'Working here';
export const TRAVEL_GROUP = 'Getting there';
export const MEASURE_GROUPS = {
  Asking: ASKING,
  'True cost, estimated': TRUE_COST,
  [FACTS_GROUP]: DECIDING_FACTS,
  [TRAVEL_GROUP]: TRAVEL,
};

/** What a cell says, without its note. */
export function cellText(measure: Measure, space: ComparedSpace) {
  const value = measure.value(space) ?? null;
  if (value === null) return measure.missing?.(space) ?? 'Not stated';
  return typeof value === 'number' ? measure.format?.(value) : value;
}

export const isUnknownForAll = (measure: Measure, spaces: ComparedSpace[]) =>
  Boolean(measure.isOptional) && spaces.every((space) => !measure.value(space) && !measure.note?.(space));

/** Whether its row would read the same all the way across. */
export const isAlike = (measure: Measure, spaces: ComparedSpace[]) =>
  spaces.length > 1 &&
  new Set(spaces.map((space) => `${cellText(measure, space)} ${measure.note?.(space) || ''}`)).size === 1;

/** The spaces with the lowest value. None, when there is no rival or all are level. */
export function lowestOn({ value, competes }: Measure, spaces: ComparedSpace[]) {
  const rivals = spaces.filter((space) => competes?.(space, spaces) && typeof value(space) === 'number');
  const least = Math.min(...rivals.map((space) => Number(value(space))));
  const lowest = rivals.filter((space) => value(space) === least);
  return lowest.length < rivals.length ? lowest : [];
}

export const amenitiesOf = ({ amenities, petFriendly }: Listing) => [
  ...amenities,
  ...(petFriendly ? ['Pet friendly'] : []),
];
