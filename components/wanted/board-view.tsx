import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { FieldGroup, TextArea } from '#components/ui/field';
import { Notice } from '#components/ui/notice';
import { count } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { titleOf } from '#lib/domain/listings/wording';
import { OFFER_LIMITS } from '#lib/domain/wanted/limits';
import { NEAR_RULE } from '#lib/domain/wanted/near-match';
import { canTakeBack } from '#lib/domain/wanted/offer';
import type { BoardPost, BoardTab, ConversationHref } from '#lib/domain/wanted/shapes';
import { OfferEntry } from './offer-entry';
import { PostCard } from './post-card';
import { SpaceLine } from './space-line';

const EMPTY: Record<BoardTab, [title: string, text: string]> = {
  open: ['No tenant is waiting for a space like yours', 'A post shows here when one of your spaces is close to it.'],
  offered: ['You have offered nothing yet', 'Your offers show here, with each tenant’s answer.'],
  aside: ['Nothing is set aside', 'A post that you set aside waits here until it ends.'],
};

type Working = { action: FormAction; isReviewed?: boolean };

function OfferForm({ post, action, isReviewed }: Working & { post: BoardPost }) {
  const returned = post.offers.find(({ state }) => state === 'refused');
  return (
    <Form action={action} fields={{ change: 'offer', postId: post.id }} resets className="grid grid-cols-1 gap-3">
      <FieldGroup name="listingId" legend={post.spaces.length > 1 ? 'Your closest spaces' : 'Your closest space'}>
        {post.spaces.map(({ listing, missed }, index) => (
          <label
            key={listing.id}
            className="flex cursor-pointer items-center gap-3 rounded-md border p-2.5 has-checked:border-ink"
          >
            <input type="radio" name="listingId" value={listing.id} defaultChecked={index === 0} className="checkbox" />
            <SpaceLine wanted={post.filters} {...{ listing, missed }}>
              {titleOf(listing)}
            </SpaceLine>
          </label>
        ))}
      </FieldGroup>
      <TextArea
        label="Message to the tenant"
        name="message"
        rows={2}
        maxLength={OFFER_LIMITS.messageLength}
        defaultValue={returned?.message}
        hint={isReviewed && 'The leasing desk reads it before the tenant does.'}
      />
      <SubmitButton pending="Offering..." className="button button-primary sm:justify-self-start">
        Offer this space
      </SubmitButton>
    </Form>
  );
}

type Props = Working & { posts: BoardPost[]; tab: BoardTab; conversationHref: ConversationHref };

/** The posts that a landlord's spaces suit, or the desk's, with what was offered for each. */
export function BoardView({ posts, tab, conversationHref, ...working }: Props) {
  const { action } = working;
  const [title, text] = EMPTY[tab];
  return (
    <div className="grid grid-cols-1 gap-4">
      {posts.length === 0 && (
        <Notice as="h2" icon="search" title={title}>
          {text}
        </Notice>
      )}
      {posts.map((post) => {
        const made = post.offers.filter(({ state }) => state !== 'refused').length;
        const form = post.spaces.length > 0 && made < OFFER_LIMITS.perPost && <OfferForm post={post} {...working} />;
        const aside = { change: 'set-aside', postId: post.id, isAside: tab === 'open' ? 'yes' : 'no' };
        const about = tab !== 'offered' && (
          <ActionButton action={action} fields={aside}>
            {tab === 'open' ? 'Set aside' : 'Bring back'}
          </ActionButton>
        );
        return (
          <PostCard key={post.id} {...{ post, about }}>
            {post.offers.map((offer) => (
              <OfferEntry key={offer.id} wanted={post.filters} reader="sender" {...{ offer, conversationHref }}>
                {canTakeBack(offer) && (
                  <ActionButton
                    action={action}
                    fields={{ change: 'take-back', offerId: offer.id }}
                    confirm={
                      offer.state === 'held' ? undefined : 'Take it back? You cannot offer this space to them again.'
                    }
                  >
                    Take back
                  </ActionButton>
                )}
              </OfferEntry>
            ))}
            {form && made > 0 ? (
              <details>
                <summary className="link w-fit cursor-pointer py-2 text-sm font-semibold">Offer another space</summary>
                {form}
              </details>
            ) : (
              form
            )}
          </PostCard>
        );
      })}
      <details open={posts.length === 0} className="max-w-3xl text-sm text-muted">
        <summary className="link w-fit cursor-pointer py-2 font-semibold text-ink">Which posts show here</summary>
        <p>{NEAR_RULE} A change to a space shows within a few minutes.</p>
        <p className="mt-2">
          A space can be offered once for a post. You may offer {OFFER_LIMITS.perPost} spaces for a post and{' '}
          {OFFER_LIMITS.perDay} in a day, each with a message of up to {count(OFFER_LIMITS.messageLength)} characters.
        </p>
      </details>
    </div>
  );
}
