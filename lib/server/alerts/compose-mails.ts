import { stillTrue, type PlannedSection } from '#lib/domain/alerts/bulletin';
import { bulletinMail, confirmationMail, manageLinkMail, trialMail } from '#lib/domain/alerts/mails';
import { storedFilters } from '#lib/domain/alerts/read-alert';
import { MANAGE_PAGE, SPACES_IN_A_MAIL, UNSUBSCRIBE_PAGE, type Reader } from '#lib/domain/alerts/subscription';
import type { Composer } from '#lib/domain/mail/composer';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { toListing, type ListingRow } from '#lib/server/listings/listing-row';
import { confirmPath, readerLinks } from './links';
import { findAlert, findSubscriber, previewAlert } from './queries';

/** What read_bulletin gives. */
type BulletinRow = {
  subscriber: Reader;
  isDigest: boolean;
  sections: (Omit<PlannedSection, 'filters'> & { query: string; listings: ListingRow[] })[];
};

const letterhead = (reader: Reader, settings: SiteSettings, siteUrl: string) => ({
  reader,
  settings,
  siteUrl,
  links: readerLinks(reader.id, siteUrl),
});

const confirmation: Composer<{ alertId: string }> = async ({ alertId }, settings, siteUrl) => {
  const found = await findAlert(alertId);
  if (!found || found.alert.confirmedAt) return null;
  return confirmationMail(letterhead(found.subscriber, settings, siteUrl), found.alert, siteUrl + confirmPath(alertId));
};

const manageLink: Composer<{ subscriberId: string }> = async ({ subscriberId }, ...site) => {
  const subscriber = await findSubscriber(subscriberId);
  return subscriber && manageLinkMail(letterhead(subscriber, ...site));
};

const bulletin: Composer<{ bulletinId: string }> = async ({ bulletinId }, ...site) => {
  const row = (await resultOf(serviceClient().rpc('read_bulletin', { bulletin: bulletinId }))) as BulletinRow | null;
  if (!row) return null;
  const sections = row.sections
    .map(({ query, listings, ...planned }) =>
      stillTrue({ ...planned, filters: storedFilters(query) }, listings.map(toListing)),
    )
    .filter(({ newCount, dropCount }) => newCount + dropCount > 0);
  if (sections.length === 0) return null;
  return bulletinMail(letterhead(row.subscriber, ...site), { isDigest: row.isDigest, sections });
};

const trial: Composer<{ email: string; query: string }> = async ({ email, query }, settings, siteUrl) => {
  const filters = storedFilters(query);
  const { total, listings } = await previewAlert(filters, SPACES_IN_A_MAIL);
  const links = { manage: siteUrl + MANAGE_PAGE, unsubscribe: siteUrl + UNSUBSCRIBE_PAGE };
  const items = listings.map((listing) => ({ listing, previousRent: listing.reducedRent && listing.monthlyRent }));
  const dropCount = items.filter(({ previousRent }) => previousRent !== null).length;
  return trialMail(
    { reader: { email, brand: 'lofts' }, settings, siteUrl, links },
    { filters, newCount: total - dropCount, dropCount, items },
  );
};

export const ALERT_TEMPLATES = {
  'confirm-alert': confirmation,
  'alerts-link': manageLink,
  bulletin,
  'trial-alert': trial,
};
