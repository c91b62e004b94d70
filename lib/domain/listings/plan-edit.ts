import { splitAddress } from '#lib/domain/places/address';
import { boroughOfPostalCode, findArea, readBorough } from '#lib/domain/places/geography';
import { Refusal } from '#lib/domain/refusal';
import type { ListingToEdit } from './admin-shapes';
import { LISTING_INPUTS, type ListingInput, type PartName } from './field-lists';
import { spaceIdentity } from './identity';
import type { ListingData } from './listing-data';
import { inputsOf, LISTING_PARTS, PART_NAMES } from './listing-parts';
import { listingText, type ListingText } from './listing-text';
import { currentData, editOf } from './managed-listing';
import { readListingForm } from './read-listing-form';

type Listing = Pick<ListingToEdit, 'stated' | 'overrides' | 'pinnedUntil' | 'sheet' | 'isSample'>;
/** `typed` holds only the inputs that the editor changed, so the rest stay as an import has left them meanwhile. */
type Edit = { typed: Partial<ListingText>; release?: PartName | PartName[] };

/** One of these can give the others: '20 Jay St #210, Brooklyn'. */
const PLACE: PartName[] = ['address', 'unit', 'floor', 'neighborhood', 'borough', 'postalCode'];
/** These are true of a building, and stay behind when the space moves to another. */
const OF_BUILDING: PartName[] = ['postalCode', 'position', 'subway', 'ferry'];
const OF_IDENTITY: PartName[] = ['address', 'borough', 'unit', 'floor', 'size'];

const blank = (inputs: ListingInput[]) => Object.fromEntries(inputs.map((input) => [input, '']));
const identityOf = (data: ListingData) => spaceIdentity({ ...data, squareFeet: data.square_feet });
const isSameBuilding = (a: ListingData, b: ListingData) => identityOf(a).buildingKey === identityOf(b).buildingKey;

function isSame(name: PartName, a: Partial<ListingData>, b: ListingData) {
  const [first, second] = [listingText(a), listingText(b)];
  return LISTING_PARTS[name].inputs.every((input) => first[input] === second[input]);
}

/** Inputs that what was typed elsewhere now answers, so that their old values must not win over it. */
export function outdatedInputs(typed: Partial<ListingText>, before: ListingData): ListingInput[] {
  const { premises, localities, postalCode } = splitAddress(typed.address ?? '');
  const borough =
    (postalCode && boroughOfPostalCode(postalCode)) ||
    [typed.borough ?? '', ...localities].map(readBorough).find(Boolean);
  const area = findArea(before.neighborhood ?? '', borough);
  const hasLeftArea =
    localities.some((name) => !readBorough(name) && findArea(name)) || (borough && area && area.borough !== borough);
  return inputsOf([
    ...(premises ? (['unit', 'floor'] as const) : []),
    ...(postalCode ? (['postalCode'] as const) : []),
    ...(hasLeftArea ? (['neighborhood'] as const) : []),
    ...(borough || hasLeftArea || findArea(typed.neighborhood ?? '') ? (['borough'] as const) : []),
  ]);
}

export const nothingToSave = () => new Refusal('There is nothing to save: no value has changed.');

/** The overrides to set and to release for one press of Save, and the parts that this changes. */
export function planEdit(listing: Listing, { typed: sent, release }: Edit, now: Date) {
  const asked = [release ?? []].flat();
  const freed = [...asked];
  if (!isSameBuilding(currentData(listing), currentData(listing, freed)))
    freed.push(...OF_BUILDING.filter((name) => editOf(listing, name)));
  const before = currentData(listing, freed);

  const touched = LISTING_INPUTS.filter((input) => input in sent && !inputsOf(asked).includes(input));
  const typed: Partial<ListingText> = Object.fromEntries(touched.map((input) => [input, sent[input]]));
  const isTouched = (name: PartName) => LISTING_PARTS[name].inputs.some((input) => touched.includes(input));
  const checked = inputsOf(PART_NAMES.filter(isTouched));
  const read = (cleared: ListingInput[]) =>
    readListingForm({ ...listingText(before), ...blank(cleared), ...typed }, now, checked);

  const outdated = outdatedInputs(typed, before);
  const hasMoved = PLACE.some(isTouched) && !isSameBuilding(before, read(outdated));
  const left = hasMoved ? OF_BUILDING.filter((name) => !isTouched(name)) : [];
  const after = read([...outdated, ...inputsOf(left)]);

  const edited = PART_NAMES.filter(
    (name) => isTouched(name) || left.includes(name) || (PLACE.includes(name) && PLACE.some(isTouched)),
  ).filter((name) => !isSame(name, before, after));
  // Typing the sheet's own value hands the field back to it.
  const followsSheet = (name: PartName) =>
    name === 'includeInComps'
      ? after.include_in_comps === null
      : name !== 'pinnedUntil' && listing.sheet !== null && isSame(name, listing.stated, after);
  const kept = edited.filter((name) => !followsSheet(name));
  const released = [...freed, ...edited].filter((name) => !kept.includes(name));

  const changes: Partial<ListingData> = Object.fromEntries(
    kept.flatMap((name) => LISTING_PARTS[name].columns.map((column) => [column, after[column]])),
  );
  const isOverridden = (name: PartName) => kept.includes(name) || (editOf(listing, name) && !released.includes(name));
  const { buildingKey, spaceKey } = identityOf({ ...before, ...changes });
  const prefix = listing.isSample ? 'sample:' : '';
  const keys = {
    ...((isOverridden('address') || isOverridden('borough')) && { building_key: prefix + buildingKey }),
    ...(OF_IDENTITY.some(isOverridden) && { space_key: prefix + spaceKey }),
  };

  return {
    edited,
    freed,
    /** True of the `edited` parts. */
    after,
    changes: { ...changes, ...keys },
    released: [...released.flatMap((name) => LISTING_PARTS[name].columns), 'building_key', 'space_key'],
  };
}
