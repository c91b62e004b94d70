import { boroughPages, workPage } from '#lib/domain/fit/work-pages';
import { TEXTS_UPDATED } from '#lib/domain/routes/crawlers';
import { USE_SLUGS, type UseSlug } from '#lib/domain/uses/uses';
import { cached } from '#lib/server/site/cache';
import { findWorkFigures, findWorkSpaces } from './work-spaces';

export const getWorkFigures = cached('work-figures', 'listings', findWorkFigures);
export const getWorkSpaces = cached('work-spaces', ['listings', 'records'], findWorkSpaces);

/** One after another, so that a visitor's search never waits behind them all. */
export async function getEveryWork() {
  const all: { use: UseSlug; figures: Awaited<ReturnType<typeof findWorkFigures>> }[] = [];
  for (const use of USE_SLUGS) all.push({ use, figures: await getWorkFigures(use) });
  return all;
}

export const getWorkSitemapEntries = async () =>
  (await getEveryWork())
    .flatMap(({ use, figures }) => [workPage(use, figures), ...boroughPages(use, figures)])
    .filter(({ isIndexed }) => isIndexed)
    .map(({ path, figures: { changedAt } }) => ({
      path,
      changedAt: changedAt && changedAt > TEXTS_UPDATED ? changedAt : TEXTS_UPDATED,
    }));
