import {
  CHECKOUT_FAILED,
  failureText,
  PAYMENT_SUCCESS_PATH,
  type AppliedFor,
  type CheckoutStart,
  type Submission,
  type Terms,
} from '#lib/domain/applications/application';
import { chargedFees } from '#lib/domain/applications/fees';
import { stepOf } from '#lib/domain/applications/steps';
import { money } from '#lib/domain/ledger/money';
import { isRefusal } from '#lib/domain/refusal';
import { carryOver, draftFor, resetDraft } from './application-draft';
import { refreshTerms } from './application-terms';
import { closeOverlay, overlay } from './overlays';
import { postJson } from './post-json';
import { showToast } from './toasts';
import { uploadFile } from './upload-file';

const FAILURE_TOAST_MS = 8000;

function showFailure(error: unknown, fallback: string) {
  showToast('error', 'Submission Failed', FAILURE_TOAST_MS, failureText(isRefusal(error) ? error.message : fallback));
}

/** The visitor may have closed it, and opened something else, while documents were on their way. */
function closeDialog({ id }: AppliedFor) {
  const open = overlay.get();
  if (open?.name === 'application' && open.space.id === id) closeOverlay();
}

/** Opens Stripe in a new tab. When the browser blocks that, the dialog stays and shows a link. */
export async function startPayment(space: AppliedFor, token: string) {
  const draft = draftFor(space);
  if (draft.get().isSending) return;
  draft.change({ isSending: true });
  try {
    const { url, totalAmount } = await postJson<CheckoutStart>('/api/applications/checkout', { token });
    if (!url) return location.assign(new URL(`${PAYMENT_SUCCESS_PATH}?token=${token}`, location.href));
    showToast('info', 'Redirecting to Payment', undefined, `Total: ${money(totalAmount * 100)}`);
    // With 'noopener', a blocked tab could not be told from an open one.
    const tab = window.open(url, '_blank');
    if (!tab) return draft.change({ payment: { token, url } });
    tab.opener = null;
    closeDialog(space);
  } catch (error) {
    showFailure(error, CHECKOUT_FAILED);
  } finally {
    draft.change({ isSending: false });
  }
}

async function store(space: AppliedFor, terms: Terms, key: string) {
  const { answers, documents, isTest, leaveEmpty } = draftFor(space).get();
  const supportingDocuments = [];
  for (const file of documents) supportingDocuments.push({ ...(await uploadFile(file)), name: file.name });
  const { fee, deposit } = chargedFees(terms);
  const shownFees = { fee: fee / 100, deposit: deposit / 100 };
  const form = { ...answers, supportingDocuments, shownFees, listingId: space.id, isTest, leaveEmpty };
  return postJson<Submission>(space.invitation?.url ?? '/api/applications', form, {
    headers: { 'idempotency-key': key },
  });
}

/** True once it is stored. `key` is the same for every try, so a try after a lost reply is the same application. */
export async function sendApplication(space: AppliedFor, terms: Terms, key: string) {
  const draft = draftFor(space);
  const { isSending, isTest, answers } = draft.get();
  if (isSending) return false;
  draft.change({ isSending: true });
  let token;
  try {
    ({ token } = await store(space, terms, key));
  } catch (error) {
    if (isRefusal(error) && error.field === 'shownFees') {
      showToast('error', error.message, FAILURE_TOAST_MS, 'Nothing was sent or charged. Please check the new amounts.');
      await refreshTerms(space);
    } else {
      showFailure(error, 'Failed to submit application');
    }
    const fault = isRefusal(error) &&
      error.field && { step: stepOf(error.field), problems: { [error.field]: error.message } };
    draft.change({ isSending: false, ...fault });
    return false;
  }

  carryOver(token ? {} : answers);
  resetDraft(space, token);
  space.invitation?.refresh();
  if (token) {
    void startPayment(space, token);
  } else {
    if (terms.admin && (isTest || !terms.takesPayment))
      showToast('info', `${isTest ? 'Test' : 'Admin'} mode: payment is bypassed`);
    showToast('success', isTest ? 'Test Application Submitted' : 'Application Submitted Successfully!');
    closeDialog(space);
  }
  return true;
}
