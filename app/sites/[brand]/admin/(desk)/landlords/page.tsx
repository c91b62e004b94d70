import { AdminTable, type Column } from '#components/admin/admin-table';
import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { PageSection } from '#components/admin/page-section';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { Tag } from '#components/ui/tag';
import { listHref } from '#lib/domain/admin/pages';
import { count, plural } from '#lib/domain/format';
import { MAX_NAME_LENGTH } from '#lib/domain/landlords/access';
import { landlordHref, LANDLORDS_PATH } from '#lib/domain/landlords/pages';
import type { ListedLandlord } from '#lib/domain/landlords/shapes';
import { requireAdmin } from '#lib/server/admin/session';
import { listLandlords } from '#lib/server/landlords/queries';
import { pageNumberOf, queryOf, searchTextOf, type QueryProps } from '../../../page-props';
import { createLandlordAction } from './actions';

export const metadata = { title: 'Landlords' };

const peopleText = ({ members, invited }: ListedLandlord) =>
  [members > 0 ? plural(members, 'member') : 'No member', invited > 0 && `${invited} invited`]
    .filter(Boolean)
    .join(', ');

const COLUMNS: Column<ListedLandlord>[] = [
  {
    heading: 'Landlord',
    cell: (landlord) => (
      <>
        <Link href={landlordHref(landlord.id)} className="link font-semibold wrap-anywhere">
          {landlord.name}
        </Link>{' '}
        <Tag>{landlord.isSample ? 'Sample' : undefined}</Tag>
        <p className="text-muted">{peopleText(landlord)}</p>
      </>
    ),
  },
  { heading: 'Changes', cell: ({ isReviewed }) => (isReviewed ? 'Reviewed' : 'Live at once') },
  { heading: 'On the market', isNumber: true, cell: ({ onMarket }) => count(onMarket) },
];

export default async function LandlordsPage(props: QueryProps) {
  const admin = await requireAdmin();
  const query = await queryOf(props);
  const text = searchTextOf(query);
  const { rows, ...paging } = await listLandlords(admin, text, await pageNumberOf(props));
  return (
    <div className="max-w-4xl">
      <PageHeader title="Landlords">Each has a workspace, in which its members run their own spaces.</PageHeader>
      <ListSearch path={LANDLORDS_PATH} label="Search by name or email" text={text} />
      <AdminTable label="Landlords" rows={rows} columns={COLUMNS} keyOf={({ id }) => id} />
      {rows.length === 0 && (
        <Notice as="h2" icon={text ? 'search' : 'info'} title={text ? 'No landlord matches' : 'No landlords yet'}>
          Add one below. Approving someone’s first submission adds one too.
        </Notice>
      )}
      <Pagination label="Pages" {...paging} hrefOf={(page) => listHref(LANDLORDS_PATH, query, { page })} />
      <div className="mt-8">
        <PageSection title="Add a landlord" note="Their changes wait for your review until you choose otherwise.">
          <Form
            action={createLandlordAction}
            className="grid grid-cols-1 gap-4 rounded-md border bg-surface p-4 sm:grid-cols-2"
          >
            <TextField label="Company or name" name="name" maxLength={MAX_NAME_LENGTH} autoComplete="off" />
            <TextField label="Email to invite" name="email" type="email" autoComplete="off" isOptional />
            <SubmitButton className="button button-primary w-fit">Add landlord</SubmitButton>
          </Form>
        </PageSection>
      </div>
    </div>
  );
}
