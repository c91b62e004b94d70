import { setTimeout as sleep } from 'node:timers/promises';
import { alternativeImageUrls } from '#lib/domain/listings/cells/image-links';
import { MAX_PHOTO_BYTES } from '#lib/domain/photos/sizes';
import { Refusal } from '#lib/domain/refusal';
import { fetchPublic } from '#lib/gateways/public-fetch';
import { fetchPolicy } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { storePhoto } from './store-photo';

const FETCH_BUDGET_MS = 18_000;
const NEXT_FORM_DELAY_MS = 500;

async function fetchPhoto(urls: string[], timeoutMs: number): ReturnType<typeof storePhoto> {
  const [url = '', ...others] = urls;
  try {
    const reply = await fetchPublic(url, {
      policy: fetchPolicy(),
      maxBytes: MAX_PHOTO_BYTES,
      timeoutMs,
      accept: 'image/*',
    });
    if (reply.url.endsWith('imgur.com/removed.png')) throw new Refusal('The image was removed from Imgur.');
    return await storePhoto(reply.bytes);
  } catch (error) {
    if (others.length === 0) throw error;
    await sleep(NEXT_FORM_DELAY_MS);
    return fetchPhoto(others, timeoutMs);
  }
}

/** Copies a linked photo into storage and shows it on every listing that names it. */
export async function copyPhoto(url: string) {
  const forms = alternativeImageUrls(url);
  const { file, width, height } = await fetchPhoto(forms, Math.floor(FETCH_BUDGET_MS / forms.length));
  await resultOf(
    serviceClient().rpc('record_photo', { url, stored_file: file, stored_width: width, stored_height: height }),
  );
}
