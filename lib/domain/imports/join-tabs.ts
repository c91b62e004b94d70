import { groupBy } from '#lib/domain/group-by';
import { idKey, preferenceRank, spaceIdentity } from '#lib/domain/listings/identity';
import type { SheetListing } from '#lib/domain/listings/rows/read-listing-row';
import { rowName } from '#lib/domain/sheets/report';
import { SAME_SPACE, type SheetReport } from './report';

const spaceKeyOf = (space: SheetListing) => spaceIdentity(space).spaceKey;

/** Tabs that each number their rows from 1 have ids that name no space of the workbook. */
function withSoundIds(spaces: SheetListing[]) {
  const ids = groupBy(spaces, idKey);
  const areReused = [...ids].some(([id, rows]) => id && new Set(rows.map(spaceKeyOf)).size > 1);
  return areReused ? spaces.map((space) => ({ ...space, externalId: null })) : spaces;
}

/** One report from those of several tabs. A space that is on two of them is listed once, as within a tab. */
export function joinTabs(reports: (SheetReport & { tab: string })[]): SheetReport {
  const spaces = withSoundIds(reports.flatMap(({ tab, listings }) => listings.map((space) => ({ ...space, tab }))));
  const skipped = reports.flatMap(({ tab, skipped }) => skipped.map((row) => ({ ...row, tab })));
  const warnings = reports.flatMap(({ tab, warnings }) => warnings.map((warning) => ({ ...warning, tab })));

  const repeats = new Map<SheetListing, SheetListing>();
  for (const rows of groupBy(spaces, spaceKeyOf).values()) {
    const kept: SheetListing[] = [];
    for (const space of rows.toSorted((a, b) => preferenceRank(b) - preferenceRank(a))) {
      // Two ids are two spaces.
      const winner = kept.find((other) => !idKey(other) || !idKey(space) || idKey(other) === idKey(space));
      if (winner) repeats.set(space, winner);
      else kept.push(space);
    }
  }
  return {
    listings: spaces.filter((space) => !repeats.has(space)),
    skipped: [
      ...skipped,
      ...[...repeats].map(([{ tab, row }, winner]) => ({ tab, row, reason: `${SAME_SPACE} ${rowName(winner)}` })),
    ],
    warnings,
  };
}
