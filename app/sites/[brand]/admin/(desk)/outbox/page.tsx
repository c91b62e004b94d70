import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { ActionButton } from '#components/forms/action-button';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { plural } from '#lib/domain/format';
import { jobLabel } from '#lib/domain/jobs/wording';
import { requireAdmin } from '#lib/server/admin/session';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { pageNumberOf, type QueryProps } from '../../../page-props';
import { dismissJobsAction, retryJobsAction } from '../testing/actions';

export const metadata = { title: 'Outbox' };

export default async function OutboxPage(props: QueryProps) {
  const { database } = await requireAdmin();
  const { entries, unwritten, waitsUntil, hasMore, ...paging } = await readOutbox(database, await pageNumberOf(props));
  return (
    <div className="max-w-4xl">
      <PageHeader title="Outbox">
        {hasMore && 'At least '}
        {plural(paging.total, 'mail')} not sent. {waitsUntil && `Mail waits here until ${waitsUntil}.`}
      </PageHeader>
      {paging.total === 0 && <Notice as="h2" icon="check" title="Nothing is waiting" />}
      <div className="grid grid-cols-1 gap-4 text-sm wrap-anywhere">
        {entries.map(({ id, mail, state, lastError, waitsUntil, createdAt }) => (
          <article key={id} className="rounded-md border bg-surface p-4">
            <h2 className="text-base font-bold">{mail.subject}</h2>
            <p className="text-muted">
              To {mail.to.address} · <Moment at={createdAt} /> · {state === 'failed' ? 'Failed' : 'Waiting'}
              {waitsUntil && ` until ${waitsUntil}`}
            </p>
            {lastError && <p className="text-brick">Last try: {lastError}</p>}
            {lastError && (
              <div className="mt-2 flex gap-2">
                <ActionButton action={retryJobsAction} fields={{ id, kind: 'mail' }}>
                  Retry
                </ActionButton>
                {state === 'failed' && (
                  <ActionButton action={dismissJobsAction} fields={{ id, kind: 'mail' }}>
                    Dismiss
                  </ActionButton>
                )}
              </div>
            )}
            <p className="mt-3 border-t pt-3 whitespace-pre-line">{mail.text}</p>
          </article>
        ))}
        {unwritten.map(({ id, template, problem, createdAt }) => (
          <p key={id} className="text-muted">
            <b className="text-ink">{jobLabel(template)}</b>, <Moment at={createdAt} />:{' '}
            <span className="text-brick">could not be written. {problem}</span>
          </p>
        ))}
      </div>
      <Pagination label="Pages" {...paging} hrefOf={(page) => `/admin/outbox?page=${page}`} />
    </div>
  );
}
