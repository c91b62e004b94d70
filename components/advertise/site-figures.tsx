import { Stats } from '#components/ui/stats';
import type { Audience } from '#lib/domain/advertise/audience';
import { count, dateText, plural } from '#lib/domain/format';
import type { Site } from '#lib/domain/site/site';

export function SiteFigures({ site: { catalogue, today }, audience }: { site: Site; audience: Audience | null }) {
  const { isSample, listingCount, buildingCount } = catalogue;
  // Counts of sample spaces would be a made-up claim.
  const listed = !isSample && listingCount > 0 && (
    <p className="text-[0.9375rem]">
      <b>{plural(listingCount, 'space')}</b> and <b>{plural(buildingCount, 'building')}</b> are on the site, as of{' '}
      {dateText(today)}.
    </p>
  );
  return (
    <section aria-label="The site’s figures" className="mt-8 grid gap-3">
      {audience && (
        <Stats
          stats={[
            { label: 'Visits', value: count(audience.visits) },
            { label: 'Listing views', value: count(audience.views) },
            { label: 'Inquiries', value: count(audience.inquiries) },
          ]}
        />
      )}
      {listed}
      <p className="text-sm text-muted">
        {audience
          ? `Our own counts for the whole site, ${dateText(audience.firstDay)} to ${dateText(audience.lastDay)}. A visit is one browser tab that opened a listing, so one person can make several. Inquiries are those that the tenant or our desk confirmed.`
          : 'We have too few recent visits to quote an audience. Once you are listed, you see each space’s own views and inquiries.'}
      </p>
    </section>
  );
}
