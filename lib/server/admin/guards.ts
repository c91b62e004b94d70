// What the actions and handlers of admins and of landlords' members share.
import { refresh } from 'next/cache';
import { unstable_rethrow } from 'next/navigation';
import type { NextRequest } from 'next/server';
import type { Done } from '#lib/domain/admin/outcome';
import { refused, type FormAction } from '#lib/domain/forms/outcome';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { handler } from '#lib/server/http/handler';
import { once } from '#lib/server/http/once';
import { readWaitingFacts } from '#lib/server/listings/read-facts';
import { expireChangedPages } from '#lib/server/site/cache';

export type Role<Person> = {
  current(): Promise<Person | null>;
  /** Such as 'Sign in as an admin first'. */
  signInFirst: string;
  record(person: Person, summary: string, href?: string): Promise<void>;
};

type Fields = Record<string, FormDataEntryValue>;
type Run<Person> = (person: Person, fields: Fields, form: FormData, key?: string) => Promise<Done>;

/** The change is made, so a failure after it must not say otherwise. */
const notFollowedUp = (error: unknown) => logProblem('action-not-followed-up', error);

/** Makes a role's actions, which guard, run once, record, and show the change on the site. */
export const actionsOf =
  <Person extends { id: string }>({ current, signInFirst, record }: Role<Person>) =>
  (run: Run<Person>): FormAction =>
  async (form) => {
    const person = await current();
    // No redirect to the sign-in page, which would lose what was typed.
    if (!person) return { problem: `${signInFirst}, in another tab, and try again. If you are, the database is away.` };
    let outcome;
    try {
      outcome = await once(person.id, form, async (key) => {
        const result = await run(person, Object.fromEntries(form), form, key);
        await record(person, result.done, result.href).catch(notFollowedUp);
        return result;
      });
    } catch (error) {
      unstable_rethrow(error);
      if (isRefusal(error)) return refused(error);
      logProblem('action-failed', error);
      return { problem: 'The site could not do that just now. Please try again.' };
    }
    await readWaitingFacts().catch(notFollowedUp);
    await expireChangedPages().catch(notFollowedUp);
    if (!outcome.redirect) refresh();
    return outcome;
  };

/** Makes a role's route handlers, whose callers have no use for a sign-in page. No cache may keep an answer. */
export const handlersOf =
  <Person>({ current, signInFirst }: Role<Person>) =>
  <Context>(respond: (person: Person, request: NextRequest, context: Context) => Promise<Response>) =>
    handler<Context>(async (request, context) => {
      const person = await current();
      if (!person) throw new Refusal(`${signInFirst}.`, { status: 401 });
      const response = await respond(person, request, context);
      response.headers.set('cache-control', 'private, no-store');
      return response;
    });
