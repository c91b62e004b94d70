import { z } from 'zod';
import { LIMITS } from './look-limits';
import { lookSchema } from './look-schema';

const text = (max: number) => z.string().trim().min(1).max(max);
const RETENTION_RANGE = 'must be a whole number of days from 1 to 3650';
const FEE_RANGE = 'must be a whole number from 0 to 10000';
const fee = z.int(FEE_RANGE).min(0, FEE_RANGE).max(10_000, FEE_RANGE);
const webLink = z.url({ protocol: /^https?$/ });

/** A banner links to `url`, a web address or a path on this site. With none, it opens this mail to the leasing desk. */
const banner = z.strictObject({
  title: text(80),
  text: text(200),
  label: text(40),
  url: webLink.or(z.string().regex(/^\/(?![/\\])\S*$/)).optional(),
  subject: text(120).optional(),
  body: text(600).optional(),
});
export type Banner = z.infer<typeof banner>;

export const ORIGINAL_NAMES = { lofts: 'NYC Creative Lofts', offices: 'New York Office Space' };

const SERVICES = [
  'Creative and traditional office listings',
  'Custom comps and hyper-local analytics',
  'Consulting on floor divisions and layout',
  'Landlord marketing support',
  'Real-time trends and tenant demand insights',
  'Referrals to brokers',
];

export const siteSettingsSchema = z.object({
  brand_name: text(LIMITS.name).default(ORIGINAL_NAMES.lofts),
  second_brand_name: text(LIMITS.name).default(ORIGINAL_NAMES.offices),
  brand_look: lookSchema.default({}),
  second_brand_look: lookSchema.default({}),
  contact_phone: text(30).default('(212) 555-0100'),
  leasing_email: z.email().default('leasing@example.com'),
  postal_address: z.string().trim().max(200).default(''),
  instagram_url: webLink.or(z.literal('')).default('https://example.com/instagram'),
  youtube_url: webLink.or(z.literal('')).default('https://example.com/youtube'),
  tiktok_url: webLink.or(z.literal('')).default('https://example.com/tiktok'),
  since_year: z
    .string()
    .trim()
    .regex(/^((1[6-9]|20)\d\d)?$/, 'must be a year, such as 2018, or empty')
    .default('2018'),
  tenant_claim: z.string().trim().max(60).default('Free for tenants'),
  legal_standing: text(400).default(
    '{name} is a marketing and market-intelligence platform, not a licensed real estate brokerage. Leasing is done directly by landlords or licensed brokers.',
  ),
  services: z.string().trim().max(800).default(SERVICES.join('\n')),
  updates_claim: z.string().trim().max(12).default('24/7'),
  coming_feature: z.string().trim().max(40).default('Enhanced AI Analytics'),
  chatbot_enabled: z.boolean().default(true),
  notepad_enabled: z.boolean().default(true),
  buildings_page_enabled: z.boolean().default(true),
  sharing_images_enabled: z.boolean().default(false),
  applications_enabled: z.boolean().default(false),
  payments_enabled: z.boolean().default(false),
  application_fee: fee.default(100),
  application_deposit: fee.default(500),
  criminal_history_enabled: z.boolean().default(false),
  application_retention_days: z.int(RETENTION_RANGE).min(1, RETENTION_RANGE).max(3650, RETENTION_RANGE).default(90),
  promotion_price_7: fee.default(0),
  promotion_price_14: fee.default(0),
  promotion_price_30: fee.default(0),
  promo_banner: banner.or(z.literal(false)).default({
    title: 'Have a building in mind?',
    text: 'Ask what is about to come free there.',
    label: 'Ask about upcoming spaces',
    subject: 'Upcoming spaces',
    body: 'Hello,\n\nI would like to hear about upcoming spaces at this building:\n\nPlease tell me about:\n- Sizes and layouts\n- Lease rates and terms\n- Move-in timeline',
  }),
  second_banner: banner.or(z.literal(false)).default({
    title: 'Own or manage space?',
    text: 'Send the spreadsheet that you already keep, and we will list it.',
    label: 'List your spaces',
    url: '/advertise',
  }),
  sponsor: z
    .strictObject({ name: text(80), message: text(300), url: webLink.optional() })
    .or(z.literal(false))
    .default({
      name: 'New spaces on the way',
      message: 'We are soon going to offer spaces from 500 - 20,000 sf. Stay Tuned!',
    }),
});

export type SiteSettings = z.infer<typeof siteSettingsSchema>;

/** A stored value that is not valid gives way to its default, rather than taking the site down. */
export function withDefaults(stored: Record<string, unknown>): SiteSettings {
  const valid = Object.entries(siteSettingsSchema.shape).filter(
    ([key, schema]) => schema.safeParse(stored[key]).success,
  );
  return siteSettingsSchema.parse(Object.fromEntries(valid.map(([key]) => [key, stored[key]])));
}

/** A banner or the sponsor keeps its text under this key while it is off. */
export const keptKey = (key: string) => `${key}.kept`;

/** The social links start as examples, which a public site does not offer to its visitors. */
export function withoutExampleLinks(settings: SiteSettings): SiteSettings {
  const examples = (['instagram_url', 'youtube_url', 'tiktok_url'] as const).filter((key) =>
    settings[key].startsWith('https://example.com/'),
  );
  return { ...settings, ...Object.fromEntries(examples.map((key) => [key, ''])) };
}
