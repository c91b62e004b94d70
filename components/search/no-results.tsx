import Link from 'next/link';
import { SaveAlertLink } from '#components/alerts/save-alert-link';
import { ListingGrid } from '#components/listings/listing-card';
import { OverlayButton } from '#components/site/overlay-button';
import { Notice } from '#components/ui/notice';
import { count } from '#lib/domain/format';
import { isComingSoon } from '#lib/domain/places/harlem';
import type { Results } from '#lib/domain/search/results';
import { searchUrl, type Search } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';

const ACTIONS = (
  <>
    <Link href="/" prefetch={false} className="button button-ink">
      Browse all spaces
    </Link>
    <OverlayButton opens={{ name: 'contact' }} className="button">
      Tell us what you need
    </OverlayButton>
  </>
);

export function NoResults({ site, search, nearest }: { site: Site; search: Search; nearest: Results['nearest'] }) {
  const alert = (
    <SaveAlertLink search={search} className="button-primary">
      Alert me when one is listed
    </SaveAlertLink>
  );
  const actions = (
    <>
      {alert}
      {ACTIONS}
    </>
  );
  if (isComingSoon(search.borough, site.catalogue)) {
    const area = search.borough === 'bronx' ? 'the Bronx' : 'Harlem';
    return (
      <Notice icon="building" title={`Spaces in ${area} Coming Soon!`} actions={actions}>
        We have no listings in {area} yet. Tell us what you are looking for, and we will be in touch.
      </Notice>
    );
  }
  const awaitsOffices = search.type === 'office' && !site.catalogue.hasOffices;
  return (
    <div className="grid gap-8">
      <Notice
        icon="search"
        title={awaitsOffices ? 'Office Spaces Coming Soon!' : 'No spaces found'}
        actions={nearest ? alert : actions}
      >
        {awaitsOffices && 'No spaces found. '}Try adjusting your search criteria or browse all available spaces.
      </Notice>
      {nearest && (
        <section aria-labelledby="nearest-title">
          <h2 id="nearest-title" className="title-group">
            Nearest matches
          </h2>
          <p className="mt-1 mb-4 text-muted">
            We {nearest.eased}.{' '}
            <Link href={searchUrl(nearest.filters)} prefetch={false} rel="nofollow" className="link text-ink">
              {nearest.total > 1 ? `See all ${count(nearest.total)}` : 'Use this search'}
            </Link>
          </p>
          <ListingGrid listings={nearest.listings} site={site} />
        </section>
      )}
    </div>
  );
}
