import type { ReactNode } from 'react';
import { ListingGrid } from '#components/listings/listing-card';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { count } from '#lib/domain/format';
import type { Filters } from '#lib/domain/listings/filters';
import { GROUPS, type Group } from '#lib/domain/search/options';
import type { ListingPage, Overview } from '#lib/domain/search/results';
import { hasFilters, searchUrl } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';

type GroupProps = { site: Site; search: Filters; group: Group; page: ListingPage };

/** The menus link to the home page's groups, so an empty one still has its anchor. */
function EmptyGroup({ group }: { group: Group }) {
  // Out of the grid's flow, at the top of the results.
  if (group === 'featured') return <span id="featured-properties" className="absolute" />;
  return (
    <p id={`${group}-properties`} className="border-t pt-3 text-muted">
      <strong className="text-ink">{GROUPS[group].title}:</strong> none at the moment.
    </p>
  );
}

function GroupSection({ site, search, group, page: { total, listings } }: GroupProps) {
  if (total === 0) return hasFilters(search) ? null : <EmptyGroup group={group} />;
  const { title } = GROUPS[group];
  return (
    <section id={`${group}-properties`} aria-labelledby={`${group}-title`}>
      <div className="mb-3 flex items-baseline gap-2.5 border-t border-ink pt-3">
        <h2 id={`${group}-title`} className="title-group">
          {title}
        </h2>
        {total > listings.length ? (
          <Link
            href={searchUrl({ ...search, group })}
            className="ml-auto flex shrink-0 items-center gap-1.5 py-1 text-sm font-semibold hover:text-accent"
          >
            See all {count(total)} <span className="sr-only">in {title}</span> <Icon name="arrow-right" />
          </Link>
        ) : (
          <span className="text-muted">{count(total)}</span>
        )}
      </div>
      <ListingGrid listings={listings} site={site} isRow />
    </section>
  );
}

type Props = Pick<Overview, 'total' | 'groups'> & { site: Site; search: Filters; secondBanner?: ReactNode };

export function ResultGroups({ site, search, total, groups, secondBanner }: Props) {
  const section = (group: Group) => <GroupSection {...{ site, search, group }} page={groups[group]} />;
  // Recently Leased holds lofts alone.
  const leasedOffices = total - Object.values(groups).reduce((sum, page) => sum + page.total, 0);
  return (
    <>
      {section('featured')}
      {groups.featured.total > 0 && secondBanner}
      {section('available')}
      {groups.featured.total === 0 && secondBanner}
      {section('coming-soon')}
      {section('pending')}
      {section('leased')}
      {leasedOffices > 0 && (
        <p className="text-center">
          <Link href={searchUrl({ ...search, type: 'office', availability: 'leased' })} className="link">
            See {count(leasedOffices)} leased office{leasedOffices > 1 && 's'}
          </Link>
        </p>
      )}
    </>
  );
}
