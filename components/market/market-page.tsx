import type { ReactNode } from 'react';
import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Link } from '#components/ui/link';
import { downloadPath } from '#lib/domain/market/downloads';
import { MARKET_PAGES, type MarketPath } from '#lib/domain/market/pages';
import { ANALYTICS } from '#lib/domain/site/navigation';
import type { Site } from '#lib/domain/site/site';
import { dataset } from '#lib/seo/dataset';

const TABS = [...ANALYTICS, { label: 'Data and Method', href: '/data' }];

export function MarketPage({ site, path, children }: { site: Site; path: MarketPath; children: ReactNode }) {
  const { heading, title, description, variables, downloads } = MARKET_PAGES[path];
  const trail = path === '/data' ? [] : [{ name: 'Data', path: '/data' }];
  return (
    <div className="page">
      <JsonLd
        data={dataset(site, { name: title, description, path, variables, downloads: downloads.map(downloadPath) })}
      />
      <Breadcrumbs site={site} crumbs={[...trail, { name: heading, path }]} />
      <PlaceHeader title={heading} lede={description} />
      <nav
        aria-label="Market analytics"
        className="flex flex-wrap gap-x-4 border-b text-sm font-semibold max-lg:pb-2 sm:gap-x-6 sm:text-[0.9375rem]"
      >
        {TABS.map(({ label, href }) => (
          <Link
            key={href}
            href={href}
            aria-current={href === path ? 'page' : undefined}
            className="border-b-2 border-transparent py-1.5 lg:py-2.5 hover:text-accent aria-[current]:border-accent aria-[current]:text-accent"
          >
            {label}
          </Link>
        ))}
      </nav>
      <div className="mt-7 grid grid-cols-1 gap-14">{children}</div>
    </div>
  );
}
