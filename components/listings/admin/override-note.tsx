import { Moment } from '#components/admin/moment';
import type { ListingToEdit } from '#lib/domain/listings/admin-shapes';
import type { PartName } from '#lib/domain/listings/field-lists';
import { LISTING_PARTS } from '#lib/domain/listings/listing-parts';
import { listingText } from '#lib/domain/listings/listing-text';
import { editOf } from '#lib/domain/listings/managed-listing';
import { partText } from './form-layout';

/** A sheet's link can be had again, but an upload cannot. */
const QUESTIONS: Partial<Record<PartName, string>> = {
  images: 'Use the sheet’s photos instead? Photos that were uploaded here will be removed.',
  floorPlan: 'Use the sheet’s floor plan instead? One that was uploaded here will be removed.',
};

type Props = { listing: ListingToEdit; name: PartName };

/** Who last set a part, since the desk and a landlord's members can each replace what another typed. */
export function EditedBy({ listing, name }: Props) {
  const edit = editOf(listing, name);
  if (!edit) return null;
  const editor = edit.byLandlord ? (edit.by ? `${edit.by} (landlord)` : 'a landlord') : edit.by;
  return (
    <p className="mt-0.5 text-xs wrap-anywhere text-muted">
      Edited <Moment at={edit.at} /> {editor && `by ${editor}`}
    </p>
  );
}

/** Under a field whose edit stands in for the sheet: what the sheet says, and the way back to it. */
export function OverrideNote({ listing, name }: Props) {
  return (
    <div id={`edited-${name}`} className="mt-1.5 scroll-mt-32 border-l-2 border-brick pl-2.5 text-sm">
      <p className="line-clamp-4 wrap-anywhere">
        <span className="text-muted">The sheet says</span> {partText(listingText(listing.stated), name)}
      </p>
      <EditedBy {...{ listing, name }} />
      <button name="release" value={name} data-confirm={QUESTIONS[name]} className="link py-1 text-left font-semibold">
        Use the sheet’s {LISTING_PARTS[name].label}
      </button>
    </div>
  );
}
