import { addDays } from '#lib/domain/calendar';
import { dice, type Dice } from '#lib/domain/dice';
import type { Status } from '#lib/domain/listings/space';
import { roundRent } from './rents';
import type { Situation } from './situations';
import type { Unit } from './units';

/** The state of a space from this date on. */
export type HistoryEntry = { date: string; monthlyRent: number | null; status: Status };
type Change = { daysAgo: number; rent: number; status: Status };

export const HISTORY_DAYS = 730;
const YEARLY_GROWTH = 0.035;

/** A studio is let by the half year, anything else by the year. */
export const shortestLeaseMonths = ({ type }: Unit) => (type === 'creative-space' ? 6 : 12);

export const rentThen = (unit: Unit, daysAgo: number) => unit.rent / (1 + YEARLY_GROWTH) ** (daysAgo / 365);
const cut = (rent: number, roll: Dice) => Math.min(roundRent(rent * roll.between(0.86, 0.95)), rent - 25);

/** From listing to lease, with a price cut for many of the spaces that wait long. */
export function letting(listed: number, leased: number, asked: number, roll: Dice): Change[] {
  const pending = leased + roll.whole(7, 21);
  const isCut = listed - pending > 50 && roll.chance(0.45);
  const rent = isCut ? cut(asked, roll) : asked;
  return [
    { daysAgo: listed, rent: asked, status: 'available' },
    ...(isCut ? [{ daysAgo: roll.whole(pending + 10, listed - 25), rent, status: 'available' as const }] : []),
    { daysAgo: pending, rent, status: 'pending' },
    { daysAgo: leased, rent, status: 'leased' },
  ];
}

function sinceListing(unit: Unit, { status, reduced }: Situation, listed: number, roll: Dice): Change[] {
  const rent = roundRent(rentThen(unit, listed));
  if (status === 'leased') return letting(listed, listed - roll.whole(35, Math.min(listed - 2, 200)), rent, roll);
  if (status === 'coming-soon') return [{ daysAgo: listed, rent, status }];
  const listing: Change = { daysAgo: listed, rent, status: 'available' };
  if (status === 'pending') return [listing, { daysAgo: roll.whole(1, 18), rent, status }];
  return reduced ? [listing, { daysAgo: roll.whole(1, 21), rent: cut(rent, roll), status }] : [listing];
}

function earlierLettings(unit: Unit, relisted: number, roll: Dice): Change[] {
  if (relisted >= HISTORY_DAYS) return [];
  const leased = relisted + Math.ceil(shortestLeaseMonths(unit) * 30.5) + roll.whole(0, 90);
  const listed = leased + roll.whole(35, 270);
  const asked = roundRent(rentThen(unit, listed) * roll.between(0.98, 1.04));
  return [...earlierLettings(unit, listed, roll), ...letting(listed, leased, asked, roll)];
}

/** The first entry is how the space stood when the two years began. */
export const historyOf = (changes: Change[], today: string): HistoryEntry[] =>
  changes
    .slice(
      Math.max(
        0,
        changes.findLastIndex(({ daysAgo }) => daysAgo >= HISTORY_DAYS),
      ),
    )
    .map(({ daysAgo, rent, status }) => ({
      date: addDays(today, -Math.min(daysAgo, HISTORY_DAYS)),
      monthlyRent: rent,
      status,
    }));

/** Two years of a space, and what its listing says today. */
export function marketRecord(unit: Unit, situation: Situation, today: string) {
  const roll = dice(unit.seed, 'history');
  const listed = roll.whole(...situation.daysListed);
  const current = sinceListing(unit, situation, listed, roll);
  const history = historyOf([...earlierLettings(unit, listed, roll), ...current], today).map((entry) =>
    situation.lacks === 'rent' ? { ...entry, monthlyRent: null } : entry,
  );
  const [before, latest] = history.slice(-2).map((entry) => entry.monthlyRent);
  return {
    history,
    dateListed: addDays(today, -listed),
    monthlyRent: (situation.reduced ? before : latest) ?? null,
    reducedRent: (situation.reduced ? latest : null) ?? null,
  };
}
