import { randomUUID } from 'node:crypto';
import { SUBMISSIONS_PER_HOUR } from '#lib/domain/artists/artist-form';
import { artistRequestSchema } from '#lib/domain/artists/artist-request';
import { parseInput } from '#lib/domain/parse-input';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { limitPerHour, requestBrand } from '#lib/server/http/visitor';
import { contactColumns, profileColumns } from './artist-row';
import { discardPictures, holdUpload, withNewPictures } from './pictures';

/** Stores a profile for review, with its pictures kept private. Returns its id. */
export async function submitArtist(input: unknown, headers: Headers) {
  const { id = randomUUID(), ...form } = parseInput(artistRequestSchema, input);
  // A robot that filled the hidden field gets the usual answer, so that it learns nothing.
  if (form.website) return id;

  // Counted before the pictures are decoded, which is the costly part.
  await limitPerHour(headers, 'artist', SUBMISSIONS_PER_HOUR);

  await withNewPictures(async (made) => {
    const portfolio = [];
    for (const [index, { caption, upload }] of form.works.entries())
      portfolio.push({ caption, held: await holdUpload(upload, index, made) });
    const isNew = await resultOf(
      serviceClient().rpc('submit_artist', {
        profile: { ...profileColumns(form), id, portfolio },
        contact: { ...contactColumns(form), brand: requestBrand(headers) },
      }),
    );
    if (!isNew) await discardPictures(made);
  });
  return id;
}
