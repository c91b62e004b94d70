import { unstable_rethrow } from 'next/navigation';
import { refilled, type FormAction, type FormOutcome } from '#lib/domain/form-outcome';
import { isRefusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';

/** Every form that needs no sign-in goes through this. A refusal is shown; any other failure is logged. */
export function visitorAction<Outcome extends FormOutcome>(
  run: (form: FormData) => Promise<Outcome>,
  failure = 'The site could not do that just now. Please try again.',
): FormAction<Outcome | FormOutcome> {
  return async (_previous, form) => {
    if (!(form instanceof FormData)) return { problem: 'The request must be a form.' };
    try {
      return { ...refilled(form), ...(await run(form)) };
    } catch (error) {
      // A redirect is thrown too.
      unstable_rethrow(error);
      if (!isRefusal(error)) logProblem('action-failed', error);
      return { ...refilled(form), problem: isRefusal(error) ? error.message : failure };
    }
  };
}
