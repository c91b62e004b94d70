import { changeSchema } from '#lib/domain/alerts/sign-up-form';
import { MAX_ALERTS } from '#lib/domain/alerts/subscription';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { alertToConfirm, managePath, subscriberToManage, subscriberToRemove } from './links';
import { findAlert, findSubscriber } from './queries';

const expired = () => new Refusal('This link has expired, or was cut short.', { status: 404, field: 'token' });

/** Mail to a dead address harms the delivery of all the rest. */
export const pauseSubscriber = (address: string) =>
  resultOf(serviceClient().from('subscribers').update({ is_paused: true }).eq('email', address.toLowerCase()));

const resume = (id: string) => resultOf(serviceClient().from('subscribers').update({ is_paused: false }).eq('id', id));

async function confirm(subscriber: string, alert: string) {
  await resultOf(serviceClient().rpc('confirm_alert', { subscriber, alert, max_alerts: MAX_ALERTS }));
  await resume(subscriber);
}

/** Forgets the address, with its alerts and any mail that has not gone yet. Returns it, if it was there. */
export async function removeSubscriber(id: string) {
  const [removed] = await resultOf(serviceClient().from('subscribers').delete().eq('id', id).select('email'));
  return removed?.email;
}

/** Returns the path of the subscriber's own page. */
export async function confirmAlert(token: string) {
  const found = await findAlert(alertToConfirm(token));
  if (!found) throw expired();
  await confirm(found.subscriber.id, found.alert.id);
  return managePath(found.subscriber.id);
}

/** Repeating it is no error. */
export async function unsubscribe(token: string) {
  const id = subscriberToRemove(token);
  if (!id) throw new Refusal('This unsubscribe link is not valid. It may have been cut short.', { field: 'token' });
  await removeSubscriber(id);
}

/** The link came by mail, so its holder needs no further confirmation. */
async function startDigest(subscriber: string) {
  const digest = { subscriber_id: subscriber, is_digest: true, query: '', filters: {} };
  const { id } = await resultOf(
    serviceClient()
      .from('alerts')
      .upsert(digest, { onConflict: 'subscriber_id,is_digest,query' })
      .select('id')
      .single(),
  );
  await confirm(subscriber, id);
}

/** Returns what to tell the subscriber. */
export async function changeAlerts(token: string, input: unknown) {
  const subscriber = await findSubscriber(subscriberToManage(token));
  if (!subscriber) throw expired();
  const form = parseInput(changeSchema, input);
  const database = serviceClient();
  switch (form.change) {
    case 'confirm':
      await confirm(subscriber.id, form.alertId);
      return 'Confirmed.';
    case 'remove':
      await resultOf(database.from('alerts').delete().eq('id', form.alertId).eq('subscriber_id', subscriber.id));
      return 'Removed. You will get no more of that mail.';
    case 'pace':
      await resultOf(database.from('subscribers').update({ pace: form.pace }).eq('id', subscriber.id));
      return 'Saved.';
    case 'start-digest':
      await startDigest(subscriber.id);
      return 'The weekly digest is on.';
    case 'resume':
      await resume(subscriber.id);
      return 'Your mail has started again.';
    case 'unsubscribe':
      await removeSubscriber(subscriber.id);
      return 'You are unsubscribed.';
  }
}
