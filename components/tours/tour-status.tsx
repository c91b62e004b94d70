import type { Tour } from '#lib/domain/tours/shapes';
import { clockText, dayAndSpanText } from '#lib/domain/tours/wording';
import { OwnTime } from './own-time';

export const isBookedAhead = (tour: Tour | null) => tour?.state === 'booked' && tour.isComing;

export const RELEASE_QUESTION = 'Release this time, and any that were held together with it?';
export const releaseFields = ({ id, conversationId, sequence }: Tour) => ({
  intent: 'cancel',
  conversationId,
  tourId: id,
  version: sequence,
  isHold: 'true',
});

function standingOf({ state, isComing, isOpenHouse, hostName, heldUntil, endedBecause }: Tour) {
  if (state === 'cancelled') return `Cancelled. ${endedBecause}`;
  if (state === 'lapsed') return `Not booked. ${endedBecause ?? 'The hold on this time has ended.'}`;
  if (state === 'held')
    return `Not booked yet. Held until ${clockText(heldUntil ?? '')}, for the request to be confirmed.`;
  return `${isComing ? 'Booked' : 'Was booked'} with ${hostName ?? 'the leasing desk'}${isOpenHouse ? ', at an open house' : ''}.`;
}

export function TourStatus({ tour }: { tour: Tour }) {
  return (
    <div className="wrap-anywhere">
      <p className="font-semibold">
        <time dateTime={tour.startsAt}>{dayAndSpanText(tour)}</time> in New York <OwnTime at={tour.startsAt} />
      </p>
      <p className={isBookedAhead(tour) ? 'text-sm font-medium text-good' : 'text-sm text-muted'}>{standingOf(tour)}</p>
    </div>
  );
}
