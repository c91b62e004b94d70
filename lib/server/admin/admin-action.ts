import { refresh } from 'next/cache';
import { unstable_rethrow } from 'next/navigation';
import type { Done } from '#lib/domain/admin/outcome';
import { refused, type FormAction } from '#lib/domain/forms/outcome';
import { isRefusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { once } from '#lib/server/http/once';
import { expireChangedPages } from '#lib/server/site/cache';
import type { Admin } from './current-admin';
import { recordChange } from './record-change';
import { currentAdmin } from './session';

type Run = (admin: Admin, fields: Record<string, FormDataEntryValue>, form: FormData, key?: string) => Promise<Done>;

// No redirect to the sign-in page, which would lose what was typed.
const SIGNED_OUT = 'Sign in as an admin first, in another tab, and try again. If you are, the database is away.';

/** The change is made, so a failure after it must not say otherwise. */
const notFollowedUp = (error: unknown) => logProblem('action-not-followed-up', error);

/** Every admin action goes through this: guard, run once, record, and show the change on the site. */
export function adminAction(run: Run): FormAction {
  return async (form) => {
    const admin = await currentAdmin();
    if (!admin) return { problem: SIGNED_OUT };
    let outcome;
    try {
      outcome = await once(admin.id, form, async (key) => {
        const result = await run(admin, Object.fromEntries(form), form, key);
        await recordChange(admin, result.done, result.href).catch(notFollowedUp);
        return result;
      });
    } catch (error) {
      unstable_rethrow(error);
      if (isRefusal(error)) return refused(error);
      logProblem('action-failed', error);
      return { problem: 'The site could not do that just now. Please try again.' };
    }
    await expireChangedPages().catch(notFollowedUp);
    if (!outcome.redirect) refresh();
    return outcome;
  };
}
