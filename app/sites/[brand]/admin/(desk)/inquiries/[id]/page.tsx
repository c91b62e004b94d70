import { notFound } from 'next/navigation';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { ConversationList } from '#components/conversations/conversation-list';
import { DeskThread } from '#components/conversations/desk-thread';
import { ActionButton } from '#components/forms/action-button';
import { ForwardForms } from '#components/inquiries/forward-forms';
import { LeadFacts, LeadMessage } from '#components/inquiries/lead-details';
import { AnswerForm, NoteForm, StatusForm } from '#components/inquiries/lead-forms';
import { LeadHistory } from '#components/inquiries/lead-history';
import { HostTour } from '#components/tours/host-tour';
import { DealPanel } from '#components/offers/deal-panel';
import { Link } from '#components/ui/link';
import { deskThreadPath } from '#lib/domain/conversations/conversation';
import { KIND_LABELS } from '#lib/domain/inquiries/inquiry';
import { leadPath, LEADS_PAGE } from '#lib/domain/inquiries/lead';
import { personHref } from '#lib/domain/people/pages';
import { getLead } from '#lib/server/inquiries/queries';
import { readConversationTour } from '#lib/server/tours/read-tours';
import { readDeal } from '#lib/server/offers/read-offers';
import { queryOf, type QueryProps } from '../../../../page-props';
import { deskTourAction } from '../../tours/actions';
import {
  addLeadEntryAction,
  deleteLeadAction,
  deskAnswerAction,
  deskOfferAction,
  deskSettleAction,
  endLinksAction,
  handAction,
  letThroughAction,
  shareMessagesAction,
} from '../actions';

export const metadata = { title: 'Lead' };

const THREAD_ACTIONS = {
  answer: deskAnswerAction,
  settle: deskSettleAction,
  hand: handAction,
  share: shareMessagesAction,
  letThrough: letThroughAction,
};

export default async function LeadPage(props: { params: Promise<{ id: string }> } & QueryProps) {
  const { lead, entries, contacts, recentRecipients, mailWaitsUntil, conversations, thread } =
    (await getLead((await props.params).id, (await queryOf(props)).get('c'))) ?? notFound();
  const form = { lead, action: addLeadEntryAction };
  return (
    <>
      <PageHeader
        title={lead.name}
        back={{ href: LEADS_PAGE, label: 'Leads' }}
        actions={
          <Link href={personHref(lead.email)} className="button button-small">
            All about this person
          </Link>
        }
      >
        {KIND_LABELS[lead.kind]}, <Moment at={lead.createdAt} />
      </PageHeader>
      <StatusForm {...form} />
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 gap-6">
          <LeadMessage lead={lead} />
          {conversations.length > 1 && (
            <section className="grid grid-cols-1 gap-3">
              <h2 className="font-bold">A conversation for each space</h2>
              <ConversationList
                conversations={conversations}
                reader="desk"
                isBySpace
                currentId={thread?.id}
                hrefOf={({ id }) => `${deskThreadPath({ id, leadId: lead.id })}#conversation`}
              />
            </section>
          )}
          {thread && (
            <HostTour
              conversationId={thread.id}
              shown={await readConversationTour({ side: 'desk' }, thread.id)}
              action={deskTourAction}
            />
          )}
          {thread ? (
            <DeskThread thread={thread} leadId={lead.id} actions={THREAD_ACTIONS}>
              <DealPanel
                thread={thread}
                deal={await readDeal({ side: 'desk' }, thread.id)}
                reader="desk"
                action={deskOfferAction}
                letters="/api/admin/letters"
              />
            </DeskThread>
          ) : (
            <AnswerForm {...form} mailWaitsUntil={mailWaitsUntil} />
          )}
          {thread && conversations.length > 1 && (
            <Link href={leadPath(lead.id)} className="link w-fit py-1 text-sm">
              Answer about all the spaces in one mail
            </Link>
          )}
          <section>
            <h2 className="mb-2 font-bold">Notes and history</h2>
            <NoteForm {...form} />
            <LeadHistory entries={entries} spaces={lead.listings} />
          </section>
        </div>
        <div className="grid grid-cols-1 gap-6">
          <ForwardForms {...form} {...{ contacts, recentRecipients }} />
          <LeadFacts lead={lead} />
          {thread && (
            <ActionButton
              action={endLinksAction}
              fields={{ tenantId: thread.tenantId }}
              confirm="End every link that this tenant has been sent? They can ask for a new one by mail."
            >
              End the tenant’s links
            </ActionButton>
          )}
          <ActionButton
            action={deleteLeadAction}
            fields={{ leadId: lead.id, version: lead.version }}
            confirm="Delete this lead, its notes, its unsent mail and each conversation that has no other lead? This cannot be undone."
          >
            Delete lead
          </ActionButton>
        </div>
      </div>
    </>
  );
}
