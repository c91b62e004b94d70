import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TimeChoices } from '#components/inquiries/time-choices';
import { Link } from '#components/ui/link';
import { tenantPath } from '#lib/domain/conversations/conversation';
import type { FormAction } from '#lib/domain/forms/outcome';
import { tourTimeText } from '#lib/domain/inquiries/tour-times';
import { titleOf } from '#lib/domain/listings/wording';
import type { ConversationTour, Tour } from '#lib/domain/tours/shapes';
import { Fold } from './fold';
import { SlotPicker } from './slot-picker';
import { isBookedAhead, RELEASE_QUESTION, releaseFields, TourStatus } from './tour-status';

type Props = ConversationTour & { token: string; conversationId: string; action: FormAction };

export function TenantTour({ tour, request, slots, isVouched, token, conversationId, action }: Props) {
  const coming = isBookedAhead(tour) ? tour : null;
  const fields = { token, conversationId, ...(coming && { tourId: coming.id, version: coming.sequence }) };
  const form = (intent: string) => ({
    action,
    fields: { ...fields, intent },
    worksWithoutScript: true,
    draft: false as const,
  });
  const free = slots?.filter(({ startsAt }) => startsAt !== coming?.startsAt);
  const canChoose = free && isVouched;
  if (!tour && !canChoose) return null;
  return (
    <section aria-label="Tour" className="grid grid-cols-1 gap-2 rounded-md border bg-surface p-4">
      <h3 className="font-bold">Tour</h3>
      {tour && <TourStatus tour={tour} />}
      {request && (
        <p className="text-sm">
          You asked for {request.times.map(tourTimeText).join(' or ')}, New York time. Your host has not booked it yet.
        </p>
      )}
      {canChoose && free.length > 0 && (
        <Fold key={coming?.sequence} title={coming ? 'Move it' : 'Pick a time'} isOpen={!coming}>
          <Form {...form('book')} className="grid grid-cols-1 gap-3">
            <SlotPicker slots={free} />
            <SubmitButton pending="Booking..." className="button button-primary sm:w-fit">
              {coming ? 'Move tour' : 'Book tour'}
            </SubmitButton>
          </Form>
        </Fold>
      )}
      {canChoose && (
        <Fold title={free.length > 0 || coming || request ? 'Ask for other times' : 'Ask for a tour'}>
          <Form {...form('ask')} className="grid max-w-md grid-cols-1 gap-3">
            <TimeChoices />
            <SubmitButton pending="Sending..." className="button sm:w-fit">
              Ask for these times
            </SubmitButton>
          </Form>
        </Fold>
      )}
      {coming && (
        <Form {...form('cancel')} confirm="Cancel this tour?">
          <button className="link py-1 text-sm">Cancel tour</button>
        </Form>
      )}
      {tour?.state === 'held' && (
        <Form {...form('cancel')} fields={{ token, ...releaseFields(tour) }} confirm={RELEASE_QUESTION}>
          <button className="link py-1 text-sm">Release this time</button>
        </Form>
      )}
    </section>
  );
}

export function TenantTours({ tours, token }: { tours: Tour[]; token: string }) {
  if (tours.length === 0) return null;
  return (
    <section className="mb-6">
      <h2 className="title-group mb-2">Your tours</h2>
      <ul className="divide-y rounded-md border bg-surface">
        {tours.map((tour) => (
          <li key={tour.id} className="p-3 wrap-anywhere">
            <Link href={tenantPath(token, tour.conversationId)} className="link inline-block py-0.5">
              {titleOf(tour.space)}
            </Link>
            <TourStatus tour={tour} />
          </li>
        ))}
      </ul>
    </section>
  );
}
