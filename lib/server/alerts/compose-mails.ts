import { z } from 'zod';
import { stillTrue } from '#lib/domain/alerts/bulletin';
import { bulletinMail, confirmationMail, manageLinkMail, trialMail } from '#lib/domain/alerts/mails';
import { storedFilters } from '#lib/domain/alerts/read-alert';
import { readerSchema, type Reader } from '#lib/domain/alerts/shapes';
import { MANAGE_PAGE, SPACES_IN_A_MAIL, UNSUBSCRIBE_PAGE } from '#lib/domain/alerts/subscription';
import { withFacts } from '#lib/domain/mail/composer';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { listingsSchema } from '#lib/server/listings/listing-row';
import { confirmPath, readerLinks } from './links';
import { findAlert, findSubscriber, previewAlert } from './queries';

const readBulletinResult = z
  .object({
    subscriber: readerSchema,
    isDigest: z.boolean(),
    sections: z.array(
      z.object({
        newCount: z.number(),
        dropCount: z.number(),
        spaces: z.array(z.object({ id: z.string(), previousRent: z.number().nullable() })),
        query: z.string(),
        listings: listingsSchema,
      }),
    ),
  })
  .nullable();

const letterhead = (reader: Reader, settings: SiteSettings, siteUrl: string) => ({
  reader,
  settings,
  siteUrl,
  links: readerLinks(reader.id, siteUrl),
});

const confirmation = withFacts(z.object({ alertId: z.string() }), async ({ alertId }, settings, siteUrl) => {
  const found = await findAlert(alertId);
  if (!found || found.alert.confirmedAt) return null;
  return confirmationMail(letterhead(found.subscriber, settings, siteUrl), found.alert, siteUrl + confirmPath(alertId));
});

const manageLink = withFacts(z.object({ subscriberId: z.string() }), async ({ subscriberId }, ...site) => {
  const subscriber = await findSubscriber(subscriberId);
  return subscriber && manageLinkMail(letterhead(subscriber, ...site));
});

const bulletin = withFacts(z.object({ bulletinId: z.string() }), async ({ bulletinId }, ...site) => {
  const row = await resultOf(serviceClient().rpc('read_bulletin', { bulletin: bulletinId }), readBulletinResult);
  if (!row) return null;
  const sections = row.sections
    .map(({ query, listings, ...planned }) => stillTrue({ ...planned, filters: storedFilters(query) }, listings))
    .filter(({ newCount, dropCount }) => newCount + dropCount > 0);
  if (sections.length === 0) return null;
  return bulletinMail(letterhead(row.subscriber, ...site), { isDigest: row.isDigest, sections });
});

const trial = withFacts(
  z.object({ email: z.string(), query: z.string() }),
  async ({ email, query }, settings, siteUrl) => {
    const filters = storedFilters(query);
    const { total, listings } = await previewAlert(filters, SPACES_IN_A_MAIL);
    const links = { manage: siteUrl + MANAGE_PAGE, unsubscribe: siteUrl + UNSUBSCRIBE_PAGE };
    const items = listings.map((listing) => ({ listing, previousRent: listing.reducedRent && listing.monthlyRent }));
    const dropCount = items.filter(({ previousRent }) => previousRent !== null).length;
    return trialMail(
      { reader: { email, brand: 'lofts' }, settings, siteUrl, links },
      { filters, newCount: total - dropCount, dropCount, items },
    );
  },
);

export const ALERT_TEMPLATES = {
  'confirm-alert': confirmation,
  'alerts-link': manageLink,
  bulletin,
  'trial-alert': trial,
};
