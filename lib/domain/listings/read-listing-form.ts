import { newYorkDate } from '#lib/domain/calendar';
import { Refusal } from '#lib/domain/refusal';
import { parseDate } from '#lib/domain/sheets/cells/date';
import { cleanText } from '#lib/domain/sheets/cells/text';
import { MAX_IMAGES } from './cells/image-links';
import { LISTING_INPUTS, type ListingInput } from './field-lists';
import { listingData, type ListingData } from './listing-data';
import { listingText, type ListingText } from './listing-text';
import { readTypedSpace } from './typed-space';

/** The inputs that a form sent. Browsers send line breaks as CRLF. */
export function sentText(fields: Record<string, unknown>): Partial<ListingText> {
  return Object.fromEntries(
    LISTING_INPUTS.flatMap((input) => (typeof fields[input] === 'string' ? [[input, cleanText(fields[input])]] : [])),
  );
}

/** What the importer would warn of in a listing as it stands, except its rents, which are held until confirmed. */
export const doubtsAbout = (data: ListingData, now: Date) =>
  readTypedSpace({ ...listingText(data), images: '', floorPlan: '', rent: '', reducedRent: '' }, now, []).doubts;

export function readPinEnd(text: string, now: Date) {
  const date = parseDate(text);
  if (date && date >= newYorkDate(now)) return date;
  throw new Refusal('Choose the pin’s last day: today or later.', { field: 'pinnedUntil' });
}

/** A picture is a sheet's link, or the address on this site of one that was uploaded. */
function readPictures(text: string, field: ListingInput) {
  const urls = [...new Set(text.split('\n').filter(Boolean))];
  if (urls.length > MAX_IMAGES) throw new Refusal(`A listing has at most ${MAX_IMAGES} photos.`, { field });
  return urls.filter((url) => /^(https?:\/|\/photos)\//.test(url));
}

/** The whole listing that a form describes. Only the `checked` inputs can be refused. */
export function readListingForm(text: ListingText, now: Date, checked: ListingInput[]): ListingData {
  const { space } = readTypedSpace({ ...text, images: '', floorPlan: '' }, now, checked);
  return {
    ...listingData(space),
    image_urls: readPictures(text.images, 'images'),
    floor_plan_url: readPictures(text.floorPlan, 'floorPlan')[0] ?? null,
    include_in_comps: text.includeInComps ? text.includeInComps === 'yes' : null,
    pinned_until: text.pinnedUntil && checked.includes('pinnedUntil') ? readPinEnd(text.pinnedUntil, now) : null,
  };
}
