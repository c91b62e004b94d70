import { notFound } from 'next/navigation';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { ApplicantMail } from '#components/applications/applicant-mail';
import { ApplicationRecord, RecordCard } from '#components/applications/application-record';
import { ApplicationStatus, paymentText } from '#components/applications/application-status';
import { Decision } from '#components/applications/decision';
import { IdentityReveal } from '#components/applications/identity-reveal';
import { PaymentHistory } from '#components/applications/payment-history';
import { ActionButton } from '#components/forms/action-button';
import { Wordmark } from '#components/site/wordmark';
import { Link } from '#components/ui/link';
import { PrintButton } from '#components/ui/print-button';
import { adminPath, applicantOf, propertyOf, referenceOf } from '#lib/domain/applications/application';
import { fileSize } from '#lib/domain/applications/documents';
import { markOf } from '#lib/domain/brand/look';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { dateText } from '#lib/domain/format';
import { CANNOT_BE_READ } from '#lib/domain/keys/unreadable';
import { getApplication } from '#lib/server/applications/queries';
import { getSite } from '#lib/server/site/queries';
import { assignAction, checkAction, decideAction, purgeAction, readdressAction, refundAction } from '../actions';
import './print.css';

export const metadata = { title: 'Application' };

export default async function ApplicationPage({ params }: { params: Promise<{ id: string }> }) {
  const { application, statement, deliveries, mailWaitsUntil, isIdentityReadable, documents, others, canAskStripe } =
    (await getApplication((await params).id)) ?? notFound();
  const { id, status, identityFields, createdAt, purgedAt } = application;
  const site = await getSite(application.brand);
  const purgeDate = addDays(newYorkDate(new Date(createdAt)), site.settings.application_retention_days);
  const holdsPrivateData = !purgedAt && identityFields.length + documents.length > 0;
  const unreadable = [
    !isIdentityReadable && 'identity numbers',
    documents.some(({ isReadable }) => !isReadable) && 'documents',
  ]
    .filter(Boolean)
    .join(' and ');

  return (
    <div className="application">
      <div className="mb-4 hidden border-b-2 border-accent pb-3 print:block">
        <Wordmark {...markOf(site)} />
      </div>
      <PageHeader
        title={applicantOf(application)}
        back={{ href: '/admin/applications', label: 'Applications' }}
        actions={<PrintButton className="button-small" />}
      >
        <ApplicationStatus application={application} /> Application {referenceOf(application)} for{' '}
        {propertyOf(application)}, received <Moment at={createdAt} />
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-4 print:block lg:grid-cols-[3fr_2fr]">
        <div className="grid grid-cols-1 gap-4 print:block lg:order-last">
          <RecordCard title="Decision">
            <Decision {...{ application, canAskStripe }} decide={decideAction} />
          </RecordCard>
          <RecordCard title="Mail to the applicant" className="print:hidden">
            <ApplicantMail {...{ application, deliveries }} waitsUntil={mailWaitsUntil} readdress={readdressAction} />
          </RecordCard>
          <RecordCard title="Payment">
            <PaymentHistory
              {...{ application, statement }}
              actions={{ refund: refundAction, assign: assignAction, check: checkAction }}
            />
          </RecordCard>
          <RecordCard title="Identity numbers and documents">
            {holdsPrivateData ? (
              <div className="grid grid-cols-1 gap-3 text-sm">
                {unreadable && (
                  <p>
                    <strong>The {unreadable} cannot be read.</strong> {CANNOT_BE_READ}
                  </p>
                )}
                {identityFields.length > 0 && isIdentityReadable && (
                  <div>
                    <IdentityReveal id={id} fields={identityFields} />
                  </div>
                )}
                {documents.map((document) => (
                  <p key={document.id} className="flex justify-between gap-3">
                    {document.isReadable ? (
                      <a
                        href={`/api/admin/application-documents/${document.id}`}
                        className="link min-h-6 wrap-anywhere"
                      >
                        {document.name || 'Document'}
                      </a>
                    ) : (
                      <span className="wrap-anywhere text-muted">{document.name || 'Document'}</span>
                    )}
                    <span className="whitespace-nowrap text-muted">{fileSize(document.size)}</span>
                  </p>
                ))}
                <div className="flex flex-wrap items-center justify-between gap-2 border-t pt-3 text-muted print:hidden">
                  Kept until {dateText(purgeDate)}.
                  <ActionButton
                    action={purgeAction}
                    fields={{ id }}
                    confirm={`Delete the identity numbers and documents for good?${status === 'awaiting_payment' ? ' The application can then no longer be paid for.' : ''}`}
                    className="text-ink"
                  >
                    Delete now
                  </ActionButton>
                </div>
              </div>
            ) : (
              <p className="text-sm text-muted">
                {purgedAt ? (
                  <>
                    Any that were given were deleted on <Moment at={purgedAt} />.
                  </>
                ) : (
                  'Nothing given'
                )}
              </p>
            )}
          </RecordCard>
          {others.length > 0 && (
            <RecordCard title="Also from this e-mail address" className="print:hidden">
              {others.map((other) => (
                <p key={other.id} className="py-1 text-sm">
                  <Link href={adminPath(other)} className="link">
                    {propertyOf(other)}
                  </Link>{' '}
                  <ApplicationStatus application={other} />
                  <span className="block text-muted">Payment: {paymentText(other)}</span>
                </p>
              ))}
            </RecordCard>
          )}
        </div>
        <div className="grid grid-cols-1 gap-4 print:block">
          <ApplicationRecord application={application} />
        </div>
      </div>
    </div>
  );
}
