import { AdminTable } from '#components/admin/admin-table';
import { Moment } from '#components/admin/moment';
import { ActionButton } from '#components/forms/action-button';
import { Link } from '#components/ui/link';
import { alertLabel, newestUrl } from '#lib/domain/alerts/saved-search';
import type { Subscriber } from '#lib/domain/alerts/shapes';
import { PACE_LABELS } from '#lib/domain/alerts/subscription';
import type { FormAction } from '#lib/domain/forms/outcome';

function Person({ subscriber: { email, alerts, isPaused } }: { subscriber: Subscriber }) {
  return (
    <>
      <p className="font-semibold wrap-anywhere">{email}</p>
      {isPaused && <p className="text-brick">Paused: the mail server refused this address</p>}
      <ul className="flex flex-wrap gap-x-4 text-muted">
        {alerts.map((alert) => (
          <li key={alert.id} className="wrap-anywhere">
            <Link href={newestUrl(alert.filters)} className="link inline-block py-0.5">
              {alertLabel(alert)}
            </Link>
            {!alert.confirmedAt && ' (not confirmed)'}
          </li>
        ))}
      </ul>
    </>
  );
}

export function SubscriberTable({ subscribers, remove }: { subscribers: Subscriber[]; remove: FormAction }) {
  return (
    <AdminTable
      label="Subscribers"
      rows={subscribers}
      keyOf={({ id }) => id}
      columns={[
        { heading: 'Address and alerts', cell: (subscriber) => <Person subscriber={subscriber} /> },
        {
          heading: 'How often',
          isMinor: true,
          cell: ({ pace, alerts }) => (alerts.every(({ isDigest }) => isDigest) ? 'Weekly' : PACE_LABELS[pace]),
        },
        { heading: 'Signed up', isMinor: true, cell: ({ createdAt }) => <Moment at={createdAt} /> },
        {
          heading: 'Action',
          isNumber: true,
          cell: ({ id, email }) => (
            <ActionButton action={remove} fields={{ id }} confirm={`Remove ${email} and all their alerts?`}>
              Remove <span className="sr-only">{email}</span>
            </ActionButton>
          ),
        },
      ]}
    />
  );
}
