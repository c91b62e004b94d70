import { ActionButton } from '#components/forms/action-button';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { deskThreadPath, landlordThreadPath } from '#lib/domain/conversations/conversation';
import { plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { groupBy } from '#lib/domain/group-by';
import { dayText } from '#lib/domain/inquiries/tour-times';
import { titleOf } from '#lib/domain/listings/wording';
import type { Agenda as Shown, OpenHouse, Tour } from '#lib/domain/tours/shapes';
import { clockText, dayOf, spanText } from '#lib/domain/tours/wording';
import { ChangeTour } from './host-tour';

type Acting = { action?: FormAction };

/** Only the desk is told of leads. */
export const threadPathOf = ({ conversationId: id, leadId }: Pick<Tour, 'conversationId' | 'leadId'>) =>
  leadId ? deskThreadPath({ id, leadId }) : landlordThreadPath({ id });

function TourEntry({ tour, action }: Acting & { tour: Tour }) {
  const { tenant, state, heldUntil } = tour;
  return (
    <>
      <p>
        <Link href={threadPathOf(tour)} className="link font-semibold">
          {tenant.name}
        </Link>{' '}
        {tour.isOutsideHours && <Tag>Outside your hours</Tag>}
      </p>
      <p className="text-sm text-muted">
        {[titleOf(tour.space), tour.isOpenHouse && 'open house', tenant.phone].filter(Boolean).join(' · ')}
      </p>
      {state === 'held' && heldUntil && (
        <p className="text-sm text-muted">Held until {clockText(heldUntil)}, and not confirmed yet.</p>
      )}
      {action && state === 'booked' && tour.isComing && <ChangeTour {...{ tour, action }} />}
    </>
  );
}

function OpenHouseEntry({ house: { id, space, booked, parties }, action }: Acting & { house: OpenHouse }) {
  return (
    <>
      <p className="font-semibold">Open house</p>
      <p className="text-sm text-muted">
        {titleOf(space)} · {booked} of {plural(parties, 'party', 'parties')} booked
      </p>
      {action && (
        <ActionButton
          action={action}
          fields={{ intent: 'call-off', openHouseId: id }}
          confirm="Call off this open house, and cancel every party’s place?"
          className="mt-1.5"
        >
          Call off
        </ActionButton>
      )}
    </>
  );
}

/** Tours and open houses by day. With no `action`, it only shows them. */
export function Agenda({ agenda: { tours, openHouses }, action }: Acting & { agenda: Shown }) {
  const entries = [...openHouses, ...tours].toSorted((a, b) => a.startsAt.localeCompare(b.startsAt));
  return [...groupBy(entries, ({ startsAt }) => dayOf(startsAt))].map(([day, ofDay]) => (
    <div key={day}>
      <h3 className="mb-1 text-sm font-semibold">{dayText(day)}</h3>
      <ul className="divide-y rounded-md border bg-surface">
        {ofDay.map((entry) => (
          <li key={entry.id} className="grid grid-cols-1 gap-x-4 p-3 wrap-anywhere sm:grid-cols-[10.5rem_1fr]">
            <time dateTime={entry.startsAt} className="text-sm font-medium sm:pt-0.5">
              {spanText(entry)}
            </time>
            <div className="min-w-0">
              {'parties' in entry ? (
                <OpenHouseEntry house={entry} action={action} />
              ) : (
                <TourEntry tour={entry} action={action} />
              )}
            </div>
          </li>
        ))}
      </ul>
    </div>
  ));
}
