'use server';

import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { after } from 'next/server';
import { REQUEST_LIMITS } from '#lib/domain/alerts/subscription';
import { changeAlerts, confirmAlert, unsubscribe } from '#lib/server/alerts/manage-alerts';
import { requestAlert, requestManageLink } from '#lib/server/alerts/request-alert';
import { visitorAction } from '#lib/server/http/visitor-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';

const IF_NONE_COMES = `Nothing there? Look in spam, or use an earlier link: we send at most ${REQUEST_LIMITS.inboxDay} a day.`;

const askByMail = (request: typeof requestAlert, answer: string) =>
  visitorAction(async (form) => {
    await request(Object.fromEntries(form), await headers());
    after(sendQueuedMail);
    return { done: `${answer} ${IF_NONE_COMES}` };
  });

export const signUpAction = askByMail(requestAlert, 'Check your inbox, and open our link to confirm.');

export const requestLinkAction = askByMail(requestManageLink, 'If that address is signed up, its link is on the way.');

export const confirmAction = visitorAction(async (form) =>
  redirect(`${await confirmAlert(String(form.get('token')))}&confirmed=1`),
);

export const changeAction = visitorAction(async (form) => {
  const request = Object.fromEntries(new URLSearchParams(String(form.get('request'))));
  const done = await changeAlerts(String(form.get('token')), request);
  refresh();
  return { done };
});

export const unsubscribeAction = visitorAction(async (form) => {
  await unsubscribe(String(form.get('token')));
  refresh();
  return { done: 'You are unsubscribed.' };
});
