import { comparisonRows } from '#lib/domain/comparison/comparison-csv';
import {
  DECIDING_FACTS,
  FACTS_GROUP,
  MEASURE_GROUPS,
  TRAVEL,
  TRAVEL_GROUP,
  type ComparedSpace,
  type Measure,
} from '#lib/domain/comparison/measures';
import type { Assumptions } from '#lib/domain/costs/assumptions';
import { dateText } from '#lib/domain/format';
import { stagesText, votesText, type ListedSpace, type Shortlist } from './shortlist';

const notesText = ({ notes }: ListedSpace) => notes.map(({ name, body }) => `${name}: ${body}`).join('\n');

const FACTS: Measure[] = [
  { label: 'Floor', value: ({ listing }) => listing.floor },
  { label: 'Lease term offered', value: ({ listing }) => listing.leaseTerm },
  {
    label: 'Available from',
    value: ({ listing }) => (listing.availableDate ? dateText(listing.availableDate) : listing.statusNote),
  },
];

/** The rows of /compare, with the team's own. */
export function teamMeasures({ spaces, people }: Shortlist): Record<string, Measure[]> {
  const listed = ({ listing }: ComparedSpace) => spaces.find(({ listingId }) => listingId === listing.id)!;
  const commuters = people.filter(({ hasCommute }) => hasCommute);
  const commutes = commuters.map(({ id, name, commuteCaveat }): Measure => ({
    label: `Commute of ${name}`,
    unit: 'minutes',
    value: (space) => listed(space).commutes.find(({ personId }) => personId === id)?.minutes,
    format: (minutes) => `${minutes} min`,
    note: ({ listing }) =>
      commuteCaveat === 'from their station'
        ? `From their station${listing.commute?.isApproximate ? ', to the area’s center' : ''}`
        : !commuteCaveat && listing.commute?.isApproximate && 'To the area’s center',
    missing: () => (commuteCaveat === 'not counted' ? 'Not counted' : 'No estimate'),
    competes: ({ listing }) => !listing.isApproximate,
  }));
  const withChange = (measure: Measure): Measure =>
    measure.label === 'Rent a month' ? { ...measure, note: (space) => listed(space).rentChange } : measure;
  // A space that went is no bargain.
  const amongLive = ({ competes, ...measure }: Measure): Measure => ({
    ...measure,
    competes: (space, all) => !listed(space).went && Boolean(competes?.(space, all)),
  });
  return {
    'The team': [
      { label: 'Votes', value: (space) => votesText(listed(space)) || null, missing: () => 'None yet' },
      {
        label: 'Conversation',
        value: (space) => stagesText(listed(space)) || null,
        missing: () => 'Not asked from here',
      },
    ],
    Asking: [...MEASURE_GROUPS.Asking.map(withChange).map(amongLive), ...FACTS],
    'True cost, estimated': MEASURE_GROUPS['True cost, estimated'].map(amongLive),
    [FACTS_GROUP]: DECIDING_FACTS,
    [TRAVEL_GROUP]: [...TRAVEL.slice(0, commuters.length > 1 ? undefined : 1), ...commutes].map(amongLive),
  };
}

/** Every row for every space, the notes in full, and a line for each space that has lost its page. */
export function shortlistRows(
  list: Shortlist,
  compared: ComparedSpace[],
  assumptions: Assumptions,
  site: { url: string; today: string },
) {
  const measures = Object.values(teamMeasures(list)).flat();
  const [headings = [], ...rows] = comparisonRows(compared, assumptions, site, measures);
  const own = (space: ListedSpace) => [notesText(space), space.photos.length, space.addedBy];
  const gone = list.spaces.flatMap((space) => {
    const known: Record<string, unknown> = {
      Space: space.title,
      Votes: votesText(space),
      Conversation: stagesText(space),
      Status: space.went,
      'As of': site.today,
    };
    return space.listing ? [] : [[...headings.map((heading) => known[String(heading)]), ...own(space)]];
  });
  const listed = compared.map(({ listing }) => list.spaces.find(({ listingId }) => listingId === listing.id)!);
  return [
    [...headings, 'Team’s notes', 'Team’s photos', 'Added by'],
    ...rows.map((row, index) => [...row, ...own(listed[index]!)]),
    ...gone,
  ];
}
