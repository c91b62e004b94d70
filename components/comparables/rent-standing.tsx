import { SourceLine } from '#components/charts/source-line';
import { Link } from '#components/ui/link';
import { standingText, type Standing } from '#lib/domain/comparables/standing';
import { dollarsAndCents } from '#lib/domain/costs/wording';
import { dollars } from '#lib/domain/format';
import { fromListings } from '#lib/domain/market/provenance';
import type { Site } from '#lib/domain/site/site';
import { percentBetween } from '../charts/scale';

/** Each similar space is a dot on one line of rents. The text beside it says the same. */
export function RentStrip({ rate, rates, median, low, high }: Standing) {
  const x = percentBetween(Math.min(low, rate), Math.max(high, rate));
  const label = (value: number) =>
    ({ x: `${x(value)}%`, textAnchor: x(value) < 22 ? 'start' : x(value) > 78 ? 'end' : 'middle' }) as const;
  return (
    <div aria-hidden className="my-3 px-2">
      <svg className="h-20 w-full overflow-visible text-sm">
        <line x1="0" x2="100%" y1={40} y2={40} className="stroke-rule" />
        <line
          x1={`${x(low)}%`}
          x2={`${x(high)}%`}
          y1={40}
          y2={40}
          strokeWidth={16}
          strokeLinecap="round"
          className="stroke-rule"
        />
        {rates.map((other, index) => (
          <circle key={index} cx={`${x(other)}%`} cy={40} r={4} className="fill-muted" />
        ))}
        <line x1={`${x(median)}%`} x2={`${x(median)}%`} y1={30} y2={58} strokeWidth={2} className="stroke-ink" />
        <text {...label(median)} y={74} className="fill-ink">
          Median {dollarsAndCents(median)}
        </text>
        <line x1={`${x(rate)}%`} x2={`${x(rate)}%`} y1={20} y2={40} strokeWidth={2} className="stroke-accent" />
        <circle cx={`${x(rate)}%`} cy={40} r={7} className="fill-accent" />
        <text {...label(rate)} y={14} className="fill-accent font-bold">
          This space {dollarsAndCents(rate)}
        </text>
      </svg>
    </div>
  );
}

export function RentStanding({ standing, slug, site }: { standing: Standing | null; slug: string; site: Site }) {
  if (!standing) return null;
  const { count, median, low, high } = standing;
  return (
    <section aria-labelledby="rent-standing">
      <h2 id="rent-standing" className="title-group">
        How the rent compares
      </h2>
      <p className="mt-1">
        <strong>{standingText(standing)}</strong> the median asking rent of {count} similar spaces nearby,{' '}
        {dollarsAndCents(median)} per sq ft a year. They run from {dollars(low)} to {dollars(high)}.
      </p>
      <RentStrip {...standing} />
      <div className="flex flex-wrap items-center justify-between gap-x-6">
        <SourceLine source={fromListings(site, count)} />
        <Link href={`/comparables?listing=${slug}#report`} rel="nofollow" className="link py-1 text-sm font-semibold">
          See the {count} comparables
        </Link>
      </div>
    </section>
  );
}
