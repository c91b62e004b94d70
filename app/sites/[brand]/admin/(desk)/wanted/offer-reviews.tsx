import { PageSection } from '#components/admin/page-section';
import { DeskPostList } from '#components/wanted/desk-posts';
import { deskThreadPath } from '#lib/domain/conversations/conversation';
import { plural } from '#lib/domain/format';
import type { Admin } from '#lib/server/admin/current-admin';
import { readDeskPosts } from '#lib/server/wanted/queries';
import { moderateAction } from './actions';

/** A section of Reviews. More posts come up as these are decided. */
export async function OfferReviews({ admin }: { admin: Admin }) {
  const { counts, posts } = await readDeskPosts(admin.database, 'review');
  if (posts.length === 0) return null;
  return (
    <PageSection
      title="Offers to tenants"
      note={`${plural(counts.review, 'post has', 'posts have')} an offer that the tenant hears of only once you let it through.`}
    >
      <DeskPostList posts={posts} tab="review" action={moderateAction} conversationHref={deskThreadPath} />
    </PageSection>
  );
}
