import { WORK_GUIDES } from '#lib/domain/fit/guides';
import { WORK_INDEX, type WorkPage } from '#lib/domain/fit/work-pages';
import { dollars, plural } from '#lib/domain/format';
import type { Site } from '#lib/domain/site/site';
import type { Crumb } from './json-ld';
import { pageMetadata } from './metadata';

export const WORK_INDEX_PAGE = {
  title: 'New York Studios and Workshops by Kind of Work',
  description:
    'What each kind of work needs of a space, where zoning allows it, and the spaces that are known to suit it, with their rents.',
  path: WORK_INDEX,
};

export function workMetadata(site: Site, { use, title, place, path, figures, isIndexed }: WorkPage) {
  const rent = figures.medianRent === null ? '' : `, at a median of ${dollars(figures.medianRent)} a month`;
  const spaces = plural(figures.count, site.catalogue.isSample ? 'sample space' : 'space');
  const offer = figures.count > 0 ? `${spaces} in ${place}${rent}.` : `What to check before you rent in ${place}.`;
  return pageMetadata(site, { title, description: `${offer} ${WORK_GUIDES[use].summary}`, path, isIndexed });
}

export const workCrumbs = (page?: WorkPage): Crumb[] => [
  { name: 'Kinds of work', path: WORK_INDEX },
  ...(page ? [{ name: WORK_GUIDES[page.use].title, path: `${WORK_INDEX}/${page.use}` }] : []),
  ...(page?.borough ? [{ name: page.borough.name, path: page.path }] : []),
];
