import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { DEFAULT_HERO } from '#lib/domain/brand/look';
import { heroClaims } from '#lib/domain/site/claims';
import { HOME_SHORTCUTS } from '#lib/domain/site/navigation';
import type { Site } from '#lib/domain/site/site';
import { Headline, HeroPicture } from './hero-parts';

export function Hero({ site }: { site: Site }) {
  const { look } = site;
  return (
    <section
      id="hero"
      className="grid grid-cols-1 items-center gap-x-12 pt-5 pb-3 lg:grid-cols-[7fr_5fr] lg:pt-9 lg:pb-6"
    >
      <div>
        <h1 className="title-display wrap-anywhere">
          <Headline look={look} />
        </h1>
        <p className="mt-2.5 max-w-xl text-muted sm:mt-4 sm:text-lg">
          {look.intro ? `${look.intro} ` : <span className="max-sm:hidden">{DEFAULT_HERO.intro} </span>}
          {heroClaims(site.settings)}
        </p>
        <Shortcuts coming={site.settings.coming_feature} />
      </div>
      <figure className="relative max-lg:hidden">
        <HeroPicture look={look} />
        {!look.picture && (
          <figcaption className="badge absolute right-2 bottom-2 bg-badge-ink font-medium text-white">
            Illustration
          </figcaption>
        )}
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
