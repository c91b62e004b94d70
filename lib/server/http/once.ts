import { createHash, createHmac } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { FORM_KEY, type Outcome } from '#lib/domain/forms/outcome';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

/** Longer than any action runs. */
const LEASE_SECONDS = 180;
const PATIENCE_MS = 20_000;
const PAUSE_MS = 200;
/** Longer than a browser keeps a key that it has not used. */
const KEPT_DAYS = 30;

/** Loose, since a form of its own kind learns more. */
const outcomeSchema = z
  .object({
    done: z.string().optional(),
    redirect: z.string().optional(),
    savedVersion: z.number().optional(),
  })
  .catchall(z.json());
const triesSchema = z.array(z.object({ content_hash: z.string(), outcome: outcomeSchema.nullable() }));
const claimSchema = z.object({ isMine: z.boolean(), outcome: outcomeSchema.nullable() });

const AFTER_OWN_SAVE =
  'Your earlier try was saved, but what you have changed since is not. Reload the page and save again: what you typed is kept.';

/** Without the version, which the first try has raised by the time that its page is loaded again. */
const contentOf = (form: FormData) =>
  JSON.stringify(
    [...form]
      .filter(([name]) => name !== 'version')
      .map(([name, value]) => [name, typeof value === 'string' ? value : [value.name, value.size]]),
  );

const sentForms = () => serviceClient().from('sent_forms');

/** Gives the outcome of the same content, or else, for an edit, the success of other content that the claim replaced. */
async function claim(key_hash: string, content_hash: string, isEdit: boolean) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(PAUSE_MS)) {
    const [last] = isEdit
      ? await resultOf(sentForms().select('content_hash, outcome').match({ key_hash }), triesSchema)
      : [];
    const query = serviceClient().rpc('claim_form', { key_hash, content_hash, lease_seconds: LEASE_SECONDS });
    const { isMine, outcome } = await resultOf(query, claimSchema);
    if (isMine || outcome) return { outcome, replaced: last?.outcome ? last : undefined };
  }
  throw new Refusal('Your earlier try is still being dealt with. Please try again in a moment.', { status: 409 });
}

/**
 * Runs a form's action once for each key and content, on whichever instance it arrives, and answers a repeat with the
 * first outcome. A try that fails, or that ends in Next's `redirect()`, is not remembered. `run` gets the key, which
 * is taken out of the form. A form that is posted without script has none.
 */
export async function once(sender: string, form: FormData, run: (key?: string) => Promise<Outcome>): Promise<Outcome> {
  const key = form.get(FORM_KEY);
  form.delete(FORM_KEY);
  if (typeof key !== 'string' || !key) return run();

  const key_hash = createHash('sha256').update(`${sender} ${key}`).digest('hex');
  const content_hash = createHmac('sha256', key).update(contentOf(form)).digest('hex');
  const { outcome: repeated, replaced } = await claim(key_hash, content_hash, form.has('version'));
  if (repeated) return repeated;

  // The page never heard of the earlier save, so it still sends the version from before it.
  const savedVersion = replaced?.outcome?.savedVersion;
  if (savedVersion && savedVersion > Number(form.get('version'))) form.set('version', String(savedVersion));

  let outcome: Outcome | undefined;
  try {
    return (outcome = await run(key));
  } catch (error) {
    const isOwnConflict = replaced && !savedVersion && isRefusal(error) && error.field === 'version';
    throw isOwnConflict ? new Refusal(AFTER_OWN_SAVE, { status: 409 }) : error;
  } finally {
    const success = outcome && !outcome.problem ? { outcome } : replaced;
    const ending = success ? sentForms().update(success) : sentForms().delete();
    // What came of it stands, even if it cannot be noted.
    await resultOf(ending.match({ key_hash })).catch((error) => logProblem('form-not-noted', error));
  }
}

export function forgetSentForms(now: Date) {
  const before = new Date(now.getTime() - KEPT_DAYS * 86_400_000).toISOString();
  return resultOf(sentForms().delete().lt('sent_at', before));
}
