import { Moment } from '#components/admin/moment';
import { plural } from '#lib/domain/format';
import type { ListingToEdit } from '#lib/domain/listings/admin-shapes';
import type { PartName } from '#lib/domain/listings/field-lists';
import { LISTING_PARTS } from '#lib/domain/listings/listing-parts';
import { listingText } from '#lib/domain/listings/listing-text';
import { editOf } from '#lib/domain/listings/managed-listing';
import { CONTROLS } from './form-layout';

function sheetValue({ stated }: ListingToEdit, name: PartName) {
  if (name === 'images') return plural(stated.image_urls?.length ?? 0, 'photo');
  const text = listingText(stated);
  const values = LISTING_PARTS[name].inputs.map(
    (input) => CONTROLS[input].choices?.[text[input] || '-'] ?? text[input],
  );
  return values.filter(Boolean).join(', ') || 'nothing';
}

/** A sheet's link can be had again, but an upload cannot. */
const QUESTIONS: Partial<Record<PartName, string>> = {
  images: 'Use the sheet’s photos instead? Photos that were uploaded here will be removed.',
  floorPlan: 'Use the sheet’s floor plan instead? One that was uploaded here will be removed.',
};

/** Under a field whose edit stands in for the sheet: what the sheet says, and the way back to it. */
export function OverrideNote({ listing, name }: { listing: ListingToEdit; name: PartName }) {
  const edit = editOf(listing, name);
  return (
    <div id={`edited-${name}`} className="mt-1.5 scroll-mt-32 border-l-2 border-brick pl-2.5 text-sm">
      <p className="line-clamp-4 wrap-anywhere">
        <span className="text-muted">The sheet says</span> {sheetValue(listing, name)}
      </p>
      {edit && (
        <p className="text-xs wrap-anywhere text-muted">
          Edited <Moment at={edit.at} /> {edit.by && `by ${edit.by}`}
        </p>
      )}
      <button name="release" value={name} data-confirm={QUESTIONS[name]} className="link py-1 text-left font-semibold">
        Use the sheet’s {LISTING_PARTS[name].label}
      </button>
    </div>
  );
}
