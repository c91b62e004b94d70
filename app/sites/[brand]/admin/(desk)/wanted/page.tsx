import { PageHeader } from '#components/admin/page-header';
import { Link } from '#components/ui/link';
import { BoardView } from '#components/wanted/board-view';
import { DeskPostList } from '#components/wanted/desk-posts';
import { TabbedPosts } from '#components/wanted/tabbed-posts';
import { deskThreadPath } from '#lib/domain/conversations/conversation';
import { DESK_TABS, DESK_WANTED_PAGE, tabIn } from '#lib/domain/wanted/pages';
import { requireAdmin } from '#lib/server/admin/session';
import { readBoard, readDeskPosts } from '#lib/server/wanted/queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { moderateAction, workDeskBoardAction } from './actions';

export const metadata = { title: 'Space wanted' };

export default async function DeskWantedPage(props: QueryProps) {
  const admin = await requireAdmin();
  const tab = tabIn(DESK_TABS, await queryOf(props)) ?? 'notes';
  const page = await pageNumberOf(props);
  const isDesks = tab === 'notes' || tab === 'all';
  // The list that is not shown gives its counts alone.
  const [desk, board] = await Promise.all([
    isDesks ? readDeskPosts(admin.database, tab, page) : readDeskPosts(admin.database, 'all', 1, 0),
    isDesks ? readBoard(admin, 'open', 1, 0) : readBoard(admin, tab, page),
  ]);
  const toDemand = (
    <Link href="/admin/search-analytics#unmet-demand" className="button button-small">
      Unmet demand
    </Link>
  );
  return (
    <>
      <PageHeader title="Space wanted" actions={toDemand}>
        Searches that tenants posted. Landlords see them without a name, and you can offer the spaces that the desk
        answers for.
      </PageHeader>
      <TabbedPosts
        path={DESK_WANTED_PAGE}
        labels={DESK_TABS}
        counts={{ ...desk.counts, ...board.counts }}
        {...{ tab, page }}
      >
        {isDesks ? (
          <DeskPostList posts={desk.posts} tab={tab} action={moderateAction} conversationHref={deskThreadPath} />
        ) : (
          <BoardView posts={board.posts} tab={tab} action={workDeskBoardAction} conversationHref={deskThreadPath} />
        )}
      </TabbedPosts>
    </>
  );
}
