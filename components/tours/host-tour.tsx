import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import { tourTimeText } from '#lib/domain/inquiries/tour-times';
import type { ConversationTour, Tour, TourRequest } from '#lib/domain/tours/shapes';
import { clockIn, whenText } from '#lib/domain/tours/wording';
import { Fold } from './fold';
import { isBookedAhead, RELEASE_QUESTION, releaseFields, TourStatus } from './tour-status';

type Acting = { action: FormAction };

const fieldsOf = (conversationId: string, tour?: Pick<Tour, 'id' | 'sequence'> | null) => ({
  conversationId,
  ...(tour && { tourId: tour.id, version: tour.sequence }),
});

function TimeForm({ conversationId, tour, action }: Acting & { conversationId: string; tour?: Tour }) {
  const fields = { intent: 'book', ...fieldsOf(conversationId, tour) };
  return (
    <Form action={action} fields={fields} draft={false} className="flex flex-wrap items-end gap-2">
      <TextField
        label="Time in New York"
        type="datetime-local"
        name="startsAt"
        step={300}
        defaultValue={tour && clockIn(tour.startsAt)}
      />
      <SubmitButton className="button">{tour ? 'Move tour' : 'Book tour'}</SubmitButton>
    </Form>
  );
}

export function ChangeTour({ tour, action }: Acting & { tour: Tour }) {
  const { conversationId } = tour;
  return (
    <Fold key={tour.sequence} title="Move or cancel">
      <div className="grid grid-cols-1 gap-3">
        <TimeForm {...{ conversationId, tour, action }} />
        <ActionButton
          action={action}
          fields={{ intent: 'cancel', ...fieldsOf(conversationId, tour) }}
          confirm={`Cancel the tour on ${whenText(tour.startsAt)}?`}
        >
          Cancel tour
        </ActionButton>
      </div>
    </Fold>
  );
}

export function AskedTimes({ request, action }: Acting & { request: TourRequest }) {
  const { conversationId, times, moves, isVouched } = request;
  return (
    <Form action={action} fields={{ intent: 'book', ...fieldsOf(conversationId, moves) }} className="grid gap-2">
      {moves && <p className="text-sm text-muted">Now booked for {whenText(moves.startsAt)}.</p>}
      {!isVouched && <p className="text-sm text-muted">Not confirmed from this address yet.</p>}
      <div className="flex flex-wrap gap-2">
        {times.map((time) => (
          <button key={time} name="startsAt" value={time} className="button button-small">
            {moves ? 'Move to' : 'Book'} {tourTimeText(time)}
          </button>
        ))}
      </div>
    </Form>
  );
}

/** A conversation's tour, for the desk or its landlord. */
export function HostTour(props: Acting & { conversationId: string; shown: ConversationTour | null }) {
  const { conversationId, shown, action } = props;
  if (!shown || !(shown.tour ?? shown.slots)) return null;
  const { tour, request, slots } = shown;
  return (
    <section aria-label="Tour" className="grid grid-cols-1 gap-2 rounded-md border bg-surface p-4">
      <h2 className="font-bold">Tour</h2>
      {tour && <TourStatus tour={tour} />}
      {tour?.state === 'held' && !tour.hostName && (
        <ActionButton action={action} fields={{ intent: 'book', conversationId, startsAt: tour.startsAt }}>
          Book it for them
        </ActionButton>
      )}
      {tour?.state === 'held' && (
        <ActionButton action={action} fields={releaseFields(tour)} confirm={RELEASE_QUESTION}>
          Release this time
        </ActionButton>
      )}
      {request && <AskedTimes {...{ request, action }} />}
      {tour && isBookedAhead(tour) ? (
        <ChangeTour {...{ tour, action }} />
      ) : (
        slots && (
          <Fold title="Book a time that you have agreed">
            <TimeForm {...{ conversationId, action }} />
          </Fold>
        )
      )}
    </section>
  );
}
