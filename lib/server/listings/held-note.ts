import { isMember, type Actor } from '#lib/server/landlords/current-member';
import { findListingToEdit } from './admin-queries';

/** A sentence to follow the news of a save, when the rent that was saved is held back. */
export async function heldNote(actor: Actor, id: string) {
  if (!(await findListingToEdit(actor, id))?.heldRents) return '';
  return ` The rent looks mistyped, and is not shown until ${isMember(actor) ? 'the leasing desk confirms' : 'you confirm'} it.`;
}
