import { notFound } from 'next/navigation';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { ActionButton } from '#components/forms/action-button';
import { ForwardForms } from '#components/inquiries/forward-forms';
import { LeadFacts, LeadMessage } from '#components/inquiries/lead-details';
import { AnswerForm, NoteForm, StatusForm } from '#components/inquiries/lead-forms';
import { LeadHistory } from '#components/inquiries/lead-history';
import { KIND_LABELS } from '#lib/domain/inquiries/inquiry';
import { LEADS_PAGE } from '#lib/domain/inquiries/lead';
import { getLead } from '#lib/server/inquiries/queries';
import { addLeadEntryAction, deleteLeadAction } from '../actions';

export const metadata = { title: 'Lead' };

export default async function LeadPage({ params }: { params: Promise<{ id: string }> }) {
  const { lead, entries, contacts, recentRecipients, mailWaitsUntil } =
    (await getLead((await params).id)) ?? notFound();
  const form = { lead, action: addLeadEntryAction };
  return (
    <>
      <PageHeader title={lead.name} back={{ href: LEADS_PAGE, label: 'Leads' }}>
        {KIND_LABELS[lead.kind]}, <Moment at={lead.createdAt} />
      </PageHeader>
      <StatusForm {...form} />
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 gap-6">
          <LeadMessage lead={lead} />
          <AnswerForm {...form} mailWaitsUntil={mailWaitsUntil} />
          <section>
            <h2 className="mb-2 font-bold">Notes and history</h2>
            <NoteForm {...form} />
            <LeadHistory entries={entries} spaces={lead.listings} />
          </section>
        </div>
        <div className="grid grid-cols-1 gap-6">
          <ForwardForms {...form} {...{ contacts, recentRecipients }} />
          <LeadFacts lead={lead} />
          <ActionButton
            action={deleteLeadAction}
            fields={{ leadId: lead.id, version: lead.version }}
            confirm="Delete this lead, its notes and its unsent mail? This cannot be undone."
          >
            Delete lead
          </ActionButton>
        </div>
      </div>
    </>
  );
}
