'use server';

import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { after } from 'next/server';
import { REQUEST_LIMITS } from '#lib/domain/alerts/subscription';
import type { FormOutcome } from '#lib/domain/form-outcome';
import { changeAlerts, confirmAlert, unsubscribe } from '#lib/server/alerts/manage-alerts';
import { requestAlert, requestManageLink } from '#lib/server/alerts/request-alert';
import { outcomeOf } from '#lib/server/http/form-outcome';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';

const IF_NONE_COMES = `Nothing there? Look in spam, or use an earlier link: we send at most ${REQUEST_LIMITS.inboxDay} a day.`;

async function askByMail(request: typeof requestAlert, form: FormData, answer: string): Promise<FormOutcome> {
  const outcome = await outcomeOf(async () => {
    await request(Object.fromEntries(form), await headers());
    after(sendQueuedMail);
    return `${answer} ${IF_NONE_COMES}`;
  });
  return { ...outcome, email: String(form.get('email') ?? '') };
}

export const signUpAction = async (_: FormOutcome, form: FormData) =>
  askByMail(requestAlert, form, 'Check your inbox, and open our link to confirm.');

export const requestLinkAction = async (_: FormOutcome, form: FormData) =>
  askByMail(requestManageLink, form, 'If that address is signed up, its link is on the way.');

export async function confirmAction(_: FormOutcome, form: FormData) {
  const outcome = await outcomeOf(() => confirmAlert(String(form.get('token'))));
  return outcome.done ? redirect(`${outcome.done}&confirmed=1`) : outcome;
}

export const changeAction = async (_: FormOutcome, form: FormData) =>
  outcomeOf(async () => {
    const request = Object.fromEntries(new URLSearchParams(String(form.get('request'))));
    const done = await changeAlerts(String(form.get('token')), request);
    refresh();
    return done;
  });

export const unsubscribeAction = async (_: FormOutcome, form: FormData) =>
  outcomeOf(async () => {
    await unsubscribe(String(form.get('token')));
    refresh();
    return 'You are unsubscribed.';
  });
