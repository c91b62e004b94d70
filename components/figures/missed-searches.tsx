import { Figure } from '#components/charts/figure';
import { Notice } from '#components/ui/notice';
import { Tag } from '#components/ui/tag';
import { missText, MOST_SEARCHES, type Miss } from '#lib/domain/figures/near-misses';
import type { SpaceReport } from '#lib/domain/figures/report';
import { count, dateText, plural } from '#lib/domain/format';
import type { Provenance } from '#lib/domain/market/provenance';
import { percentBetween } from '../charts/scale';

const MOST_BARS = 10;

/** Each bar has a sentence over it, which is too long for a BarChart's label. */
function MissBars({ reasons }: { reasons: Miss[] }) {
  const width = percentBetween(0, Math.max(...reasons.map(({ searches }) => searches)));
  return (
    <ul className="grid gap-3">
      {reasons.map((miss) => (
        <li key={miss.text}>
          <p className="text-[0.9375rem]">
            {missText(miss)} {miss.isUnstated && <Tag>Not stated</Tag>}
          </p>
          <svg aria-hidden className="mt-1 h-2.5 w-full">
            <rect
              width={`${width(miss.searches)}%`}
              height="100%"
              className={miss.isFixed ? 'fill-edge' : 'fill-brick'}
            />
          </svg>
        </li>
      ))}
    </ul>
  );
}

export function MissedSearches({ report, source }: { report: SpaceReport; source: Provenance }) {
  const { misses, searchesCutOn, listing } = report;
  if (!misses)
    return (
      <Notice icon="search" title="This space is off the market">
        Searches leave it out, so it misses none.
      </Notice>
    );
  const { visits, matched, missed, reasons } = misses;
  const found = `Of ${plural(visits, 'visitor')} who searched, ${count(matched)} made a search that it matches.`;
  if (missed === 0)
    return (
      <Notice icon="search" title={visits === 0 ? 'No searches in this period' : 'No near misses'}>
        {visits > 0 && found} A search that this space fails by one limit alone will be counted here.
      </Notice>
    );

  const cut =
    searchesCutOn && `These are the site’s latest ${count(MOST_SEARCHES)} searches, from ${dateText(searchesCutOn)}.`;
  // What can be changed comes first.
  const shown = reasons.toSorted((a, b) => Number(a.isFixed ?? false) - Number(b.isFixed ?? false)).slice(0, MOST_BARS);
  return (
    <Figure
      title={`It missed ${plural(missed, 'search', 'searches')} by one limit alone`}
      units={`Searches, by the limit that left it out. ${found}`}
      note={
        <>
          Each search is compared with the listing as it stands today. A visitor counts once for each limit, by their
          nearest try. Grey limits follow from where the space is. {cut}{' '}
          {shown.length < reasons.length && `The table has all ${reasons.length} limits.`}
        </>
      }
      source={{ ...source, sampleSize: plural(visits, 'visitor') }}
      file={`${listing.slug}-missed-searches`}
      table={{
        columns: [{ heading: 'Limit' }, { heading: 'Searches', format: count }, { heading: 'Half were within' }],
        rows: reasons.map(({ label, searches, within }) => [label, searches, within]),
        missing: 'No measure',
      }}
    >
      <MissBars reasons={shown} />
    </Figure>
  );
}
