import { AMENITIES } from '#lib/domain/listings/amenities';
import { SIZE_STEPS } from '#lib/domain/listings/filters';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { NEIGHBORHOOD_PROFILES } from '#lib/domain/places/profiles';
import { seededRandom } from '#lib/domain/random';
import { SORTS } from '#lib/domain/search/options';
import { STREETS } from '../e2e/support/large-sheet';

/** Seeded makers of the addresses that visitors ask for. A budget is any multiple of $10, so searches rarely repeat. */
export function visits(seed = 1) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const sometimes = (share, value) => (random() < share ? value : undefined);
  const query = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value !== undefined));
  const place = () => pick(NEIGHBORHOODS).slug;

  const filters = () => ({
    ...pick([{}, { borough: pick(['manhattan', 'brooklyn', 'queens']) }, { neighborhood: place() }]),
    maxPrice: 1000 + Math.floor(random() * 1900) * 10,
    minSize: sometimes(0.4, pick(SIZE_STEPS.slice(0, 5))),
    type: sometimes(0.4, pick(['loft', 'office'])),
    amenities: sometimes(0.15, pick(AMENITIES).slug),
    q: sometimes(0.15, `${pick(STREETS)} St`),
  });
  const search = () => query({ ...filters(), sort: sometimes(0.3, pick(Object.keys(SORTS).slice(1, -1))) });

  function view() {
    const { latitude, longitude } = NEIGHBORHOOD_PROFILES[place()];
    const zoom = 11 + Math.floor(random() * 6);
    // Half of a map 900 by 800 pixels.
    const [wide, high] = [316 / 2 ** zoom, 213 / 2 ** zoom];
    const bounds = [longitude - wide, latitude - high, longitude + wide, latitude + high];
    return { zoom, bounds: bounds.map((degrees) => degrees.toFixed(5)).join() };
  }

  return {
    searchPage: () => `/?${search()}`,
    searchApi: () => `/api/listings?${search()}`,
    mapPage: () => `/map?${query(filters())}`,
    mapPins: () => `/api/map/pins?${query({ ...(random() < 0.5 && filters()), ...view() })}`,
    analytics: () =>
      pick([
        '/market-overview',
        '/vacancy-rates',
        '/neighborhood-analysis',
        '/api/market/neighborhoods',
        `/market-trends?place=${place()}`,
        `/predictive-analytics?place=${place()}`,
      ]),
  };
}
