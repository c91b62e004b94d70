import type { ListingToEdit } from '#lib/domain/listings/admin-shapes';
import type { ListingInput, PartName } from '#lib/domain/listings/field-lists';
import { inputsOf, LANDLORD_PARTS, LISTING_PARTS } from '#lib/domain/listings/listing-parts';
import { listingText, NEW_LISTING_TEXT, type ListingText } from '#lib/domain/listings/listing-text';
import { currentData, editOf } from '#lib/domain/listings/managed-listing';
import { outdatedInputs, planEdit } from '#lib/domain/listings/plan-edit';
import { readListingForm } from '#lib/domain/listings/read-listing-form';
import { titleOf } from '#lib/domain/listings/wording';
import type { Proposal } from './shapes';

type Typed = Partial<ListingText>;
type Change = Pick<Proposal, 'typed' | 'replaced' | 'released'>;

const LANDLORD_INPUTS = inputsOf(LANDLORD_PARTS);
const NO_CHANGE: Change = { typed: {}, replaced: {}, released: [] };

const only = (text: Typed, inputs: ListingInput[]): Typed =>
  Object.fromEntries(inputs.flatMap((input) => (input in text ? [[input, text[input]]] : [])));

/** A listing's form as it would be after the change. */
export const proposedText = (
  listing: ListingToEdit | null | undefined,
  { typed, released } = NO_CHANGE,
): ListingText => ({
  ...(listing ? listingText(currentData(listing, released)) : NEW_LISTING_TEXT),
  ...typed,
});

export const readNewSpace = (typed: Typed, now: Date) =>
  readListingForm({ ...NEW_LISTING_TEXT, ...only(typed, LANDLORD_INPUTS) }, now, LANDLORD_INPUTS);

/** A new space as it was understood, so that the desk reviews the very values that it would publish. */
export const newSpace = (sent: Typed, now: Date): Change => ({
  ...NO_CHANGE,
  typed: only(listingText(readNewSpace(sent, now)), LANDLORD_INPUTS),
});

/** One press of Save on top of the `earlier` change that the form showed. Only what differs from the listing is kept. */
export function amend(
  listing: ListingToEdit,
  edit: { typed: Typed; release?: PartName },
  now: Date,
  earlier = NO_CHANGE,
) {
  const sent = only(edit.typed, LANDLORD_INPUTS);
  const retyped = earlier.released.filter((name) => LISTING_PARTS[name].inputs.some((input) => input in sent));
  const released = LANDLORD_PARTS.filter(
    (name) =>
      (name === edit.release || (earlier.released.includes(name) && !retyped.includes(name))) && editOf(listing, name),
  );
  const outdated = [...outdatedInputs(sent, currentData(listing)), ...inputsOf(edit.release ? [edit.release] : [])];
  const standing = LANDLORD_INPUTS.filter(
    (input) => (input in earlier.typed || inputsOf(retyped).includes(input)) && !outdated.includes(input),
  );
  const whole = { ...only(proposedText(listing, earlier), standing), ...sent };
  const { edited, after } = planEdit(listing, { typed: whole, release: released }, now);

  // A move drops the ZIP code unless one is typed, so even the same one must be kept.
  const inputs = inputsOf(
    LANDLORD_PARTS.filter((name) => edited.includes(name) || (name === 'postalCode' && edited.includes('address'))),
  );
  const untouched = inputs.filter((input) => !(input in sent));
  return {
    typed: only(listingText(after), inputs),
    replaced: { ...only(proposedText(listing), inputs), ...only(earlier.replaced, untouched) },
    released,
  };
}

/** The parts that a change would alter, as the listing stands now. */
export function changedParts(listing: ListingToEdit | null | undefined, change: Change) {
  const [before, after] = [listing && proposedText(listing), proposedText(listing, change)];
  return LANDLORD_PARTS.filter(
    (name) =>
      change.released.includes(name) ||
      LISTING_PARTS[name].inputs.some((input) => after[input] !== (before?.[input] ?? '')),
  );
}

/** Whether someone else, or an import, has changed the part since the landlord typed over it. */
export function hasMovedOn(listing: ListingToEdit, { replaced }: Change, name: PartName) {
  const now = proposedText(listing);
  return LISTING_PARTS[name].inputs.some((input) => input in replaced && replaced[input] !== now[input]);
}

export const typedTitle = ({ address = '', unit, floor }: Typed) =>
  titleOf({ address, unit: unit || null, floor: floor || null });

export function proposalTitle({ listing, isNew, typed }: Proposal) {
  if (listing) return titleOf(listing);
  return isNew ? typedTitle(typed) : 'A space that you no longer list';
}

/** Names the change that a form shows. Its draft does not go by `revision`, and so outlives a colleague's change. */
export const revisionOf = ({ id, version }: Proposal) => `${id}:${version}`;

/** The start of a space that is like this one. What sets it apart, and when it is free, are left to be typed. */
export function copyOf(listing: ListingToEdit) {
  const left = inputsOf(['unit', 'status', 'availableDate', 'reducedRent']);
  return only(
    proposedText(listing),
    LANDLORD_INPUTS.filter((input) => !left.includes(input)),
  );
}
