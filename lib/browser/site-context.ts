import { createContext, use } from 'react';
import type { Mark } from '#lib/domain/brand/look';
import type { LiveState } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { createStore } from './store';

/** The part of the site's settings that interactive components need. */
export type BrowserSite = Pick<
  SiteSettings,
  'contact_phone' | 'leasing_email' | 'instagram_url' | 'youtube_url' | 'tiktok_url' | 'sponsor' | 'tenant_claim'
> &
  Mark & {
    hours: string;
    hosts: string[];
    standing: string;
    services: string[];
    live: LiveState;
  };

export const SiteContext = createContext<BrowserSite | null>(null);

/** Null when the count cannot be had. */
export const activeUsers = createStore<number | null>(null);

export function useSite() {
  const site = use(SiteContext);
  if (!site) throw new Error('useSite must be used within a <SiteProvider />');
  return site;
}
