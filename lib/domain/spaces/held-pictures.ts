import type { ListingText } from '#lib/domain/listings/listing-text';
import type { Photo } from '#lib/domain/photos/shapes';
import { photoUrl } from '#lib/domain/photos/sizes';

const HELD = /\/photos\/held\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/g;

/** What a form names a private picture by. Nothing is served at this address. */
export const heldUrl = (name: string) => `/photos/held/${name}`;

const heldNamesIn = (text: string) => [...text.matchAll(HELD)].map(([, name = '']) => name);

export const heldNamesOf = ({ images = '', floorPlan = '' }: Partial<ListingText>) => [
  ...new Set(heldNamesIn(`${images}\n${floorPlan}`)),
];

/** Where a picture can be seen, if anywhere yet. `heldPath` is the handler that gives the viewer private ones. */
export function thumbnailOf({ url, photo }: { url: string; photo?: Photo | null }, heldPath: string) {
  const [name] = heldNamesIn(url);
  return photo ? photoUrl(photo, 480) : name && `${heldPath}/${name}`;
}

/** The text with each private picture's public address in its place. */
export function withPublicUrls(typed: Partial<ListingText>, urls: Map<string, string>): Partial<ListingText> {
  const swapped = (text: string) => text.replace(HELD, (_, name: string) => urls.get(name) ?? '');
  const { images, floorPlan } = typed;
  return { ...typed, ...(images && { images: swapped(images) }), ...(floorPlan && { floorPlan: swapped(floorPlan) }) };
}
