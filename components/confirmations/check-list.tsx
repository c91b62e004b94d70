import { Moment } from '#components/admin/moment';
import { Form } from '#components/forms/form';
import { Link } from '#components/ui/link';
import { changeText, confirmationText } from '#lib/domain/confirmations/freshness';
import type { SpaceToCheck } from '#lib/domain/confirmations/shapes';
import { plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { callLink, mailLink } from '#lib/domain/listings/links';
import { STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';

function Contact({ contact, title }: Pick<SpaceToCheck, 'contact'> & { title: string }) {
  if (!contact) return <p className="text-muted">No contact on record</p>;
  return (
    <p className="flex flex-wrap items-center gap-x-3 text-muted *:py-0.5">
      {contact.name}
      {contact.phone && (
        <a href={callLink(contact.phone)} className="link">
          {contact.phone}
        </a>
      )}
      {contact.email && (
        <a href={mailLink(contact.email, `Is ${title} still available?`)} className="link">
          {contact.email}
        </a>
      )}
    </p>
  );
}

function CheckRow({ space, action }: { space: SpaceToCheck; action: FormAction }) {
  const { id, freshness, reports, reportCount } = space;
  const title = titleOf(space);
  const answers = {
    available: 'Still available',
    leased: 'Mark leased',
    ...(reportCount > 0 && { dismiss: 'Dismiss' }),
  };
  const facts = [
    STATUS_LABELS[space.status],
    space.isSample && 'Sample',
    confirmationText(freshness),
    changeText(freshness),
  ];
  return (
    <li className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2 p-3 text-sm">
      <div className="min-w-0 flex-1 basis-80 wrap-anywhere">
        <h2 className="font-semibold">
          <Link href={`/admin/listing-management/${id}`} className="link inline-block py-0.5">
            {title}
          </Link>
        </h2>
        <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
        <Contact contact={space.contact} title={title} />
        {reports.map((report) => (
          <p key={report.id} className="mt-2 border-l-2 border-brick pl-3 whitespace-pre-line">
            <span className="block text-muted">
              Reported <Moment at={report.at} />
            </span>
            {report.note}
          </p>
        ))}
        {reportCount > reports.length && <p className="mt-2 font-medium">{plural(reportCount, 'report')} in all</p>}
      </div>
      <Form action={action} fields={{ listingId: id }} className="flex max-w-sm flex-wrap gap-x-2 gap-y-1">
        {Object.entries(answers).map(([answer, label]) => (
          <button key={answer} name="answer" value={answer} className="button button-small">
            {label}
            <span className="sr-only">: {title}</span>
          </button>
        ))}
      </Form>
    </li>
  );
}

export function CheckList({ spaces, action }: { spaces: SpaceToCheck[]; action: FormAction }) {
  if (spaces.length === 0) return null;
  return (
    <ul className="divide-y rounded-md border bg-surface">
      {spaces.map((space) => (
        <CheckRow key={space.id} {...{ space, action }} />
      ))}
    </ul>
  );
}
