import { brandName } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';

/** The paragraphs of a mail, less those that do not apply. */
export const blocks = (...parts: (string | null | false)[]) => parts.filter(Boolean).join('\n\n');

export const leasingDesk = (brand: string, settings: SiteSettings) => ({
  name: brandName(brand, settings),
  address: settings.leasing_email,
  brand,
});
