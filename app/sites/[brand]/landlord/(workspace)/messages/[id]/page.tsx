import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { MessageForm, SettleButton } from '#components/conversations/message-form';
import { SpaceLink, ThreadEvents } from '#components/conversations/thread';
import { HostTour } from '#components/tours/host-tour';
import { DealPanel } from '#components/offers/deal-panel';
import { MESSAGES_PAGE } from '#lib/domain/conversations/conversation';
import { partyOf } from '#lib/server/conversations/party';
import { readLandlordThread } from '#lib/server/conversations/read-conversations';
import { requireMember } from '#lib/server/landlords/session';
import { readConversationTour } from '#lib/server/tours/read-tours';
import { landlordTourAction } from '../../tours/actions';
import { readDeal } from '#lib/server/offers/read-offers';
import { answerTenantAction, landlordOfferAction, settleAction } from '../actions';

export const metadata = { title: 'Conversation' };

export default async function ConversationPage({ params }: { params: Promise<{ id: string }> }) {
  const member = await requireMember();
  const thread = (await readLandlordThread(member, (await params).id)) ?? notFound();
  return (
    <div className="max-w-3xl">
      <PageHeader
        title={thread.tenantName}
        back={{ href: MESSAGES_PAGE, label: 'Messages' }}
        actions={<SettleButton thread={thread} action={settleAction} />}
      >
        <SpaceLink conversation={thread} />
        {thread.isSample && ' · A sample conversation'}
      </PageHeader>
      <div className="grid grid-cols-1 gap-5">
        <HostTour
          conversationId={thread.id}
          shown={await readConversationTour(partyOf(member), thread.id)}
          action={landlordTourAction}
        />
        <ThreadEvents thread={thread} reader="landlord" files="/api/landlord/attachments" />
        <DealPanel
          thread={thread}
          deal={await readDeal(partyOf(member), thread.id)}
          reader="landlord"
          action={landlordOfferAction}
          letters="/api/landlord/letters"
        />
        <MessageForm thread={thread} action={answerTenantAction}>
          It is signed {member.landlord.name}. The leasing desk can read it too.
        </MessageForm>
      </div>
    </div>
  );
}
