import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { CheckList } from '#components/confirmations/check-list';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { CHECK_LISTS, CHECKS_PAGE } from '#lib/domain/confirmations/checks';
import { STALE_AFTER_DAYS } from '#lib/domain/confirmations/freshness';
import { getChecks } from '#lib/server/confirmations/queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { checkListingAction } from './actions';
import { ConfirmationSwitch } from './confirmation-switch';

export const metadata = { title: 'Confirmations' };

const EXPLANATIONS = {
  reported: 'Spaces that a visitor says are gone. A report changes nothing until you answer it.',
  stale: `Spaces on the market that nobody has confirmed, and no source has changed, in ${STALE_AFTER_DAYS} days.`,
  all: 'Every space on the market. Choose a source to mail its contacts each month, or to confirm all of it.',
};

export default async function ConfirmationsPage(props: QueryProps) {
  const query = await queryOf(props);
  const { spaces, view, sources, ...paging } = await getChecks(query, await pageNumberOf(props));
  const source = sources.find(({ id }) => id === view.source);
  const tabs = Object.entries(CHECK_LISTS).map(([list, label]) => ({
    label,
    href: listHref(CHECKS_PAGE, query, { list }),
    isCurrent: list === view.list,
    count: list === view.list ? paging.total : undefined,
  }));

  return (
    <>
      <PageHeader title="Confirmations">{EXPLANATIONS[view.list]}</PageHeader>
      <Tabs label="Lists" tabs={tabs} />
      <ListSearch path={CHECKS_PAGE} label="Address or neighborhood" text={view.q} keep={{ list: view.list }}>
        <select key={view.source} name="source" aria-label="Source" defaultValue={view.source} className="input w-56">
          <option value="">Every source</option>
          {sources.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </ListSearch>
      <div className="grid grid-cols-1 gap-4">
        {source && <ConfirmationSwitch source={source} />}
        {spaces.length === 0 && <Notice as="h2" icon="check" title="Nothing to check here" />}
        <CheckList spaces={spaces} action={checkListingAction} />
      </div>
      <Pagination label="Pages" {...paging} hrefOf={(page) => listHref(CHECKS_PAGE, query, { page })} />
    </>
  );
}
