import Link from 'next/link';
import type { ReactNode } from 'react';
import { ListingGrid } from '#components/listings/listing-card';
import { Icon } from '#components/ui/icon';
import { count } from '#lib/domain/format';
import { FEATURED_BEFORE_BANNER, GROUPS, MAX_LEASED_SHOWN, type Group } from '#lib/domain/search/options';
import type { ListingPage } from '#lib/domain/search/results';
import { filtersOf, hasFilters, searchUrl, type Search } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';
import { ResultPages } from './result-list';

type GroupProps = { site: Site; search: Search; group: Group; page: ListingPage };

function More({ search, group, page: { total, listings } }: GroupProps) {
  const remaining = total - listings.length;
  const wholeGroup = { ...filtersOf(search), group };
  if (remaining === 0) return null;
  if (group === 'available') return <ResultPages search={wholeGroup} total={total} label="Pages of available spaces" />;

  const more = Math.min(remaining, GROUPS.leased.size);
  const grown = listings.length + more;
  return (
    <p className="mt-6 text-center">
      {group === 'leased' && grown <= MAX_LEASED_SHOWN ? (
        <Link
          href={`${searchUrl({ ...search, leased: grown })}#leased-properties`}
          prefetch={false}
          scroll={false}
          replace
          rel="nofollow"
          className="button"
        >
          Load {more} More Properties
        </Link>
      ) : (
        <Link href={`${searchUrl(wholeGroup)}#properties`} prefetch={false} className="button">
          See all {count(total)} <span className="sr-only">in {GROUPS[group].title}</span> <Icon name="arrow-right" />
        </Link>
      )}
    </p>
  );
}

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

function GroupSection({ banner, ...props }: GroupProps & { banner?: ReactNode }) {
  const { site, group, page } = props;
  if (page.total === 0) return hasFilters(props.search) ? null : <EmptyGroup group={group} />;
  const splitAt = group === 'featured' ? FEATURED_BEFORE_BANNER : Infinity;
  const rest = page.listings.slice(splitAt);
  return (
    <section id={`${group}-properties`} aria-labelledby={`${group}-title`}>
      <div className="mb-4 flex items-baseline gap-2.5 border-t border-ink pt-3">
        <h2 id={`${group}-title`} className="title-group">
          {GROUPS[group].title}
        </h2>
        <span className="text-muted">{count(page.total)}</span>
      </div>
      <ListingGrid listings={page.listings.slice(0, splitAt)} site={site} />
      {rest.length > 0 && (
        <div className="mt-5 grid gap-5">
          {banner}
          <ListingGrid listings={rest} site={site} />
        </div>
      )}
      <More {...props} />
    </section>
  );
}

type Props = {
  site: Site;
  search: Search;
  total: number;
  groups: Record<Group, ListingPage>;
  promo?: ReactNode;
  secondBanner?: ReactNode;
};

export function ResultGroups({ site, search, total, groups, promo, secondBanner }: Props) {
  const section = (group: Group) => <GroupSection {...{ site, search, group }} page={groups[group]} banner={promo} />;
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
          <Link
            href={`${searchUrl({ ...filtersOf(search), type: 'office', availability: 'leased' })}#properties`}
            prefetch={false}
            className="link"
          >
            See {count(leasedOffices)} leased office{leasedOffices > 1 && 's'}
          </Link>
        </p>
      )}
    </>
  );
}
