import clsx from 'clsx';
import { ConversationList } from '#components/conversations/conversation-list';
import { LostLinkForm } from '#components/conversations/lost-link-form';
import { MessageForm } from '#components/conversations/message-form';
import { OpenedLink } from '#components/conversations/opened-link';
import { SpaceLink, ThreadEvents } from '#components/conversations/thread';
import { DisownButton, UnprovenLeads } from '#components/conversations/unproven-leads';
import { Form } from '#components/forms/form';
import { ApplyFromOffer } from '#components/offers/apply-from-offer';
import { DealPanel } from '#components/offers/deal-panel';
import { OfferComparison } from '#components/offers/offer-comparison';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { TenantPosts } from '#components/wanted/tenant-posts';
import { LINK_DAYS, subjectOf, tenantPath } from '#lib/domain/conversations/conversation';
import type { Thread } from '#lib/domain/conversations/shapes';
import { isUnderWay } from '#lib/domain/wanted/offer';
import type { Party } from '#lib/server/conversations/party';
import { readTenantPage } from '#lib/server/conversations/read-conversations';
import { tenantOfToken } from '#lib/server/conversations/tenant-links';
import { readApplying } from '#lib/server/offers/read-applying';
import { readDeal, readTenantOffers } from '#lib/server/offers/read-offers';
import { readTenantPosts } from '#lib/server/wanted/queries';
import { queryOf, type QueryProps } from '../../../page-props';
import {
  answerForLeadAction,
  openedLinkAction,
  replaceLinksAction,
  requestLinkAction,
  sendMessageAction,
  tenantOfferAction,
  wantedAction,
} from '../actions';
import { ComingTours, ThreadTour } from './tours';

export const dynamic = 'force-dynamic';

export const metadata = { title: 'Your Conversations' };

async function TenantDeal({ tenant, thread, token }: { tenant: Party; thread: Thread; token: string }) {
  const deal = await readDeal(tenant, thread.id);
  const applying = deal && (await readApplying(deal, thread, token));
  return (
    <DealPanel
      {...{ thread, deal, token }}
      reader="tenant"
      action={tenantOfferAction}
      letters={`/api${tenantPath(token)}/letters`}
    >
      {applying && <ApplyFromOffer key={applying.invitation.offerId} {...applying} />}
    </DealPanel>
  );
}

function TenantThread({ tenant, thread, token }: { tenant: Party; thread: Thread; token: string }) {
  const hasWritten = thread.events.some(
    ({ kind, side }) => (kind === 'message' || kind.startsWith('offer')) && side === 'tenant',
  );
  return (
    <section aria-label="Conversation" className="grid grid-cols-1 gap-4">
      <h2 className="title-group wrap-anywhere">
        <SpaceLink conversation={thread} />
      </h2>
      <ThreadEvents
        thread={thread}
        reader="tenant"
        files={`/api${tenantPath(token)}/attachments`}
        actionsFor={({ id, verdict }) =>
          id &&
          (verdict ? !hasWritten : !thread.space) && (
            <DisownButton token={token} leadId={id} action={answerForLeadAction} />
          )
        }
      />
      <ThreadTour token={token} conversationId={thread.id} />
      <TenantDeal {...{ tenant, thread, token }} />
      <MessageForm thread={thread} token={token} action={sendMessageAction}>
        {thread.landlordName && !thread.isHeldBack
          ? `It goes to ${thread.landlordName}. The leasing desk can read it too.`
          : `It goes to the leasing desk${thread.space ? ', which may pass it on to the landlord' : ''}.`}
      </MessageForm>
    </section>
  );
}

export default async function TenantPage(props: { params: Promise<{ token: string }> } & QueryProps) {
  const { token } = await props.params;
  const tenant = await tenantOfToken(token);
  if (!tenant)
    return (
      <LostLinkForm title="This link no longer works" action={requestLinkAction}>
        {`A link lasts ${LINK_DAYS} days, unless it is ended sooner. We can mail you a new one.`}
      </LostLinkForm>
    );

  const chosen = (await queryOf(props)).get('c');
  const [{ conversations, thread, provedByLink, unproven }, posts, offers] = await Promise.all([
    readTenantPage(tenant, chosen),
    readTenantPosts(tenant),
    readTenantOffers(tenant),
  ]);
  const wanted = (
    <TenantPosts {...{ posts, token }} action={wantedAction} conversationHref={({ id }) => tenantPath(token, id)} />
  );
  const isWantedFirst = !chosen && posts.some(isUnderWay);
  const askAbout = (isOwnLead: boolean) => (
    <UnprovenLeads
      leads={unproven.filter(({ id }) => (id === provedByLink) === isOwnLead)}
      token={token}
      action={answerForLeadAction}
    />
  );
  const hasList = conversations.length > (thread ? 1 : 0);
  return (
    <>
      <h1 className="title-section mb-4">{posts.length > 0 ? 'Your posts and conversations' : 'Your conversations'}</h1>
      {provedByLink && (
        <OpenedLink token={token} action={openedLinkAction}>
          {askAbout(true)}
        </OpenedLink>
      )}
      {askAbout(false)}
      {!thread && <ComingTours {...{ token, tenant }} />}
      {isWantedFirst && <div className="mb-8">{wanted}</div>}
      {conversations.length + posts.length === 0 && (
        <Notice as="h2" icon="chat" title="No conversations">
          Each space that you ask about gets one here.
        </Notice>
      )}
      <div
        className={clsx(
          'grid grid-cols-1 items-start gap-x-8 gap-y-3',
          hasList && thread && 'lg:grid-cols-[20rem_1fr]',
        )}
      >
        {hasList && (
          <div className={clsx(thread && 'max-lg:hidden')}>
            <ConversationList
              conversations={conversations}
              reader="tenant"
              isBySpace
              currentId={thread?.id}
              hrefOf={({ id }) => tenantPath(token, id)}
            />
          </div>
        )}
        {hasList && thread && (
          <Link href={tenantPath(token)} className="link flex w-fit items-center gap-1 py-1 text-sm lg:hidden">
            <Icon name="arrow-left" /> All {conversations.length} conversations
          </Link>
        )}
        {thread && <TenantThread tenant={tenant} thread={thread} token={token} />}
      </div>
      <div className="mt-6 empty:hidden">
        <OfferComparison
          title="Compare your offers"
          offers={offers}
          nameOf={subjectOf}
          hrefOf={({ id }) => tenantPath(token, id)}
        />
      </div>
      {!isWantedFirst && <div className="mt-8 empty:hidden">{wanted}</div>}
      <Form
        action={replaceLinksAction}
        fields={{ token }}
        confirm="End every link that we have sent you, and mail you a new one?"
        worksWithoutScript
        className="mt-10 border-t pt-4 text-sm text-muted wrap-anywhere"
      >
        This page is for {tenant.email}. Whoever has its link can read and write as you.{' '}
        <button className="link py-1 text-ink">End my links and mail me a new one</button>
      </Form>
    </>
  );
}
