import type { Look } from './look-schema';
import type { Catalogue } from './shapes';
import type { SiteSettings } from './site-settings';

export const BRANDS = ['lofts', 'offices'] as const;
export type Brand = (typeof BRANDS)[number];

/** Hosts are given with or without a port. */
export function brandOfHost(host: string, secondBrandHosts: string[]): Brand {
  const name = host.toLowerCase();
  return secondBrandHosts.includes(name) || secondBrandHosts.includes(name.replace(/:\d+$/, '')) ? 'offices' : 'lofts';
}

export const brandName = (brand: string, settings: SiteSettings) =>
  brand === 'offices' ? settings.second_brand_name : settings.brand_name;

export const lookOf = (brand: string, settings: SiteSettings) =>
  brand === 'offices' ? settings.second_brand_look : settings.brand_look;

/** What every page knows. `url` is the first host, which canonical links name. */
export type Site = {
  name: string;
  look: Look;
  url: string;
  hosts: string[];
  isOffline: boolean;
  today: string;
  settings: SiteSettings;
  catalogue: Catalogue;
};

/** What open pages follow without a reload. */
export type LiveState = { buildingCount: number } & Pick<
  SiteSettings,
  'chatbot_enabled' | 'notepad_enabled' | 'buildings_page_enabled' | 'applications_enabled'
>;

export function liveState(settings: SiteSettings, buildingCount: number): LiveState {
  const { chatbot_enabled, notepad_enabled, buildings_page_enabled, applications_enabled } = settings;
  return { chatbot_enabled, notepad_enabled, buildings_page_enabled, applications_enabled, buildingCount };
}
