import { LOGO_WIDTH, markName, type ICON_WIDTHS } from '#lib/domain/photos/sizes';
import type { Look } from '#lib/domain/site/look-schema';
import { lookOf } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { shadesOf, type Theme } from './accent';
import { hoursText } from './hours';

export const supportHours = (brand: string, settings: SiteSettings) => hoursText(lookOf(brand, settings).hours);

export const DEFAULT_HERO = {
  headline: 'Find your office or creative loft in',
  ending: 'New York.',
  intro: 'Studios, lofts and offices in Brooklyn, Queens and Manhattan.',
};

/** With no icon of its own, a brand has the site's window, in its accent. Every address changes with its picture. */
export function iconUrl({ icon, accent }: Look, width: (typeof ICON_WIDTHS)[number]) {
  if (icon) return `/photos/${markName(icon.file, width)}`;
  return accent ? `/photos/icon-${shadesOf(accent).light.slice(1)}.svg` : '/icon.svg';
}

export const logoUrl = ({ logo }: Look) => logo && `/photos/${markName(logo.file, LOGO_WIDTH)}`;

/** What stands for a brand at the head of a page. */
export type Mark = {
  name: string;
  icon: string;
  logo?: { src: string; width: number; height: number; ground?: Theme };
};

export function markOf({ name, look }: { name: string; look: Look }): Mark {
  const mark = { name, icon: iconUrl(look, 64) };
  if (!look.logo) return mark;
  const { width, height, ground } = look.logo;
  return { ...mark, logo: { src: logoUrl(look)!, width, height, ground } };
}

/** The head of a mail or a PDF, on white. A logo has the name in it, and an icon goes beside the name. */
export type Letterhead = {
  name: string;
  accent: string;
  picture?: { png: Buffer; width: number; height: number; isLogo: boolean; backdrop?: string };
};
