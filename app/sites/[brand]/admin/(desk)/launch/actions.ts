'use server';

import { after } from 'next/server';
import { adminAction, passwordAction } from '#lib/server/admin/admin-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { saveAddress } from '#lib/server/launch/address';
import { confirmClaims, confirmLegal } from '#lib/server/launch/confirmations';
import { disconnect, resume } from '#lib/server/launch/connect';
import { confirmArrival, saveMailServer, sendCode } from '#lib/server/launch/mail';
import { fetchLackingRecords } from '#lib/server/launch/records';
import { saveSigningSecret, saveStripeKey, testWebhook } from '#lib/server/launch/stripe';

export const confirmClaimsAction = adminAction(confirmClaims);
export const confirmLegalAction = adminAction((_admin, fields) => confirmLegal(fields));

// Whoever chooses the address or the mail server gets the reset links, and whoever chooses Stripe's keys the money.
export const saveAddressAction = passwordAction((_admin, fields) => saveAddress(fields));

export const saveMailServerAction = passwordAction((_admin, fields) => {
  after(sendQueuedMail);
  return saveMailServer(fields);
});
export const sendCodeAction = adminAction(sendCode);
export const confirmArrivalAction = adminAction((_admin, fields) => confirmArrival(fields));

export const saveStripeKeyAction = passwordAction((_admin, fields) => saveStripeKey(fields));
export const saveSigningSecretAction = passwordAction((_admin, fields) => saveSigningSecret(fields));
export const testWebhookAction = adminAction(testWebhook);

export const resumeAction = passwordAction((_admin, fields) => {
  after(sendQueuedMail);
  return resume(fields);
});
export const disconnectAction = passwordAction((_admin, fields) => disconnect(fields));
export const fetchRecordsAction = adminAction(fetchLackingRecords);
