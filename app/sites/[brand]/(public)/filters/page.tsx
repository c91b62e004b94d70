import { QueryForm } from '#components/forms/query-form';
import { FilterFields } from '#components/search/filter-fields';
import { readSearch } from '#lib/domain/search/read-search';
import { pageMetadata } from '#lib/seo/metadata';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../page-props';

export const revalidate = 0;

const PAGE = { title: 'Filters', description: 'Every way to narrow a search.', path: '/filters', isIndexed: false };

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), PAGE);

/** The sheet of filters, for a browser without script. */
export default async function FiltersPage(props: BrandProps & QueryProps) {
  const [site, query] = await Promise.all([getSite((await props.params).brand), queryOf(props)]);
  return (
    <QueryForm action="/search" className="page max-w-2xl pt-6">
      <h1 className="title-section">{PAGE.title}</h1>
      {query.has('map') && <input type="hidden" name="map" value="/map" />}
      <FilterFields search={readSearch(query).search} catalogue={site.catalogue} />
      <button className="button button-primary mt-4 w-full">Apply filters</button>
    </QueryForm>
  );
}
