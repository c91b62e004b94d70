'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { PAYMENT_SUCCESS_PATH } from '#lib/domain/applications/application';
import type { FormOutcome } from '#lib/domain/form-outcome';
import { payAgain } from '#lib/server/applications/pay-again';

export async function payAction(_previous: FormOutcome, form: FormData) {
  const token = String(form.get('token'));
  const state = await payAgain(token, await headers());
  return state.url || state.problem ? state : redirect(`${PAYMENT_SUCCESS_PATH}?${new URLSearchParams({ token })}`);
}
