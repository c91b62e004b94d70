import { REPORTS_PER_HOUR, reportSchema } from '#lib/domain/confirmations/report';
import { parseInput } from '#lib/domain/parse-input';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { allowance, requestBrand, visitorKey } from '#lib/server/http/visitor';

/** Tells the operator. The listing stays as it is, or anyone could take a rival's space off the site. */
export async function reportListing(input: unknown, headers: Headers) {
  const { listingId, note, visitId, website } = parseInput(reportSchema, input);
  if (website) return;
  await resultOf(
    serviceClient().rpc('report_listing', {
      listing: listingId,
      said: note || undefined,
      visit: visitId ?? undefined,
      brand: requestBrand(headers),
      visitor: visitorKey(headers),
      hourly_limit: allowance(headers, REPORTS_PER_HOUR),
    }),
  );
}
