import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { ChoiceRow } from '#components/comparables/choice-row';
import { Form } from '#components/forms/form';
import { Icon } from '#components/ui/icon';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { typedText } from '#lib/domain/comparables/read-request';
import { count, plural } from '#lib/domain/format';
import { getComparableChoices } from '#lib/server/comparables/choose-comparables';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { chooseComparablesAction } from './actions';

export const metadata = { title: 'Comparables' };

export default async function ComparableChoicesPage(props: QueryProps) {
  const q = typedText(await queryOf(props), 'q');
  const { rows, ...paging } = await getComparableChoices(q, await pageNumberOf(props));
  return (
    <>
      <PageHeader title="Comparables">
        Choose which listings other spaces are compared with. Every listing with a plausible rent and a size counts,
        unless you or its sheet leave it out. Your choice outlives imports.
      </PageHeader>
      <ListSearch path="/admin/comparables" label="Search listings" text={q} />
      {paging.total > 1 && (
        <details className="group text-sm">
          <summary className="flex min-h-9 items-center gap-1 font-semibold">
            Change all {plural(paging.total, 'listing')} {q && 'found'}{' '}
            <Icon name="chevron-down" className="group-open:rotate-180" />
          </summary>
          <Form action={chooseComparablesAction} className="flex flex-wrap gap-2 py-1">
            <input type="hidden" name="target" value="all" />
            <input type="hidden" name="q" value={q} />
            <button name="choice" value="include" className="button button-small">
              Include all {count(paging.total)}
            </button>
            <button name="choice" value="exclude" className="button button-small">
              Leave all out
            </button>
            <button name="choice" value="default" className="button button-small">
              Reset all to the default
            </button>
          </Form>
        </details>
      )}
      <div className="mt-3">
        {rows.length === 0 ? (
          <Notice as="h2" icon="search" title="No listings here">
            {q ? 'Try fewer words.' : 'Listings appear on this page once they are imported.'}
          </Notice>
        ) : (
          <ul className="divide-y border-y">
            {rows.map((row) => (
              <ChoiceRow key={row.listing.id} {...row} action={chooseComparablesAction} />
            ))}
          </ul>
        )}
      </div>
      <Pagination
        label="Pages"
        {...paging}
        hrefOf={(page) => `/admin/comparables?${new URLSearchParams({ q, page: String(page) })}`}
      />
    </>
  );
}
