import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { heroClaims } from '#lib/domain/site/claims';
import { HOME_SHORTCUTS } from '#lib/domain/site/navigation';
import type { Site } from '#lib/domain/site/site';

export function Hero({ site }: { site: Site }) {
  return (
    <section
      id="hero"
      className="grid grid-cols-1 items-center gap-x-12 pt-5 pb-3 lg:grid-cols-[7fr_5fr] lg:pt-9 lg:pb-6"
    >
      <div>
        <h1 className="title-display">
          Find your office or creative loft in <span className="whitespace-nowrap text-accent">New York.</span>
        </h1>
        <p className="mt-2.5 max-w-xl text-muted sm:mt-4 sm:text-lg">
          <span className="max-sm:hidden">Studios, lofts and offices in Brooklyn, Queens and Manhattan. </span>
          {heroClaims(site.settings)}
        </p>
        <Shortcuts coming={site.settings.coming_feature} />
      </div>
      <figure className="relative max-lg:hidden">
        <img
          src="/photos/sample-interior-120.svg"
          alt=""
          width={1200}
          height={800}
          loading="lazy"
          className="aspect-[16/9] w-full rounded-md object-cover"
        />
        <figcaption className="badge absolute right-2 bottom-2 bg-badge-ink font-medium text-white">
          Illustration
        </figcaption>
      </figure>
    </section>
  );
}

function Shortcuts({ coming }: { coming: string }) {
  return (
    <nav
      aria-label="Shortcuts"
      className="-mx-4 mt-2 flex gap-2 overflow-x-auto px-4 py-1 whitespace-nowrap [scrollbar-width:none] *:shrink-0 sm:mx-0 sm:mt-4 sm:flex-wrap sm:overflow-visible sm:px-0"
    >
      {HOME_SHORTCUTS.map(({ label, href, badge }) => (
        <Link key={href} href={href} className="chip">
          {label} <Tag>{badge}</Tag>
        </Link>
      ))}
      {coming && (
        <Link href="/" scroll={false} className="chip border-rule bg-transparent text-muted">
          {coming} <Tag>Coming Soon</Tag>
        </Link>
      )}
    </nav>
  );
}
