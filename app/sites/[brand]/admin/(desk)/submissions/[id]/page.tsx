import { notFound } from 'next/navigation';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { Form } from '#components/forms/form';
import { Section } from '#components/imports/section';
import { CorrectionForm } from '#components/submissions/correction-form';
import { Decision } from '#components/submissions/decision';
import { SameSpace } from '#components/submissions/same-space';
import { SendersWorkspace } from '#components/submissions/senders-workspace';
import { SheetOutcome } from '#components/submissions/sheet-outcome';
import { SheetReview } from '#components/submissions/sheet-review';
import { Checkbox } from '#components/ui/checkbox';
import { TextArea } from '#components/ui/field';
import { LIMITS } from '#lib/domain/inquiries/form';
import { SUBMISSION_STATUSES } from '#lib/domain/submissions/submission';
import { getSite } from '#lib/server/site/queries';
import { getSubmission } from '#lib/server/submissions/queries';
import { correctAction, declineAction, forgetSheetAction, reviewSheetAction } from '../actions';

export const metadata = { title: 'Submission' };

export default async function SubmissionPage({ params }: { params: Promise<{ brand: string; id: string }> }) {
  const { brand, id } = await params;
  const { submission, listing, runId, same, workspace } = (await getSubmission(id)) ?? notFound();
  const { title, status, name, notes, version } = submission;
  return (
    <div className="max-w-3xl">
      <PageHeader title={title} back={{ href: '/admin/submissions', label: 'Submissions' }}>
        {SUBMISSION_STATUSES[status]} · From {name} · <Moment at={submission.createdAt} />
      </PageHeader>
      {notes && (
        <blockquote className="mb-6 border-l-2 border-edge pl-3 whitespace-pre-line wrap-anywhere">{notes}</blockquote>
      )}
      {status === 'pending' ? (
        <>
          <SendersWorkspace email={submission.email} workspace={workspace} />
          {submission.kind === 'sheet' && <SheetReview {...{ submission, runId }} action={reviewSheetAction} />}
          {same && <SameSpace listing={same} />}
          <CorrectionForm
            submission={submission}
            hasSample={(await getSite(brand)).catalogue.isSample}
            action={correctAction}
          />
          <Section
            title="Decline"
            note="The landlord is told by mail, with your reason. Their photos or file are deleted."
          >
            <Form
              action={declineAction}
              fields={{ id, version }}
              confirm="Decline this submission?"
              className="grid grid-cols-1 gap-2"
            >
              <TextArea label="Reason" name="reply" isOptional maxLength={LIMITS.notes} />
              <Checkbox name="isSpam">It is spam, so send no mail</Checkbox>
              <button className="button justify-self-start">Decline</button>
            </Form>
          </Section>
        </>
      ) : (
        <>
          <Decision {...{ submission, listing }} />
          <SheetOutcome {...{ submission, runId }} reviewAction={reviewSheetAction} forgetAction={forgetSheetAction} />
        </>
      )}
    </div>
  );
}
