import type { SiteSettings } from './site-settings';

export const SETTING_SECTIONS = {
  features: 'Features',
  brand: 'Contacts',
  claims: 'Claims',
  banners: 'Banners',
  applications: 'Applications',
  promotions: 'Promotions',
};
export type SettingSection = keyof typeof SETTING_SECTIONS;

export type TextInput = {
  kind: 'text' | 'email' | 'url' | 'paragraph' | 'number';
  label: string;
  help?: string;
  isOptional?: boolean;
};
type Switch = { kind: 'switch'; label: string; help: string };
/** Several inputs that are shown or hidden together. */
type Group<Part extends PropertyKey> = { kind: 'group'; label: string; help: string; parts: Record<Part, TextInput> };
export type SettingField = TextInput | Switch | Group<string>;

type FieldFor<Value> = [Value] extends [boolean]
  ? Switch
  : [Value] extends [string | number]
    ? TextInput
    : Group<keyof Exclude<Value, false>>;

const BANNER_PARTS = {
  title: { kind: 'text', label: 'Headline' },
  text: { kind: 'text', label: 'Text' },
  label: { kind: 'text', label: 'Link text' },
  url: {
    // A browser's URL input would refuse a path.
    kind: 'text',
    label: 'Web address',
    help: 'Or a page of this site, such as /advertise. With none, the link starts a mail to your leasing address.',
    isOptional: true,
  },
  subject: { kind: 'text', label: 'Subject of that mail', isOptional: true },
  body: { kind: 'paragraph', label: 'Text of that mail', isOptional: true },
} as const;

const socialLink = (label: string) => ({ section: 'brand', kind: 'url', label, isOptional: true }) as const;

const promotionPrice = (days: number) =>
  ({
    section: 'promotions',
    kind: 'number',
    label: `Price of a ${days}-day promotion`,
    help: 'In whole dollars, paid by a landlord through Stripe. At 0, this period is not sold.',
  }) as const;

/** A brand's name and look have a page of their own. */
type FormKey = Exclude<keyof SiteSettings, `${string}brand_${'name' | 'look'}`>;

/** How each setting appears in /admin/settings, in order. A setting or a part with no entry is a type error. */
export const SETTING_FIELDS: {
  [Key in FormKey]: FieldFor<SiteSettings[Key]> & { section: SettingSection };
} = {
  chatbot_enabled: {
    section: 'features',
    kind: 'switch',
    label: 'Chatbot',
    help: 'A chat button on every page, which answers questions and searches for spaces.',
  },
  notepad_enabled: {
    section: 'features',
    kind: 'switch',
    label: 'My List',
    help: 'Visitors save spaces to a list, and ask about several at once.',
  },
  buildings_page_enabled: {
    section: 'features',
    kind: 'switch',
    label: 'Building directory',
    help: 'The Buildings page, and a page for each building.',
  },
  sharing_images_enabled: {
    section: 'features',
    kind: 'switch',
    label: 'Pictures in shared links',
    help: 'A link that is pasted into a message or a social post shows the page’s photo, or else your brand’s picture or icon.',
  },
  contact_phone: {
    section: 'brand',
    kind: 'text',
    label: 'Phone number',
    help: 'Shown as you type it. Letters, as in 212-555-LOFT, are dialled as their keys.',
  },
  leasing_email: {
    section: 'brand',
    kind: 'email',
    label: 'Leasing e-mail address',
    help: 'Shown to visitors. New leads are sent here.',
  },
  postal_address: {
    section: 'brand',
    kind: 'text',
    label: 'Postal address',
    help: 'The law requires it at the foot of alerts and digests. On a public site they wait until it is filled in.',
    isOptional: true,
  },
  instagram_url: socialLink('Instagram page'),
  youtube_url: socialLink('YouTube channel'),
  tiktok_url: socialLink('TikTok page'),
  since_year: {
    section: 'claims',
    kind: 'text',
    label: 'In business since',
    help: 'The home and About pages say that you have helped landlords and tenants since this year.',
    isOptional: true,
  },
  tenant_claim: {
    section: 'claims',
    kind: 'text',
    label: 'What tenants pay you',
    help: 'On the home and About pages, on listings, under forms, in the chatbot and in search engines.',
    isOptional: true,
  },
  legal_standing: {
    section: 'claims',
    kind: 'paragraph',
    label: 'What the business is, and is not',
    help: 'At the foot of pages and mail, in the terms, the chatbot and letters of intent. {name} becomes the site’s name.',
  },
  services: {
    section: 'claims',
    kind: 'paragraph',
    label: 'Services',
    help: 'One on each line. On the About page, in the contact window and in the chatbot.',
    isOptional: true,
  },
  updates_claim: {
    section: 'claims',
    kind: 'text',
    label: 'Live updates',
    help: 'How often listings are brought up to date, among the home page’s figures.',
    isOptional: true,
  },
  coming_feature: {
    section: 'claims',
    kind: 'text',
    label: 'Coming soon',
    help: 'A feature that the home page announces.',
    isOptional: true,
  },
  promotion_price_7: promotionPrice(7),
  promotion_price_14: promotionPrice(14),
  promotion_price_30: promotionPrice(30),
  promo_banner: {
    section: 'banners',
    kind: 'group',
    label: 'First banner',
    help: 'On the home page, above the listings.',
    parts: BANNER_PARTS,
  },
  second_banner: {
    section: 'banners',
    kind: 'group',
    label: 'Second banner',
    help: 'On the home page, after the featured spaces.',
    parts: BANNER_PARTS,
  },
  sponsor: {
    section: 'banners',
    kind: 'group',
    label: 'Sponsor',
    help: 'A strip marked Sponsored on the home page, whose link opens the message.',
    parts: {
      name: { kind: 'text', label: 'Name' },
      url: { kind: 'url', label: 'Web address', isOptional: true },
      message: { kind: 'paragraph', label: 'Message' },
    },
  },
  applications_enabled: {
    section: 'applications',
    kind: 'switch',
    label: 'Take applications',
    help: 'Visitors see APPLY on listings. While this is off, only admins do. A tenant whose offer is accepted can always apply.',
  },
  payments_enabled: {
    section: 'applications',
    kind: 'switch',
    label: 'Charge the application fee',
    help: 'Applicants pay through Stripe, whose keys must first be entered under Launch.',
  },
  application_fee: {
    section: 'applications',
    kind: 'number',
    label: 'Application fee in dollars',
    help: '0 for none. Applications that were sent keep their amounts. New York limits such fees for homes, so ask a lawyer if any space is live/work.',
  },
  application_deposit: {
    section: 'applications',
    kind: 'number',
    label: 'Refundable deposit in dollars',
    help: 'An applicant may add it to the fee. With 0 it is not offered.',
  },
  criminal_history_enabled: {
    section: 'applications',
    kind: 'switch',
    label: 'Ask about criminal history',
    help: 'New York City limits this question for housing. Ask a lawyer before you turn it on.',
  },
  application_retention_days: {
    section: 'applications',
    kind: 'number',
    label: 'Days to keep private details',
    help: 'After this, an application’s identity numbers and documents are erased, and so are the messages and files of a conversation that has been quiet this long, and a wanted post that ended this long ago. A lower number also erases older ones, for good.',
  },
};

export const fieldsOf = (section: SettingSection) =>
  (Object.keys(SETTING_FIELDS) as FormKey[])
    .filter((key) => SETTING_FIELDS[key].section === section)
    .map((key) => ({ key, field: SETTING_FIELDS[key] as SettingField }));

export const isSettingSection = (name: unknown): name is SettingSection =>
  typeof name === 'string' && Object.hasOwn(SETTING_SECTIONS, name);
