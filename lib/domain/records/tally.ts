import type { Tally } from './shapes';

export const EMPTY_TALLY: Tally = { read: 0, kept: 0, skipped: {} };

export function addTallies(first: Tally, second: Tally): Tally {
  const skipped = { ...first.skipped };
  for (const [reason, rows] of Object.entries(second.skipped)) {
    if (rows > 0) skipped[reason] = (skipped[reason] ?? 0) + rows;
  }
  return { read: first.read + second.read, kept: first.kept + second.kept, skipped };
}

export const tallyText = ({ read, kept, skipped }: Tally) =>
  Object.entries({ read, kept, ...skipped })
    .map(([outcome, rows]) => `${rows.toLocaleString('en-US')} ${outcome}`)
    .join(', ');
