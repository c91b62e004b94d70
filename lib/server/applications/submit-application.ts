import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { STATUS_LABELS, type Submission } from '#lib/domain/applications/application';
import { isFree, priceOf } from '#lib/domain/applications/fees';
import { APPLICATIONS_PER_HOUR, applicationSchema, type Answers } from '#lib/domain/applications/form';
import { totalOf } from '#lib/domain/ledger/ledger';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { logProblem } from '#lib/gateways/log';
import { isStripeLive } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { limitPerHour, requestBrand } from '#lib/server/http/visitor';
import { isWrongSecret, siteKeyring } from '#lib/server/keys/keyring';
import { sealText } from '#lib/server/keys/sealed';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { storeDocument } from './documents';
import { paymentToken } from './payment-links';
import { termsFor } from './terms';

// Whoever repeats a key corrects that application, so it must not be one that another sender would choose.
const keySchema = z.guid('The Idempotency-Key must be a random UUID').toLowerCase();

const given = (answers: Answers): Answers => Object.fromEntries(Object.entries(answers).filter(([, answer]) => answer));

const submitApplicationResult = z.object({
  id: z.string(),
  status: keysOf(STATUS_LABELS),
  fees: z.object({ fee: z.number(), deposit: z.number() }),
  refundableDeposit: z.string(),
});

/** With a secret that does not open what is stored, nothing is sealed under a second key. */
async function sealingKey() {
  try {
    return (await siteKeyring()).keys[0];
  } catch (error) {
    if (!isWrongSecret(error)) throw error;
    logProblem('wrong-secret', error);
    throw new Refusal(
      'We cannot store identity numbers or documents just now. Please try again later, or apply without them',
      { status: 503 },
    );
  }
}

/** A tenant whose link has been checked, and their accepted offer. */
type Invited = { tenant: string; accepted: string };

/** Stores the application, and says whether a payment is due. Stripe is not contacted, so its outage loses nothing. */
export async function submitApplication(
  input: unknown,
  headers: Headers,
  isAdmin: boolean,
  invited?: Invited,
): Promise<Submission> {
  const terms = termsFor(await readSiteSettings(), isAdmin);
  if (!terms.canApply && !invited) throw new Refusal('This site is not taking applications', { status: 403 });
  const { supportingDocuments, shownFees, listingId, isTest, leaveEmpty, ...typed } = parseInput(
    applicationSchema,
    input,
  );
  const { ssn, dob, einNumber, criminalHistory, ...answers } = typed;
  const key = parseInput(keySchema, headers.get('idempotency-key') ?? randomUUID());
  if (isTest && !isAdmin) throw new Refusal('Test mode is for signed-in admins', { status: 403 });
  // A robot that filled the hidden field gets the usual answer, so that it learns nothing.
  if (leaveEmpty) return { id: randomUUID(), status: 'submitted', totalAmount: 0, token: null };

  const database = serviceClient();
  await limitPerHour(headers, 'application', APPLICATIONS_PER_HOUR);

  const documentIds: string[] = [];
  for (const document of supportingDocuments ?? []) documentIds.push(await storeDocument(document, await sealingKey()));

  const identity = given({ ssn, dob, einNumber });
  const identityFields = Object.keys(identity);
  const isDue = terms.takesPayment && !isTest && !isFree(priceOf({ ...terms, answers }));
  const form = {
    status: isDue ? 'awaiting_payment' : 'submitted',
    fee_cents: terms.fees.fee,
    deposit_cents: terms.fees.deposit,
    shown_fees: shownFees && { fee: shownFees.fee * 100, deposit: shownFees.deposit * 100 },
    is_test: isTest,
    is_live: isStripeLive(),
    brand: requestBrand(headers),
    answers: given({ ...answers, ...(terms.asksCriminalHistory && { criminalHistory }) }),
    identity_fields: identityFields,
    sealed: identityFields.length > 0 ? sealText(await sealingKey(), JSON.stringify(identity), key) : null,
    idempotency_key: key,
  };
  const { id, status, fees, refundableDeposit } = await resultOf(
    invited
      ? database.rpc('apply_from_offer', { form, document_ids: documentIds, ...invited })
      : database.rpc('submit_application', { form, document_ids: documentIds, listing: listingId ?? undefined }),
    submitApplicationResult,
  );

  return status === 'awaiting_payment'
    ? {
        id,
        status,
        totalAmount: totalOf(priceOf({ fees, answers: { refundableDeposit } })) / 100,
        token: paymentToken(id),
      }
    : { id, status, totalAmount: 0, token: null };
}
