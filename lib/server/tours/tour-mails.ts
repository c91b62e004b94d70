import { z } from 'zod';
import { deskThreadPath, landlordThreadPath, tenantPath, type Side } from '#lib/domain/conversations/conversation';
import { withFacts } from '#lib/domain/mail/composer';
import { keysOf } from '#lib/domain/shapes';
import { HEADLINES, holdMail, tourMail } from '#lib/domain/tours/mails';
import { tourFactsSchema, tourSchema, type Tour } from '#lib/domain/tours/shapes';
import { settings as environment } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { leadLinkPath, linkFor } from '#lib/server/conversations/tenant-links';
import { readLeadTours } from './read-tours';

const jobSchema = z.object({
  news: keysOf(HEADLINES),
  reader: z.enum(['tenant', 'desk', 'landlord']),
  recipient: z.string().nullable(),
  /** Of a tenant who has been deleted. */
  address: z.string().nullable(),
  tour: tourFactsSchema,
});
const nowSchema = z.object({ address: z.string().nullable(), tour: tourSchema.nullable(), isDoomed: z.boolean() });

async function pathOf({ conversationId: id, leadId, tenant }: Tour, reader: Side) {
  if (reader !== 'tenant') return reader === 'desk' ? deskThreadPath({ id, leadId }) : landlordThreadPath({ id });
  const link = await linkFor({ email: tenant.email });
  return link && tenantPath(link.token, id);
}

export const TOUR_MAILS = {
  tour: withFacts(jobSchema, async ({ news, reader, recipient, tour, ...kept }, settings, siteUrl) => {
    const request = { tour_id: tour.id, reader, recipient: recipient ?? undefined };
    const { tour: shown, ...found } = await resultOf(serviceClient().rpc('tour_for_mail', request), nowSchema);
    const address = found.address ?? kept.address;
    // A later change has a mail of its own.
    const isOutdated = news !== 'cancelled' && !(shown?.sequence === tour.sequence && shown.isComing);
    if (isOutdated || (news === 'reminder' && found.isDoomed) || (reader !== 'desk' && !address)) return null;
    const path = shown && (await pathOf(shown, reader));
    const letter = { news, reader, address, tour, shown, url: path && siteUrl + path, sender: environment().MAIL_FROM };
    return tourMail(letter, settings, siteUrl);
  }),
  'tour-hold': withFacts(z.object({ leadId: z.string() }), async ({ leadId }, settings, siteUrl) => {
    const [first, ...others] = (await readLeadTours(leadId)).filter(({ state }) => ['held', 'lapsed'].includes(state));
    const path = await leadLinkPath(leadId);
    if (!first || !path) return null;
    const url = siteUrl + path + (others.length > 0 ? '' : `?c=${first.conversationId}`);
    return holdMail([first, ...others], url, settings);
  }),
};
