import type { AppliedFor } from '#lib/domain/applications/application';
import type { Fees } from '#lib/domain/applications/fees';
import type { Answers } from '#lib/domain/applications/form';
import { floorText } from '#lib/domain/listings/wording';
import { readStored, writeStored } from './storage';
import { createStore } from './store';

export type Draft = {
  /** Null until the applicant has seen the fees. */
  step: number | null;
  /** What they were told then would be charged. */
  firstFees?: Fees;
  answers: Answers;
  problems: Answers & { supportingDocuments?: string };
  documents: File[];
  isTest: boolean;
  leaveEmpty: string;
  isSending: boolean;
  /** Set once the application is stored and waits for its payment. */
  payment: { token: string; url: string | null } | null;
};

/** By listing, or by accepted offer. It outlives the dialog, and the form's own draft outlives a reload. */
const drafts = new Map<string, ReturnType<typeof createStore<Draft>>>();
let carriedOver: Answers = {};

export const draftName = ({ id, invitation }: AppliedFor) => `application:${invitation?.offerId ?? id}`;

export const blankAnswers = ({ address, unit, floor, rent, invitation }: AppliedFor): Answers => ({
  buildingAddress: address,
  suiteNumber: unit ?? (floor ? floorText(floor) : ''),
  quotedRent: rent === null ? '' : String(rent),
  refundableDeposit: 'no',
  ...invitation?.answers,
});

const newDraft = (space: AppliedFor, token: unknown): Draft => ({
  step: null,
  answers: { ...carriedOver, ...blankAnswers(space) },
  problems: {},
  documents: [],
  isTest: false,
  leaveEmpty: '',
  isSending: false,
  payment: typeof token === 'string' ? { token, url: null } : null,
});

const tokenKey = ({ id, invitation }: AppliedFor) => `applied:${invitation?.offerId ?? id}`;

/** What the next application starts with. Identity numbers and the signature are given afresh each time. */
export function carryOver({ ssn, dob, einNumber, signature, yourOffer, ...answers }: Answers) {
  carriedOver = answers;
}

export function draftFor(space: AppliedFor) {
  const store =
    drafts.get(draftName(space)) ?? createStore(newDraft(space, readStored('localStorage', tokenKey(space))));
  drafts.set(draftName(space), store);
  return { ...store, change: (changes: Partial<Draft>) => store.set({ ...store.get(), ...changes }) };
}

/** Empties the form. A stored application's token stays in the browser, so that APPLY leads back to that one. */
export function resetDraft(space: AppliedFor, token: string | null = null) {
  writeStored('localStorage', tokenKey(space), token ?? undefined);
  draftFor(space).set(newDraft(space, token));
}
