import { newYorkDate } from '#lib/domain/calendar';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { postSchema } from '#lib/domain/wanted/forms';
import { readPostedSearch, whyNotPostable } from '#lib/domain/wanted/posted-search';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { inboxKeyOf, limitsFor } from '#lib/server/alerts/request-alert';
import { requestBrand, visitorKey } from '#lib/server/http/visitor';
import { postRow } from './post-row';

/** Stores a post that no landlord sees yet, and asks its address to confirm it. */
export async function requestPost(input: unknown, headers: Headers) {
  const { email, search, note, website } = parseInput(postSchema, input);
  const { filters, problems } = readPostedSearch(new URLSearchParams(search), newYorkDate(new Date()));
  const problem = problems[0] ? `This search cannot be read: ${problems[0].message}.` : whyNotPostable(filters);
  if (problem) throw new Refusal(problem);
  // A robot that filled the hidden field gets the usual answer, so that it learns nothing.
  if (website) return;
  const wanted = {
    ...postRow(filters),
    note: note || null,
    inbox_key: inboxKeyOf(email),
    brand: requestBrand(headers),
  };
  await resultOf(
    serviceClient().rpc('request_wanted_post', {
      address: email,
      wanted,
      visitor: visitorKey(headers),
      limits: limitsFor(headers),
    }),
  );
}
