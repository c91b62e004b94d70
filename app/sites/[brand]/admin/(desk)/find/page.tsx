import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { FoundGroups } from '#components/dashboard/found-groups';
import { Notice } from '#components/ui/notice';
import { FIND_PAGE } from '#lib/domain/dashboard/found';
import { requireAdmin } from '#lib/server/admin/session';
import { findAtDesk } from '#lib/server/dashboard/find';
import { queryOf, searchTextOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Find' };

export default async function FindPage(props: QueryProps) {
  const text = searchTextOf(await queryOf(props));
  const groups = await findAtDesk(await requireAdmin(), text, 'page');
  return (
    <div className="max-w-3xl">
      <PageHeader title="Find" />
      <ListSearch path={FIND_PAGE} label="A listing, person, landlord, page or setting" text={text} />
      <FoundGroups groups={groups} />
      {groups.length === 0 && (
        <Notice as="h2" icon="search" title={text ? 'Nothing matches' : 'What are you looking for?'}>
          Try a street address or a listing’s link, a person’s name, e-mail address or phone, or a word such as “fee”.
        </Notice>
      )}
    </div>
  );
}
