import type { DirectoryEntry } from '#lib/domain/buildings/building';
import { newYorkDate } from '#lib/domain/calendar';
import { DATASETS } from './datasets';
import type { StoredLot } from './shapes';

export const lotSource = (lot: StoredLot) => ({
  name: lot.is_sample
    ? 'Made up, in place of the city’s PLUTO'
    : `PLUTO ${lot.version} (a 20${lot.version.slice(0, 2)} release), ${DATASETS.pluto.publisher}`,
  date: newYorkDate(new Date(lot.read_at)),
  isSample: lot.is_sample,
});

/** Where these buildings' years and floors come from. Null when none of them shows either. */
export function lotCredit(buildings: Pick<DirectoryEntry, 'yearBuilt' | 'floors' | 'isSample' | 'facts'>[]) {
  const withFacts = buildings.filter(({ yearBuilt, floors }) => yearBuilt || floors);
  if (withFacts.length === 0) return null;
  if (withFacts.every(({ isSample }) => isSample)) return 'Years and floors are sample data.';
  return withFacts.some(({ facts }) => facts.year_built ?? facts.floors)
    ? "Years and floors are this site's own or from NYC Department of City Planning's PLUTO. Each building's page says which."
    : "Years and floors are from NYC Department of City Planning's PLUTO, and each building's page gives the release.";
}
