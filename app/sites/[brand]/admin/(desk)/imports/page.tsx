import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { ListingFlowStats } from '#components/imports/listing-flow';
import { OpenClashList } from '#components/imports/open-clashes';
import { RunTable } from '#components/imports/run-table';
import { Section } from '#components/imports/section';
import { SheetPicker } from '#components/imports/sheet-picker';
import { SourceTable } from '#components/imports/source-table';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { requireAdmin } from '#lib/server/admin/session';
import { getOpenClashes } from '#lib/server/imports/clashes';
import { getOpenRuns, getRuns } from '#lib/server/imports/run-queries';
import { getListingFlow, getSources } from '#lib/server/imports/source-queries';
import { pageNumberOf, queryOf, searchTextOf, type QueryProps } from '../../../page-props';
import { settleClashAction } from './actions';

export const metadata = { title: 'Imports' };

const PATH = '/admin/imports';

export default async function ImportsPage(props: QueryProps) {
  const admin = await requireAdmin();
  const [query, page] = [await queryOf(props), await pageNumberOf(props)];
  const text = searchTextOf(query);
  const view = ['runs', 'failing'].find((name) => name === query.get('view'));
  const [flow, open, clashes, list] = await Promise.all([
    getListingFlow(),
    getOpenRuns(admin),
    getOpenClashes(admin),
    view === 'runs' ? getRuns(admin, { page, text }) : getSources(admin, page, text, view === 'failing'),
  ]);
  const tabs = [
    { label: 'Sources', href: PATH, isCurrent: !view },
    { label: 'Failing', href: `${PATH}?view=failing`, isCurrent: view === 'failing' },
    { label: 'Past runs', href: `${PATH}?view=runs`, isCurrent: view === 'runs' },
  ];
  const none = view === 'failing' ? 'No source is failing' : 'Nothing has been imported yet';
  const nothing = text ? 'Nothing has that name' : none;

  return (
    <>
      <PageHeader title="Imports">
        Bring in spaces from a spreadsheet. You see what would change before anything does.
      </PageHeader>
      <div className="rounded-md border bg-surface p-4">
        <SheetPicker area="desk" />
        <p className="mt-3 text-sm text-muted">
          Any column names will do. A link must be shared with ‘Anyone with the link’, and can be synced on a schedule.
        </p>
      </div>
      {open.length > 0 && (
        <Section title="Not finished">
          <RunTable label="Imports that are not finished" runs={open} />
        </Section>
      )}
      <div id="clashes" className="mt-8 empty:hidden">
        <OpenClashList open={clashes} action={settleClashAction} />
      </div>
      <ListingFlowStats flow={flow} />
      <div id="lists" className="mt-8">
        <Tabs label="Lists" tabs={tabs} />
        <ListSearch path={PATH} label="Search by source name" text={text} keep={{ view }} />
        {'runs' in list ? <RunTable label="Past runs" runs={list.runs} /> : <SourceTable sources={list.sources} />}
        {list.total === 0 && (
          <Notice as="h2" icon="search" title={nothing}>
            {!text && !view && 'Each sheet that you apply is kept here as a source.'}
          </Notice>
        )}
        <Pagination
          label="Pages"
          page={page}
          pageSize={list.pageSize}
          total={list.total}
          hrefOf={(page) => listHref(PATH, query, { page })}
        />
      </div>
    </>
  );
}
