'use server';

import { after } from 'next/server';
import { adminAction } from '#lib/server/admin/admin-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { saveAddress } from '#lib/server/launch/address';
import { confirmClaims, confirmLegal } from '#lib/server/launch/confirmations';
import { disconnect } from '#lib/server/launch/connect';
import { confirmArrival, saveMailServer, sendCode } from '#lib/server/launch/mail';
import { fetchLackingRecords } from '#lib/server/launch/records';
import { saveSigningSecret, saveStripeKey, testWebhook } from '#lib/server/launch/stripe';

export const confirmClaimsAction = adminAction(confirmClaims);
export const confirmLegalAction = adminAction((_admin, fields) => confirmLegal(fields));
export const saveAddressAction = adminAction((_admin, fields) => saveAddress(fields));

export const saveMailServerAction = adminAction((_admin, fields) => {
  after(sendQueuedMail);
  return saveMailServer(fields);
});
export const sendCodeAction = adminAction(sendCode);
export const confirmArrivalAction = adminAction((_admin, fields) => confirmArrival(fields));

export const saveStripeKeyAction = adminAction((_admin, fields) => saveStripeKey(fields));
export const saveSigningSecretAction = adminAction((_admin, fields) => saveSigningSecret(fields));
export const testWebhookAction = adminAction(testWebhook);

export const disconnectAction = adminAction((_admin, fields) => disconnect(fields));
export const fetchRecordsAction = adminAction(fetchLackingRecords);
