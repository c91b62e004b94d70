import { readTypedSpace } from '#lib/domain/listings/typed-space';
import { titleOf } from '#lib/domain/listings/wording';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import type { Landlord, SubmittedSpace } from './form';
import { contactFields } from './submission';

/** Reads a space as approval will, so that a value that cannot be read is refused while it can still be mended. */
export function readSpace(space: SubmittedSpace, landlord: Landlord, now: Date) {
  try {
    const read = readTypedSpace({ ...space, ...contactFields(landlord) }, now);
    return { title: titleOf(read.space), ...read };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // The form calls contactPhone 'phone'.
    throw new Refusal(error.message, {
      field: error.field?.replace(/^contact(.*)/, (_, name: string) => name.toLowerCase()),
    });
  }
}
