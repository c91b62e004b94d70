'use server';

import { headers } from 'next/headers';
import { after } from 'next/server';
import { REQUEST_LIMITS } from '#lib/domain/alerts/subscription';
import { visitorAction } from '#lib/server/http/visitor-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';
import { requestPost } from '#lib/server/wanted/request-post';

export const postWantedAction = visitorAction(async (form) => {
  await requestPost(Object.fromEntries(form), await headers());
  after(sendQueuedMail);
  if (await mailWaitsUntil())
    return { done: 'Noted, but this site cannot send mail just now, and a post needs its link. Please call us.' };
  return {
    done: `Check your inbox: no landlord sees this until you confirm it by our link. Nothing there? Look in spam, or use an earlier link: we send at most ${REQUEST_LIMITS.inboxDay} a day.`,
  };
});
