import { PageHeader } from '#components/admin/page-header';
import { DuplicateCard } from '#components/listings/admin/duplicate-pair';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { plural } from '#lib/domain/format';
import { DUPLICATES_PATH, LISTINGS_PATH } from '#lib/domain/listings/managed-listing';
import { requireAdmin } from '#lib/server/admin/session';
import { findDuplicates, PAIRS_PER_PAGE } from '#lib/server/listings/admin-queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../../page-props';
import { keepApartAction, mergeListingsAction } from '../actions';

export const metadata = { title: 'Duplicates' };

export default async function DuplicatesPage(props: QueryProps) {
  const admin = await requireAdmin();
  const [query, page] = await Promise.all([queryOf(props), pageNumberOf(props)]);
  const { total, pairs } = await findDuplicates(admin, page, query.get('pair')?.split(','));
  return (
    <>
      <PageHeader title="Duplicates" back={{ href: LISTINGS_PATH, label: 'Listings' }}>
        {total > 0 && `${plural(total, 'pair')} to look at. `}The one you keep takes over the other’s link, leads and
        saves, and its pictures and description if it has none. Imports leave a merge as it is, and you can undo one.
      </PageHeader>
      {pairs.length > 0 ? (
        <ul className="grid grid-cols-1 gap-4">
          {pairs.map((pair) => (
            <DuplicateCard
              key={pair.listings.map(({ id }) => id).join()}
              pair={pair}
              merge={mergeListingsAction}
              keepApart={keepApartAction}
            />
          ))}
        </ul>
      ) : (
        <Notice icon="check" as="h2" title="No suspected duplicates">
          To merge any two listings, select them in the list.
        </Notice>
      )}
      <Pagination
        label="Pages of duplicates"
        {...{ page, total }}
        pageSize={PAIRS_PER_PAGE}
        hrefOf={(page) => `${DUPLICATES_PATH}?page=${page}`}
      />
    </>
  );
}
