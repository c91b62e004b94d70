import { z } from 'zod';
import { deskThreadPath, landlordThreadPath, MESSAGES_PAGE, tenantPath } from '#lib/domain/conversations/conversation';
import { MAILED_CONVERSATIONS, newMessages, overdueTenants, tenantLink } from '#lib/domain/conversations/mails';
import { conversationPageSchema, threadSchema, type Thread } from '#lib/domain/conversations/shapes';
import { LEADS_PAGE } from '#lib/domain/inquiries/lead';
import { withFacts } from '#lib/domain/mail/composer';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { linkFor } from './tenant-links';

const newsFacts = z.object({
  reader: z.enum(['tenant', 'desk', 'landlord']),
  recipient: z.string().nullable(),
  eventIds: z.array(z.string()),
});
const newsResult = z
  .object({ address: z.string().nullable(), total: z.number(), threads: z.array(threadSchema) })
  .nullable();

async function pathsFor({ reader, recipient }: z.infer<typeof newsFacts>) {
  if (reader === 'desk') return (thread?: Thread) => (thread ? deskThreadPath(thread) : LEADS_PAGE);
  if (reader === 'landlord') return (thread?: Thread) => (thread ? landlordThreadPath(thread) : MESSAGES_PAGE);
  const link = recipient && (await linkFor({ id: recipient }));
  return link ? (thread?: Thread) => tenantPath(link.token, thread?.id) : null;
}

/** Each asks again what its recipient may read, so mail that waited says nothing that has since been taken from them. */
export const CONVERSATION_MAILS = {
  'new-messages': withFacts(newsFacts, async (facts, settings, siteUrl) => {
    const { reader, recipient, eventIds } = facts;
    const request = { reader, recipient: recipient ?? undefined, event_ids: eventIds, take: MAILED_CONVERSATIONS };
    const news = await resultOf(serviceClient().rpc('news_for', request), newsResult);
    const [first, ...others] = news?.threads ?? [];
    const pathOf = await pathsFor(facts);
    if (!news || !first || !pathOf) return null;
    const urlOf = (thread?: Thread) => siteUrl + pathOf(thread);
    return newMessages({ ...news, reader, threads: [first, ...others], urlOf }, settings);
  }),
  'overdue-tenants': withFacts(z.object({ ids: z.array(z.string()) }), async ({ ids }, ...site) => {
    const late = serviceClient().rpc('overdue_conversations', { ids, take: MAILED_CONVERSATIONS });
    const { conversations, total } = await resultOf(late, conversationPageSchema);
    const [first, ...others] = conversations;
    return first ? overdueTenants([first, ...others], total, ...site) : null;
  }),
  'tenant-link': withFacts(
    z.object({ tenantId: z.string(), brand: z.string() }),
    async ({ tenantId, brand }, settings, siteUrl) => {
      const link = await linkFor({ id: tenantId });
      return link && tenantLink(link.email, siteUrl + tenantPath(link.token), brand, settings);
    },
  ),
};
