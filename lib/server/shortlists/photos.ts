import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { spaceSchema } from '#lib/domain/shortlists/forms';
import { MAX_PHOTOS } from '#lib/domain/shortlists/limits';
import { PHOTO_SIZES } from '#lib/domain/shortlists/pages';
import { inReader } from '#lib/gateways/reader/in-reader';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { takeUploadedPhoto } from '#lib/server/photos/add-uploaded-photo';
import { requirePerson, requireReader } from './access';

const UNCLAIMED_MS = 3_600_000;
const SWEPT_AT_ONCE = 50;
const WIDTHS: number[] = Object.values(PHOTO_SIZES).toSorted((a, b) => b - a);

const pathOf = (id: string, width: number) => `shortlists/${id}-${width}.webp`;
/** The largest first. */
export const copiesOf = (id: string) => WIDTHS.map((width) => pathOf(id, width));
const photos = () => serviceClient().from('shortlist_photos');

/** Only resized copies are kept. They are bare pixels, with no record of where the photo was taken. */
export async function addPhoto(token: string, input: unknown) {
  const { list, personId: person } = await requirePerson(token);
  const { spaceId: space } = parseInput(spaceSchema, input);
  const copies = await inReader('resizePhoto', { bytes: await takeUploadedPhoto(input) });
  const photo = randomUUID();
  await resultOf(photos().insert({ id: photo }));
  for (const { nominalWidth, bytes } of copies)
    if (WIDTHS.includes(nominalWidth)) await privateBucket.put(pathOf(photo, nominalWidth), bytes, 'image/webp');
  await resultOf(serviceClient().rpc('add_shortlist_photo', { list, space, person, photo, most: MAX_PHOTOS }));
  return photo;
}

export async function readPhoto(token: string, id: string, size: string | null) {
  const { list } = await requireReader(token);
  const [row] = z.guid().safeParse(id).success ? await resultOf(photos().select('id, space_id').eq('id', id)) : [];
  const spaces = serviceClient().from('shortlist_spaces').select('id');
  const [space] = row?.space_id ? await resultOf(spaces.match({ id: row.space_id, shortlist_id: list })) : [];
  const file =
    row && space && (await privateBucket.get(pathOf(row.id, PHOTO_SIZES[size === 'small' ? size : 'large'])));
  if (!file) throw new Refusal('There is no such photo.', { status: 404 });
  return file;
}

/** Those that were deleted, or whose list was, or that never joined one. Files go before their rows. */
export async function deleteLoosePhotos(now: Date) {
  const before = new Date(now.getTime() - UNCLAIMED_MS).toISOString();
  const loose = await resultOf(
    photos().select('id').is('space_id', null).lt('created_at', before).limit(SWEPT_AT_ONCE),
  );
  if (loose.length === 0) return;
  const ids = loose.map(({ id }) => id);
  await privateBucket.remove(ids.flatMap(copiesOf));
  await resultOf(photos().delete().in('id', ids));
}
