'use server';

import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { after } from 'next/server';
import { LINK_MAILS_PER_DAY, LOST_LINK_PAGE, tenantPath } from '#lib/domain/conversations/conversation';
import { answerForLead, noteOpenedLink, replaceLinks, requestLink } from '#lib/server/conversations/manage-links';
import { sendAsTenant } from '#lib/server/conversations/send-message';
import { visitorAction } from '#lib/server/http/visitor-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';
import { negotiateAsTenant } from '#lib/server/offers/negotiate';
import { expireChangedPages } from '#lib/server/site/cache';
import { logFailedAction } from '#lib/server/site/log';
import { answerAsTenant } from '#lib/server/wanted/answer-as-tenant';

export const requestLinkAction = visitorAction(async (form) => {
  await requestLink(Object.fromEntries(form), await headers());
  after(sendQueuedMail);
  if (await mailWaitsUntil()) return { done: 'Noted, but this site cannot send mail just now. Please call us.' };
  return {
    done: `If that address has conversations or posts here, a link is on its way. We send at most ${LINK_MAILS_PER_DAY} a day.`,
  };
});

export const openedLinkAction = visitorAction(async (form) => {
  await noteOpenedLink(Object.fromEntries(form));
  after(sendQueuedMail);
  refresh();
  return {};
});

export const answerForLeadAction = visitorAction(async (form) => {
  const isTheirs = await answerForLead(Object.fromEntries(form));
  after(sendQueuedMail);
  refresh();
  return { done: isTheirs ? 'Confirmed.' : 'Removed.' };
});

export const sendMessageAction = visitorAction(async (form) => {
  await sendAsTenant(Object.fromEntries(form));
  refresh();
  return { done: 'Sent.' };
});

export const tenantOfferAction = visitorAction(async (form) => {
  const done = await negotiateAsTenant(Object.fromEntries(form));
  await expireChangedPages().catch(logFailedAction);
  refresh();
  return { done };
});

export const wantedAction = visitorAction(async (form) => {
  const { done, conversationId } = await answerAsTenant(Object.fromEntries(form));
  if (conversationId) {
    after(sendQueuedMail);
    redirect(tenantPath(String(form.get('token')), conversationId));
  }
  refresh();
  return { done };
});

export const replaceLinksAction = visitorAction(async (form) => {
  await replaceLinks(Object.fromEntries(form), await headers());
  after(sendQueuedMail);
  redirect(`${LOST_LINK_PAGE}?ended=1`);
});
