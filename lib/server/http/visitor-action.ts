import { unstable_rethrow } from 'next/navigation';
import { refused, typedText, type FormAction, type Outcome } from '#lib/domain/forms/outcome';
import { isSecret } from '#lib/domain/forms/secrets';
import { isRefusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { followConnections } from '#lib/server/keys/connections';
import { once } from './once';

/** Secrets, and React's own fields. */
const isNeverSentBack = (name: string) => isSecret(name) || name.startsWith('$ACTION');

const refill = (form: FormData) =>
  Object.fromEntries(Object.entries(typedText(form)).filter(([name]) => !isNeverSentBack(name)));

/** Every form that needs no sign-in goes through this. A refusal is shown; any other failure is logged. */
export function visitorAction<Extra = object>(
  run: FormAction<Extra>,
  failure = 'The site could not do that just now. Please try again.',
) {
  async function attempt(form: FormData): Promise<Outcome> {
    try {
      await followConnections();
      return await once('visitor', form, () => run(form));
    } catch (error) {
      // A redirect is thrown too.
      unstable_rethrow(error);
      if (isRefusal(error)) return refused(error);
      logProblem('action-failed', error);
      return { problem: failure };
    }
  }

  // When a form is posted without script, React puts its last outcome before it.
  return (async (...sent: unknown[]) => {
    const form = sent.at(-1);
    if (!(form instanceof FormData)) return { problem: 'The request must be a form.' };
    const outcome = await attempt(form);
    return outcome.problem && sent.length > 1 ? { ...outcome, typed: refill(form) } : outcome;
  }) as FormAction<Extra>;
}
