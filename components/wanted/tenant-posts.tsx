import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextArea, TextField } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import { LIMITS } from '#lib/domain/inquiries/form';
import { MAX_NOTE_LENGTH, POST_DAYS } from '#lib/domain/wanted/limits';
import { isAnswerable } from '#lib/domain/wanted/offer';
import type { ConversationHref, Offer, TenantPost } from '#lib/domain/wanted/shapes';
import { OfferEntry } from './offer-entry';
import { PostCard } from './post-card';

type Sending = { action: FormAction; token: string };

/** The labels of the buttons that put a post up and take it down. */
const BUTTONS: Record<TenantPost['state'], [up?: string, down?: string]> = {
  unconfirmed: ['Show it to landlords', 'Discard it'],
  live: [`Renew for ${POST_DAYS} days`, 'Withdraw'],
  expired: ['Post it again', 'Withdraw'],
  withdrawn: ['Post it again'],
  removed: [],
};

const NOTE_STATES = {
  waiting: 'Landlords see your note only once we have checked that it does not say who you are.',
  shown: 'We checked your note, and landlords see it with your post.',
  kept: 'We kept your note from landlords. You can send it when you agree to an offer.',
};

function PostButtons({ post, action, token }: Sending & { post: TenantPost }) {
  const [up, down] = BUTTONS[post.state];
  const upStyle = post.state === 'unconfirmed' ? 'button button-primary' : 'button button-small';
  return (
    <Form
      action={action}
      fields={{ token, postId: post.id }}
      draft={false}
      worksWithoutScript
      className="flex flex-wrap items-center gap-2"
    >
      {up && (
        <button name="change" value="put-up" className={upStyle}>
          {up}
        </button>
      )}
      {down && (
        <button name="change" value="withdraw" className="button button-small">
          {down}
        </button>
      )}
    </Form>
  );
}

function Answer({ offer, note, action, token }: Sending & { offer: Offer; note: string | null }) {
  const fields = { token, offerId: offer.id };
  const who = offer.sender ?? 'the leasing desk, which may pass them to the space’s landlord';
  const agree = (
    <Form
      action={action}
      fields={{ ...fields, change: 'agree' }}
      draft={`offer-${offer.id}`}
      isPrivate
      worksWithoutScript
      className="grid grid-cols-1 gap-3"
    >
      <TextField label="Your name" name="name" autoComplete="name" maxLength={LIMITS.name} />
      <TextArea
        label="Message"
        name="message"
        isOptional
        rows={2}
        maxLength={MAX_NOTE_LENGTH}
        defaultValue={note ?? ''}
      />
      <p className="text-sm wrap-anywhere text-muted">
        Agreeing opens a conversation, and gives your name, e-mail address and message to {who}. It binds you to
        nothing.
      </p>
      <SubmitButton className="button button-primary sm:justify-self-start">Agree to talk</SubmitButton>
    </Form>
  );
  if (offer.state === 'declined')
    return (
      <details>
        <summary className="link w-fit cursor-pointer py-2 text-sm font-semibold">Changed your mind?</summary>
        {agree}
      </details>
    );
  return (
    <>
      {agree}
      <Form action={action} fields={{ ...fields, change: 'decline' }} draft={false} worksWithoutScript>
        <button className="button max-sm:w-full">Decline</button>
      </Form>
    </>
  );
}

type Props = Sending & { posts: TenantPost[]; conversationHref: ConversationHref };

/** A tenant's own posts, and the offers that they drew. */
export function TenantPosts({ posts, conversationHref, ...sending }: Props) {
  if (posts.length === 0) return null;
  return (
    <section aria-labelledby="wanted" className="grid grid-cols-1 gap-3">
      <div>
        <h2 id="wanted" className="title-group">
          Space you want
        </h2>
        <p className="mt-1 text-sm text-muted">A landlord learns who you are only if you agree to their offer.</p>
      </div>
      {posts.map((post) => (
        <PostCard
          key={post.id}
          as="h3"
          post={post}
          about={
            <>
              {post.note && post.state !== 'removed' && (
                <p className="text-sm text-muted">{NOTE_STATES[post.noteState]}</p>
              )}
              <PostButtons post={post} {...sending} />
            </>
          }
        >
          {post.state === 'live' && post.offers.length === 0 && (
            <p className="text-muted">No offers yet. We will mail you when one comes.</p>
          )}
          {post.offers.map((offer) => (
            <OfferEntry key={offer.id} wanted={post.filters} reader="tenant" {...{ offer, conversationHref }}>
              {isAnswerable(offer) && <Answer offer={offer} note={post.note} {...sending} />}
            </OfferEntry>
          ))}
        </PostCard>
      ))}
    </section>
  );
}
