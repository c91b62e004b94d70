'use server';

import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import type { FormOutcome } from '#lib/domain/form-outcome';
import { answerAsContact, chooseMail } from '#lib/server/confirmations/answer-as-contact';
import { outcomeOf } from '#lib/server/http/form-outcome';
import { expireChangedPages } from '#lib/server/site/cache';
import { logFailedAction } from '#lib/server/site/log';

const save = (change: Promise<string>) =>
  outcomeOf(async () => {
    const done = await change;
    await expireChangedPages().catch(logFailedAction);
    refresh();
    return done;
  });

export const answerAction = async (_: FormOutcome, form: FormData) =>
  save(answerAsContact(Object.fromEntries(form), await headers()));

export const chooseMailAction = async (_: FormOutcome, form: FormData) =>
  save(chooseMail(String(form.get('token')), form.get('mail') === 'stop'));
