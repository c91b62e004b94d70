'use client';

import { useRouter } from 'next/navigation';
import { AskedQuestions, withQuestions } from '#components/facts/asked-questions';
import { Form } from '#components/forms/form';
import { ConsentAndSend, SenderFields } from '#components/inquiries/sender-fields';
import { leadForm } from '#lib/browser/lead-form';
import { showToast } from '#lib/browser/toasts';
import type { Outcome } from '#lib/domain/forms/outcome';
import { holdSchema } from '#lib/domain/tours/hold-form';
import type { Held } from '#lib/domain/tours/shapes';
import { heldWords } from '#lib/domain/tours/wording';

const READING_MS = 15_000;

type Props = { stops: { listingId: string; startsAt: string }[]; dayPath: string };

export function BookDayForm({ stops, dayPath }: Props) {
  const router = useRouter();
  const listingIds = stops.map(({ listingId }) => listingId);
  const { questions, forget } = withQuestions(listingIds);
  const form = leadForm<Held>({
    url: '/api/tours/holds',
    about: 'day',
    schema: holdSchema,
    extra: () => ({ stops, questions: questions() }),
    onReply(held) {
      forget();
      showToast('success', heldWords(held), READING_MS);
    },
    failure: 'We could not tell whether the tours were held. Please try again.',
  });
  function showDay() {
    router.replace(dayPath);
    router.refresh();
  }
  // A time was taken meanwhile, so the day is planned afresh.
  const onProblem = ({ field }: Outcome) => (field === 'stops' || field === 'listingIds') && router.refresh();
  const isOne = stops.length === 1;
  return (
    <Form
      {...form}
      onDone={showDay}
      onProblem={onProblem}
      aria-label="Book the day"
      className="grid max-w-md gap-3.5 print:hidden"
    >
      <div>
        <h3 className="text-lg font-bold">Book {isOne ? 'this tour' : `these ${stops.length} tours`}</h3>
        <p className="text-sm text-muted">
          {isOne ? 'We hold the time' : 'We hold all of the times or none'}, and you book by opening the link that we
          mail you. Your team sees the times, and not your details.
        </p>
      </div>
      <SenderFields />
      <AskedQuestions listingIds={listingIds} />
      <ConsentAndSend
        about={isOne ? 'this space' : 'these spaces'}
        label={isOne ? 'Hold this time' : 'Hold these times'}
      />
      <p className="hidden text-sm noscript:block">Booking needs JavaScript.</p>
    </Form>
  );
}
