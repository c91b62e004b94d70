import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { TextField } from '#components/ui/field';
import { Notice } from '#components/ui/notice';
import type { FormAction } from '#lib/domain/forms/outcome';
import { OFFER_LIMITS } from '#lib/domain/wanted/limits';
import type { ConversationHref, DeskPosts } from '#lib/domain/wanted/shapes';
import { OfferEntry } from './offer-entry';
import { PostCard } from './post-card';

const NOTE_STATES = {
  waiting: 'Landlords do not see this note yet. Show it only if nothing in it says who the tenant is.',
  shown: 'Landlords see this note.',
  kept: 'Landlords do not see this note.',
};

function PostChoices({ post, action }: { post: DeskPosts['posts'][number]; action: FormAction }) {
  const { id: postId, noteState, state } = post;
  const asksNote = post.note && state === 'live';
  const isRemoved = state === 'removed';
  return (
    <>
      <p className="text-sm wrap-anywhere text-muted">
        From {post.email}. {asksNote && NOTE_STATES[noteState]}
      </p>
      <div className="flex flex-wrap gap-2">
        {asksNote && noteState !== 'shown' && (
          <ActionButton action={action} fields={{ change: 'note', postId, isShown: 'yes' }} className="button-ink">
            Show the note
          </ActionButton>
        )}
        {asksNote && noteState !== 'kept' && (
          <ActionButton action={action} fields={{ change: 'note', postId, isShown: 'no' }}>
            Keep it private
          </ActionButton>
        )}
        <ActionButton
          action={action}
          fields={{ change: 'remove', postId, isRemoved: isRemoved ? 'no' : 'yes' }}
          confirm={isRemoved ? undefined : 'Remove this post? Landlords will not see it, and its open offers close.'}
        >
          {isRemoved ? 'Put back' : 'Remove post'}
        </ActionButton>
      </div>
    </>
  );
}

function OfferReview({ offerId, action }: { offerId: string; action: FormAction }) {
  return (
    <>
      <ActionButton action={action} fields={{ change: 'pass', offerId }} className="button-primary">
        Let it through
      </ActionButton>
      <Form action={action} fields={{ change: 'refuse', offerId }} className="grid grid-cols-1 gap-2">
        <TextField label="Or tell the landlord why not" name="reason" maxLength={OFFER_LIMITS.messageLength} />
        <button className="button button-small justify-self-start">Send it back</button>
      </Form>
    </>
  );
}

type Props = {
  posts: DeskPosts['posts'];
  tab: keyof DeskPosts['counts'];
  action: FormAction;
  conversationHref: ConversationHref;
};

export function DeskPostList({ posts, tab, action, conversationHref }: Props) {
  if (posts.length === 0)
    return tab === 'notes' ? (
      <Notice as="h2" icon="check" title="No notes to check">
        A tenant’s note waits here until you show it to landlords, or keep it private.
      </Notice>
    ) : (
      <Notice as="h2" icon="search" title="No posts yet">
        A tenant whose search finds nothing is asked whether to post it.
      </Notice>
    );
  return (
    <div className="grid grid-cols-1 gap-4">
      {posts.map((post) => (
        <PostCard
          key={post.id}
          as={tab === 'review' ? 'h3' : 'h2'}
          post={post}
          about={<PostChoices {...{ post, action }} />}
        >
          {post.offers.map((offer) => (
            <OfferEntry key={offer.id} wanted={post.filters} reader="sender" {...{ offer, conversationHref }}>
              {offer.state === 'held' && !offer.obstacle && <OfferReview offerId={offer.id} action={action} />}
            </OfferEntry>
          ))}
        </PostCard>
      ))}
    </div>
  );
}
