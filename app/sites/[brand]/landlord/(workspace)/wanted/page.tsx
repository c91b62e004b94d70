import { PageHeader } from '#components/admin/page-header';
import { BoardView } from '#components/wanted/board-view';
import { TabbedPosts } from '#components/wanted/tabbed-posts';
import { landlordThreadPath } from '#lib/domain/conversations/conversation';
import { BOARD_TABS, LANDLORD_WANTED_PAGE, tabIn } from '#lib/domain/wanted/pages';
import { requireMember } from '#lib/server/landlords/session';
import { readBoard } from '#lib/server/wanted/queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { workBoardAction } from './actions';

export const metadata = { title: 'Space wanted' };

export default async function WantedPage(props: QueryProps) {
  const member = await requireMember();
  const tab = tabIn(BOARD_TABS, await queryOf(props)) ?? 'open';
  const page = await pageNumberOf(props);
  const { counts, posts } = await readBoard(member, tab, page);
  return (
    <>
      <PageHeader title="Space wanted">
        Tenants who found nothing, and want something close to one of your spaces. You learn who one is if they agree to
        your offer.
      </PageHeader>
      <TabbedPosts path={LANDLORD_WANTED_PAGE} labels={BOARD_TABS} {...{ counts, tab, page }}>
        <BoardView
          {...{ posts, tab }}
          action={workBoardAction}
          isReviewed={member.landlord.isReviewed}
          conversationHref={landlordThreadPath}
        />
      </TabbedPosts>
    </>
  );
}
