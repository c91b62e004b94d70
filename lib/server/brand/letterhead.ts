import { shadesOf, THEMES } from '#lib/domain/brand/accent';
import type { Letterhead } from '#lib/domain/brand/look';
import { brandedHtml } from '#lib/domain/mail/branded-html';
import type { Mail } from '#lib/domain/mail/mail';
import { LOGO_WIDTH, markName } from '#lib/domain/photos/sizes';
import { brandName, BRANDS, lookOf } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { settings as environment } from '#lib/gateways/settings';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';

export async function letterheadOf(brand: string, settings: SiteSettings): Promise<Letterhead> {
  const { accent, logo, icon } = lookOf(brand, settings);
  const head = { name: brandName(brand, settings), accent: shadesOf(accent).light };
  const shown = logo ?? icon;
  const stored = shown && (await photoBucket.get(markName(shown.file, logo ? LOGO_WIDTH : 180)));
  if (!shown || !stored) return head;
  const { width, height, ground } = shown;
  const png = Buffer.from(await stored.arrayBuffer());
  const backdrop = ground === 'dark' ? THEMES.dark.paper : undefined;
  return { ...head, picture: { png, width, height, isLogo: Boolean(logo), backdrop } };
}

/** Mail stays plain until its brand has a colour or a picture. The picture travels in it, so opening it tells nobody. */
export async function withLetterhead(mail: Mail, settings: SiteSettings): Promise<Mail> {
  const { brand = BRANDS[0] } = mail.from;
  const { accent, logo, icon } = lookOf(brand, settings);
  if (!(accent ?? logo ?? icon)) return mail;
  const { SITE_URL, SECOND_BRAND_HOSTS } = environment();
  const letterhead = await letterheadOf(brand, settings);
  const html = brandedHtml(mail.text, letterhead, [new URL(SITE_URL).host, ...SECOND_BRAND_HOSTS]);
  return { ...mail, html, letterheadPng: letterhead.picture?.png };
}
