import { GEOGRAPHY } from './areas/all';
import { boroughBySlug, BOROUGHS, type Borough } from './boroughs';
import { HARLEM_AREAS } from './harlem';
import { neighborhoodBySlug, type NeighborhoodSlug } from './neighborhoods';

/** What `neighborhood` may name: a page, with the areas that roll up to it, or any other area by itself. */
export type SearchArea = { slug: string; name: string; borough: Borough; page: NeighborhoodSlug | null };

const slugOf = (name: string) => name.toLowerCase().replace(/['.]/g, '').replace(/\W+/g, '-');

const BY_SLUG = new Map<string, SearchArea>();
for (const { name: borough } of BOROUGHS) {
  for (const { name, page = null } of GEOGRAPHY[borough]) {
    const own = page && neighborhoodBySlug(page)?.name === name ? page : slugOf(name);
    // Of two namesakes, the better known comes first in BOROUGHS.
    const slug = BY_SLUG.has(own) ? `${own}-${slugOf(borough)}` : own;
    BY_SLUG.set(slug, { slug, name, borough, page });
  }
}

export const SEARCH_AREAS = [...BY_SLUG.values()];
export const searchArea = (slug: string) => BY_SLUG.get(slug);
export const searchAreaNamed = ({ name, borough }: Pick<SearchArea, 'name' | 'borough'>) =>
  SEARCH_AREAS.find((area) => area.name === name && area.borough === borough);

const HARLEM_KEYS = HARLEM_AREAS.map((name) => `Manhattan/${name}`);

/** As private.is_among reads them: a page's slug, or 'Borough/Area'. */
export const areaKeys = (slugs: string[]) =>
  slugs.flatMap((slug) => {
    const area = searchArea(slug);
    if (slug === 'harlem') return HARLEM_KEYS;
    return !area || area.page === slug ? slug : `${area.borough}/${area.name}`;
  });

export const boroughKeys = (slugs: string[]) => slugs.flatMap((slug) => boroughBySlug(slug)?.name ?? HARLEM_KEYS);
