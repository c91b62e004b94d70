import { ListingGrid } from '#components/listings/listing-card';
import { Pagination } from '#components/ui/pagination';
import { DEFAULT_PAGE_SIZE, GROUPS } from '#lib/domain/search/options';
import type { ListingPage } from '#lib/domain/search/results';
import { searchUrl, type Search } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';

export function ResultPages({ search, total, label = 'Pages' }: { search: Search; total: number; label?: string }) {
  const { page = 1, pageSize = DEFAULT_PAGE_SIZE } = search;
  return (
    <Pagination
      {...{ label, page, pageSize, total }}
      hrefOf={(number) => `${searchUrl({ ...search, page: number })}#properties`}
    />
  );
}

export function ResultList({ site, search, results }: { site: Site; search: Search; results: ListingPage }) {
  return (
    <div>
      {search.group && <h2 className="title-group mb-4">{GROUPS[search.group].title}</h2>}
      <ListingGrid listings={results.listings} site={site} isEager />
      <ResultPages search={search} total={results.total} />
    </div>
  );
}
