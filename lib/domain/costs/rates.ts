// Every published figure that the estimates use. Pages name the source beside the result.
const GATHERED = 'December 2026';

export const ESCALATION = { percent: 3, source: 'nycofficeleasing.net', asOf: GATHERED } as const;

/** Dollars per rentable sq ft a year, where the landlord bills a flat rate. */
export const ELECTRICITY = { low: 3.25, high: 3.5, source: 'nycofficeleasing.net', asOf: GATHERED } as const;

/** (rentable - usable) / rentable. */
export const LOSS_FACTOR = { partFloor: 0.37, fullFloor: 0.27, source: 'greggcohen.nyc', asOf: GATHERED } as const;

export const SQ_FT_PER_PERSON = {
  hybrid: { low: 75, high: 125 },
  open: { low: 100, high: 150 },
  traditional: { low: 150, high: 250 },
  source: 'nycofficebrokers.com',
  asOf: GATHERED,
} as const;

/** Amounts are yearly rent. The rate is 6% after a 35% reduction of the rent. */
export const RENT_TAX = {
  rate: 0.039,
  startsAt: 250_000,
  creditEndsAt: 300_000,
  northernStreet: 96,
  source: 'NYC Department of Finance',
  asOf: GATHERED,
} as const;

export const SMALL_BUSINESS_CREDIT = {
  income: { fullUpTo: 5_000_000, goneAt: 10_000_000 },
  rent: { fullUpTo: 500_000, goneAt: 550_000 },
  source: 'NYC Administrative Code § 11-704.4',
  asOf: GATHERED,
} as const;

export const citation = ({ source, asOf }: { source: string; asOf: string }) => `${source}, ${asOf}`;
