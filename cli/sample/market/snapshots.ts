import { GOING_RATE } from '#cli/sample/catalogue/rents';
import { dice } from '#lib/domain/dice';
import { monthEnd, monthIndex, monthText, quarterText, roundTo } from '#lib/domain/market/formats';
import type { SnapshotRow } from '#lib/domain/market/shapes';
import { NEIGHBORHOODS, type Neighborhood } from '#lib/domain/places/neighborhoods';

/** Two invented publishers, who disagree as real ones do. The first leaves out two neighborhoods. */
const PUBLISHERS = [
  {
    name: 'Sample Market Report',
    monthsApart: 1,
    periods: 30,
    premium: 1.04,
    covers: ({ slug }: Neighborhood) => slug !== 'brooklyn-army-terminal' && slug !== 'brooklyn-heights',
  },
  {
    name: 'Sample Brokerage Survey',
    monthsApart: 3,
    periods: 16,
    premium: 1.19,
    covers: ({ borough }: Neighborhood) => borough === 'Manhattan',
  },
];

const MILLIONS_OF_SQ_FT: Record<string, number> = {
  'midtown-manhattan': 240,
  'financial-district': 95,
  'midtown-south': 45,
};

function snapshotsOf(place: Neighborhood, publisher: (typeof PUBLISHERS)[number], lastMonth: number): SnapshotRow[] {
  const { name, monthsApart, periods, premium } = publisher;
  const nature = dice(1, place.slug);
  const roll = dice(2, place.slug + name);
  const isManhattan = place.borough === 'Manhattan';
  const inventory = roundTo(MILLIONS_OF_SQ_FT[place.slug] ?? nature.between(1, 6) * (isManhattan ? 5 : 1), 1) * 1e6;
  const growth = nature.between(-0.02, isManhattan ? 0.045 : 0.07);
  const [usualVacancy, capRate] = [nature.between(7, 23) * premium, nature.between(5, 7)];
  const perYear = 12 / monthsApart;

  // A year more than is reported, for the first period's growth.
  let [drift, vacancy] = [1, usualVacancy];
  const states = Array.from({ length: periods + perYear }, (_, index) => {
    const monthsAgo = (periods + perYear - 1 - index) * monthsApart;
    drift *= 1 + roll.between(-0.006, 0.006) * Math.sqrt(monthsApart);
    vacancy += roll.between(-0.4, 0.4) * Math.sqrt(monthsApart) + (usualVacancy - vacancy) * 0.05;
    const rent = (GOING_RATE[place.slug] * premium * drift) / (1 + growth) ** (monthsAgo / 12);
    return {
      end: monthEnd(lastMonth - ((lastMonth + 1) % monthsApart) - monthsAgo),
      rent: roundTo(rent, 2),
      vacancy: roundTo(vacancy, 1),
    };
  });

  return states.slice(perYear).map(({ end, rent, vacancy }, index) => {
    const yearBefore = states[index] ?? { rent, vacancy };
    const shareOfInventory = (percent: number) => Math.round((inventory * percent) / 100_000) * 1000 || 0;
    return {
      neighborhood_slug: place.slug,
      period: monthsApart === 1 ? monthText(end) : quarterText(end),
      period_end: end,
      publisher: name,
      sample_size: Math.round(inventory / (isManhattan ? 250_000 : 60_000)),
      asking_rent: rent,
      loft_monthly_rent: Math.round((rent * 1800) / 12 / 50) * 50,
      office_rent_low: Math.round(rent * 0.82),
      office_rent_high: Math.round(rent * 1.25),
      inventory: Math.round(inventory),
      vacancy_rate: vacancy,
      occupancy_rate: roundTo(100 - vacancy, 1),
      available_space: shareOfInventory(vacancy * 1.1),
      net_absorption: shareOfInventory(yearBefore.vacancy - vacancy),
      under_construction: shareOfInventory(Math.max(0, growth * 20)),
      cap_rate: roundTo(capRate, 1),
      sale_price: Math.round((rent * 52) / capRate),
      days_on_market: Math.round(60 + vacancy * 6),
      rent_growth: roundTo((rent / yearBefore.rent - 1) * 100, 1) || 0,
      renewal_rate: Math.round(85 - vacancy),
    };
  });
}

/** Up to the last period that ended before today. */
export const sampleSnapshots = (today: string) =>
  PUBLISHERS.flatMap((publisher) =>
    NEIGHBORHOODS.filter(publisher.covers).flatMap((place) => snapshotsOf(place, publisher, monthIndex(today) - 1)),
  );
