import { z } from 'zod';
import { searchedFiltersSchema } from '#lib/domain/analytics/shapes';
import { tenantPath } from '#lib/domain/conversations/conversation';
import { withFacts } from '#lib/domain/mail/composer';
import { confirmPostMail, offersMail } from '#lib/domain/wanted/mails';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { linkFor, tenantPathOf } from '#lib/server/conversations/tenant-links';
import { WANTED } from './schemas';

const confirmation = withFacts(z.object({ postId: z.string() }), async ({ postId }, settings, siteUrl) => {
  const [post] = await resultOf(
    serviceClient()
      .from('wanted_posts')
      .select('tenant_id, brand, search')
      .eq('id', postId)
      .is('posted_at', null)
      .is('withdrawn_at', null),
  );
  const tenant = post && (await linkFor({ id: post.tenant_id }));
  if (!post || !tenant) return null;
  const head = { email: tenant.email, brand: post.brand, link: siteUrl + tenantPath(tenant.token), settings, siteUrl };
  return confirmPostMail(head, searchedFiltersSchema.parse(post.search));
});

const offers = withFacts(z.object({ mailId: z.string() }), async ({ mailId }, settings, siteUrl) => {
  const found = await resultOf(serviceClient().rpc('read_offer_mail', { mail: mailId }), WANTED.offerMail);
  const path = found && (await tenantPathOf(found.email));
  return found && path ? offersMail({ ...found, link: siteUrl + path, settings, siteUrl }, found.posts) : null;
});

export const WANTED_MAILS = { 'confirm-wanted': confirmation, 'wanted-offers': offers };
