import type { FormOutcome } from '#lib/domain/form-outcome';
import { isRefusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';

/** What a visitor's form shows: the sentence that `run` gives, a refusal, or that the site is in trouble. */
export async function outcomeOf(run: () => Promise<string>): Promise<FormOutcome> {
  try {
    return { done: await run() };
  } catch (error) {
    if (isRefusal(error)) return { problem: error.message };
    logProblem('action-failed', error);
    return { problem: 'The site could not do that just now. Please try again.' };
  }
}
