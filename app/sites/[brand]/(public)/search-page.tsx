import { redirect } from 'next/navigation';
import { ResultsScreen } from '#components/search/results-screen';
import type { Shown } from '#lib/browser/use-results';
import { offeredPlaces } from '#lib/domain/places/harlem';
import { readSearch } from '#lib/domain/search/read-search';
import { resultsView } from '#lib/domain/search/results-view';
import { searchUrl, type Search } from '#lib/domain/search/search-url';
import { withHighlighted } from '#lib/server/calculator/queries';
import { streetTilesUrl } from '#lib/server/map/queries';
import { findResults, understand } from '#lib/server/search/queries';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../page-props';

type Props = BrandProps & QueryProps & { place?: Search };

/** A filtered address under the home page or a neighborhood's: results first, as one list. */
export async function SearchPage({ place = {}, ...props }: Props) {
  const query = await queryOf(props);
  const { search: asked, problems } = readSearch(query);
  const search = await understand({ ...asked, ...place });
  const [site, results] = await Promise.all([
    getSite((await props.params).brand),
    findResults(search).then((found) => withHighlighted(found, query)),
  ]);
  const view = resultsView(search, problems, results, site);

  const lastPage = Math.max(1, Math.ceil(results.total / view.pages.pageSize));
  if (view.pages.page > lastPage) redirect(searchUrl({ ...search, page: lastPage }));
  const { name, url, today, catalogue } = site;
  return (
    <ResultsScreen
      first={JSON.stringify({ address: `${searchUrl(place)}?${query}`, view } satisfies Shown)}
      site={{ name, url, today }}
      catalogue={offeredPlaces(catalogue)}
      tilesUrl={streetTilesUrl()}
    />
  );
}
