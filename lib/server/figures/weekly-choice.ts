import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readToken, signToken } from '#lib/server/http/tokens';

const STOP = 'weekly-stop';
const NO_SUCH_ACCOUNT = '23503';

/** It never expires, and so it opens nothing but the choice to stop. */
export const weeklyStopToken = (userId: string) => signToken(STOP, userId);

const stops = () => serviceClient().from('weekly_mail_stops');

export const isWeeklyMailStopped = async (userId: string) =>
  (await resultOf(stops().select('user_id').eq('user_id', userId))).length > 0;

export async function chooseWeeklyMail(user_id: string, isStopped: boolean) {
  const { error } = await (isStopped
    ? stops().upsert({ user_id }, { onConflict: 'user_id', ignoreDuplicates: true })
    : stops().delete().eq('user_id', user_id));
  if (error && error.code !== NO_SUCH_ACCOUNT) throw new Error(error.message);
  return isStopped ? 'The weekly mail has stopped.' : 'The weekly mail will come again.';
}

/** Null for a link that is forged, or whose reader is no longer a member. */
export async function weeklyChoiceOfLink(token: string) {
  const userId = readToken(STOP, token);
  if (!userId) return null;
  const members = await resultOf(serviceClient().from('landlord_members').select('user_id').eq('user_id', userId));
  return members.length > 0 ? { isStopped: await isWeeklyMailStopped(userId) } : null;
}

/** Not limited by address, since a mail provider sends many people's one-click requests from a few. */
export async function chooseWeeklyMailByLink(token: string, isStopped: boolean) {
  const userId = readToken(STOP, token);
  if (!userId) throw new Refusal('This link no longer works.', { status: 403 });
  return chooseWeeklyMail(userId, isStopped);
}
