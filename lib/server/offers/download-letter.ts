import { z } from 'zod';
import { letterOf } from '#lib/domain/offers/letter';
import { offerSchema } from '#lib/domain/offers/shapes';
import { Refusal } from '#lib/domain/refusal';
import { standingOf } from '#lib/domain/site/claims';
import { letterPdf } from '#lib/gateways/pdf/letter-pdf';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { letterheadOf } from '#lib/server/brand/letterhead';
import type { Party } from '#lib/server/conversations/party';
import { readSiteSettings } from '#lib/server/site/site-settings';

const letterResult = z.object({ brand: z.string(), offer: offerSchema }).nullable();

/** There is a letter for as long as its offer stands accepted or signed. */
export async function downloadLetter({ side: reader, id: reader_id }: Party, offer_id: string) {
  const found = z.guid().safeParse(offer_id).success
    ? await resultOf(serviceClient().rpc('letter_for', { offer_id, reader, reader_id }), letterResult)
    : null;
  const site = await readSiteSettings();
  const letterhead = found && (await letterheadOf(found.brand, site));
  const letter = letterhead && letterOf(found.offer, letterhead.name, standingOf(letterhead.name, site));
  if (!letter) throw new Refusal('There is no such letter.', { status: 404 });
  return new Response(new Uint8Array(await letterPdf(letter, letterhead)), {
    headers: {
      'content-type': 'application/pdf',
      'content-disposition': 'attachment; filename="letter-of-intent.pdf"',
    },
  });
}
