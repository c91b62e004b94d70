import type { ReactNode } from 'react';
import { Dock } from '#components/site/dock';
import { Footer } from '#components/site/footer';
import { Header } from '#components/site/header';
import { Overlays } from '#components/site/overlays';
import { SampleNotice } from '#components/site/sample-notice';
import { SiteProvider } from '#components/site/site-provider';
import { hoursText } from '#lib/domain/brand/hours';
import { markOf } from '#lib/domain/brand/look';
import { servicesOf, standingOf } from '#lib/domain/site/claims';
import { liveState } from '#lib/domain/site/site';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../page-props';

// No page is made by the build, which has no database. Each is cached on its first request.
export const generateStaticParams = () => [];

/** It reads no cookies, so that the pages inside it can be cached. */
export default async function PublicLayout({ params, children }: BrandProps & { children: ReactNode }) {
  const site = await getSite((await params).brand);
  const { name, hosts, settings, catalogue } = site;
  const { contact_phone, leasing_email, instagram_url, youtube_url, tiktok_url, sponsor } = settings;
  const claims = {
    tenant_claim: settings.tenant_claim,
    standing: standingOf(name, settings),
    services: servicesOf(settings),
  };
  const live = liveState(settings, catalogue.buildingCount);

  return (
    <SiteProvider
      site={{
        ...markOf(site),
        hours: hoursText(site.look.hours),
        hosts,
        live,
        contact_phone,
        leasing_email,
        instagram_url,
        youtube_url,
        tiktok_url,
        sponsor,
        ...claims,
      }}
    >
      <a href="#content" className="button button-ink fixed top-2 left-2 z-50 not-focus:sr-only">
        Skip to content
      </a>
      <Header listingCount={catalogue.listingCount} />
      {catalogue.isSample && <SampleNotice />}
      <main id="content" className="flex-1">
        {children}
      </main>
      <Footer />
      <Dock />
      <Overlays />
    </SiteProvider>
  );
}
