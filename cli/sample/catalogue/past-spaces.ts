import { addDays, daysBetween } from '#lib/domain/calendar';
import { dice } from '#lib/domain/dice';
import { HISTORY_DAYS, historyOf, letting, rentThen, type HistoryEntry } from './history';
import { roundRent } from './rents';
import type { Unit } from './units';

const DAYS_ON_MARKET = [130, 330] as const;
const SHORTEST_STAY_DAYS = 40;

/**
 * While a space was let, its building had others like it on the market. They keep the sample's supply level:
 * most of its spaces are on the market today, and with a year's lease each, few of them can have been before.
 */
export function pastSpaces(unit: Unit, history: HistoryEntry[], today: string) {
  const roll = dice(unit.seed, 'past spaces');
  const daysAgo = (date: string) => daysBetween(date, today);
  const stays = history.flatMap(({ date, status }, index) => {
    if (status !== 'leased') return [];
    const letFrom = index === 0 ? HISTORY_DAYS + DAYS_ON_MARKET[1] : daysAgo(date);
    const found: { listed: number; leased: number }[] = [];
    let leased = daysAgo(history[index + 1]?.date ?? today) + roll.whole(0, 20);
    while (leased < HISTORY_DAYS && letFrom - leased >= SHORTEST_STAY_DAYS) {
      const listed = Math.min(leased + roll.whole(...DAYS_ON_MARKET), letFrom);
      found.push({ listed, leased });
      leased = listed + roll.whole(0, 40);
    }
    return found;
  });

  const { address, neighborhood, latitude, longitude } = unit.building;
  return stays.map(({ listed, leased }, index) => {
    const scale = roll.between(0.8, 1.25);
    const asked = roundRent(rentThen(unit, listed) * scale * roll.between(0.98, 1.04));
    return {
      ...{ address, latitude, longitude },
      neighborhood: neighborhood.name,
      neighborhoodSlug: neighborhood.slug,
      borough: neighborhood.borough,
      unit: `${unit.floor}${20 + unit.number * 10 + index}`,
      floor: unit.floor === 1 ? 'Ground' : String(unit.floor),
      type: unit.type,
      squareFeet: Math.round((unit.squareFeet * scale) / 10) * 10,
      dateListed: addDays(today, -listed),
      history: historyOf(letting(listed, leased, asked, roll), today),
    };
  });
}

export type PastSpace = ReturnType<typeof pastSpaces>[number];
