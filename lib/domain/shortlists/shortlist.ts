import { STAGE_LABELS } from '#lib/domain/conversations/steps';
import { dollars } from '#lib/domain/format';
import type { Listing } from '#lib/domain/listings/listing';
import { shownStatus, STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';
import { commuteOf, teamOf, withCommute, type Member } from '#lib/domain/transit/commute';
import { homeById } from '#lib/domain/transit/homes';
import type { StoredShortlist, StoredSpace } from './shapes';

export const VOTES = { yes: 'Yes', maybe: 'Maybe', no: 'No' };
export type Vote = keyof typeof VOTES;
const POINTS = { yes: 2, maybe: 1, no: -2 };

const byTime = (a: { at: string }, b: { at: string }) => Date.parse(a.at) - Date.parse(b.at);

/** Two spaces whose listings were merged show as one, with all that was said of both. */
function joinMerged(spaces: StoredSpace[]) {
  const joined = new Map<string, StoredSpace>();
  for (const space of spaces) {
    const first = joined.get(space.listingId);
    const votes = [...(first?.votes ?? []), ...space.votes].sort(byTime);
    joined.set(space.listingId, {
      ...(first ?? space),
      isRemoved: space.isRemoved && (first?.isRemoved ?? true),
      notes: [...(first?.notes ?? []), ...space.notes].sort(byTime),
      photos: [...(first?.photos ?? []), ...space.photos].sort(byTime),
      votes: [...new Map(votes.map((vote) => [vote.personId, vote])).values()],
    });
  }
  return [...joined.values()];
}

/** Why a space can no longer be rented, or null while it can. */
function wentText(listing: Listing | null) {
  if (!listing) return 'No longer on the site';
  const status = shownStatus(listing);
  return status === 'leased' || status === 'withdrawn' ? STATUS_LABELS[status] : null;
}

/** With no rent on show now, the earlier one is not shown either: it may be a mistake, or a tenant's. */
function rentChangeText({ earlier }: StoredSpace, listing: Listing | null) {
  if (!earlier || typeof listing?.rent !== 'number' || earlier.rent === listing.rent) return null;
  if (earlier.rent === null) return 'Priced since it was added';
  return `${listing.rent < earlier.rent ? 'Down' : 'Up'} from ${dollars(earlier.rent)} since it was added`;
}

/** It names no place, since the others read it. */
const caveatOf = ({ timing }: Member) => (timing ? (timing.station ? 'from their station' : null) : 'not counted');

/** What a link shows. Homes go no further than this: only the minutes from them do. */
export function presentShortlist({ people, spaces, stages, ...list }: StoredShortlist, listings: Listing[]) {
  const nameOf = (id: string | null) => people.find((person) => person.id === id)?.name ?? null;
  const named = <Entry extends { personId: string | null }>(entry: Entry) => ({
    ...entry,
    name: nameOf(entry.personId) ?? 'Someone',
  });
  const commuters = people.flatMap(({ id, name, home }) => {
    const place = homeById(home ?? '');
    return place ? { id, name, team: teamOf([place]) } : [];
  });
  const team = commuters.flatMap((commuter) => commuter.team);

  const shown = joinMerged(spaces).map((space) => {
    const found = listings.find(({ id }) => id === space.listingId);
    const listing = found ? withCommute(team, found) : null;
    return {
      id: space.id,
      listingId: space.listingId,
      title: titleOf(listing ?? space.copy),
      listing,
      isRemoved: space.isRemoved,
      addedBy: nameOf(space.addedBy),
      went: wentText(listing),
      rentChange: rentChangeText(space, listing),
      notes: space.notes.map(named),
      photos: space.photos.map(named),
      votes: space.votes.map(named),
      points: space.votes.reduce((sum, { vote }) => sum + POINTS[vote], 0),
      stages: stages.filter(({ listingId }) => listingId === space.listingId).map(named),
      commutes: commuters.map(({ id, name, team: alone }) => ({
        personId: id,
        name,
        minutes: (listing && commuteOf(alone, listing)?.average) ?? null,
        caveat: caveatOf(alone[0]!),
      })),
    };
  });
  return {
    ...list,
    tours: list.tours.map(named),
    people: people.map(({ id, name }) => {
      const [member] = commuters.find((person) => person.id === id)?.team ?? [];
      return { id, name, hasCommute: member !== undefined, commuteCaveat: member ? caveatOf(member) : null };
    }),
    // In the order of adding, so that a vote moves nothing under a finger.
    spaces: shown.filter(({ isRemoved }) => !isRemoved),
    removed: shown.filter(({ isRemoved }) => isRemoved),
  };
}

export type Shortlist = ReturnType<typeof presentShortlist>;
export type ListedSpace = Shortlist['spaces'][number];

/** The best liked first, and those that went last. */
export const byFavor = (spaces: ListedSpace[]) =>
  spaces.toSorted((a, b) => Number(a.went !== null) - Number(b.went !== null) || b.points - a.points);

export const votersOf = ({ votes }: ListedSpace, given: string) =>
  votes.flatMap(({ vote, name }) => (vote === given ? name : []));

export const votesText = (space: ListedSpace) =>
  Object.entries(VOTES)
    .flatMap(([vote, label]) =>
      votersOf(space, vote).length > 0 ? `${label}: ${votersOf(space, vote).join(', ')}` : [],
    )
    .join('. ');

export const stagesText = ({ stages }: ListedSpace) =>
  stages.map(({ stage, personId, name }) => STAGE_LABELS[stage] + (personId ? ` (${name})` : '')).join(', ');
