import { Link } from '#components/ui/link';
import type { Site } from '#lib/domain/site/site';
import { breadcrumbList, type Crumb } from '#lib/seo/json-ld';
import { JsonLd } from './json-ld';

/** `crumbs` follow Home and end with the current page, whose h1 already names it. */
export function Breadcrumbs({ site, crumbs }: { site: Site; crumbs: Crumb[] }) {
  const trail = [{ name: 'Home', path: '/' }, ...crumbs];
  return (
    <nav aria-label="Breadcrumb" className="py-3 text-sm text-muted">
      <JsonLd data={breadcrumbList(site, trail)} />
      <ol className="flex flex-wrap">
        {trail.slice(0, -1).map(({ name, path }) => (
          <li key={path} className="not-last:after:px-2 not-last:after:content-['/']">
            <Link href={path} className="inline-block py-0.5 hover:text-accent">
              {name}
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}
