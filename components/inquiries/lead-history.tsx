import { Moment } from '#components/admin/moment';
import { LEAD_STATUSES, type LeadStatus } from '#lib/domain/inquiries/lead';
import type { AskedListing, LeadEntry } from '#lib/domain/inquiries/shapes';
import { titleOf } from '#lib/domain/listings/wording';

const DEEDS: Record<LeadEntry['kind'], (entry: LeadEntry) => string> = {
  note: () => 'added a note',
  status: ({ body }) => `marked it as ${LEAD_STATUSES[body as LeadStatus].toLowerCase()}`,
  answer: () => 'answered',
  forward: ({ recipient }) => `forwarded it to ${recipient}`,
};

function Delivery({ delivery, failure }: LeadEntry) {
  if (delivery === 'failed') return <p className="font-medium text-brick">Not delivered: {failure}</p>;
  if (delivery === 'waiting')
    return <p className="text-muted">Queued for sending{failure && `. Last try: ${failure}`}</p>;
  return delivery && <p className="text-good">Sent</p>;
}

export function LeadHistory({ entries, spaces }: { entries: LeadEntry[]; spaces: AskedListing[] }) {
  if (entries.length === 0) return null;
  return (
    <ol aria-label="History" className="mt-3 divide-y text-sm wrap-anywhere">
      {entries.map((entry) => (
        <li key={entry.id} className="grid gap-1 py-3">
          <p className="text-muted">
            <span className="font-semibold text-ink">{entry.author}</span> {DEEDS[entry.kind](entry)} ·{' '}
            <Moment at={entry.createdAt} />
          </p>
          {entry.listingIds && spaces.length > 1 && (
            <p>
              About{' '}
              {spaces
                .filter(({ id }) => entry.listingIds?.includes(id))
                .map(titleOf)
                .join('; ')}
            </p>
          )}
          {entry.subject && <p className="font-semibold">{entry.subject}</p>}
          {entry.kind !== 'status' && entry.body && <p className="whitespace-pre-line">{entry.body}</p>}
          <Delivery {...entry} />
        </li>
      ))}
    </ol>
  );
}
