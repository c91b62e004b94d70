'use server';

import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import { answerAsContact, chooseMail } from '#lib/server/confirmations/answer-as-contact';
import { visitorAction } from '#lib/server/http/visitor-action';
import { expireChangedPages } from '#lib/server/site/cache';
import { logFailedAction } from '#lib/server/site/log';

async function shown(done: string) {
  await expireChangedPages().catch(logFailedAction);
  refresh();
  return { done };
}

export const answerAction = visitorAction(async (form) =>
  shown(await answerAsContact(Object.fromEntries(form), await headers())),
);

export const chooseMailAction = visitorAction(async (form) =>
  shown(await chooseMail(String(form.get('token')), form.get('mail') === 'stop')),
);
