import type { ReactNode } from 'react';
import { Figure } from '#components/charts/figure';
import type { Cell, Column } from '#components/charts/figure-table';
import { Notice } from '#components/ui/notice';
import { Stats } from '#components/ui/stats';
import { rateSummary } from '#lib/domain/comparables/comparables';
import { reachText } from '#lib/domain/comparables/report';
import type { Comparable, ComparableSet } from '#lib/domain/comparables/shapes';
import type { Subject } from '#lib/domain/comparables/subject';
import { dollarsAndCents } from '#lib/domain/costs/wording';
import { count, dollars, plural } from '#lib/domain/format';
import { sizeText, titleOf, TYPE_LABELS } from '#lib/domain/listings/wording';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { inCents } from '#lib/domain/market/formats';
import type { Provenance } from '#lib/domain/market/provenance';

type SpaceColumn<Kind> = Column & { cell(space: Kind): Cell };

type Props<Kind extends Comparable> = {
  kind: keyof typeof WORDS;
  subject: Subject;
  set: ComparableSet<Kind>;
  source: Provenance;
  /** What only this kind of rent has. */
  columns: SpaceColumn<Kind>[];
  linkOf?(space: Kind): string;
  note: ReactNode;
  whenEmpty: ReactNode;
  children?: ReactNode;
};

const WORDS = {
  asking: { heading: 'Asking rents', noun: 'listing', rate: 'Asking rent' },
  signed: { heading: 'Signed rents', noun: 'signed lease', rate: 'Starting rent' },
};

function distanceOf({ isSameBuilding, miles }: Comparable) {
  if (isSameBuilding) return 'Same building';
  return miles === null ? null : miles < 0.1 ? 'Under 0.1 mi' : `${miles.toFixed(1)} mi`;
}

const SHARED_COLUMNS: SpaceColumn<Comparable>[] = [
  { heading: 'Space', cell: titleOf },
  { heading: '$/sq ft/yr', format: dollarsAndCents, cell: ({ rate }) => inCents(rate) },
  { heading: 'Sq ft', format: count, cell: ({ squareFeet }) => squareFeet },
  { heading: 'Area', cell: ({ neighborhood, borough }) => neighborhood ?? borough },
  { heading: 'Distance', cell: distanceOf },
  { heading: 'Type', cell: ({ type }) => type && TYPE_LABELS[type] },
];

/** One kind of rent: its median and range, then every space behind them. */
export function RentSet<Kind extends Comparable>(props: Props<Kind>) {
  const { kind, subject, set, source, linkOf, note, whenEmpty, children } = props;
  const { spaces } = set;
  const { heading, noun, rate } = WORDS[kind];
  const summary = rateSummary(spaces);
  const where = reachText(set, subject);
  const found = `${plural(spaces.length, noun)} ${where}`;
  const columns = [...SHARED_COLUMNS, ...props.columns].filter(({ cell }) =>
    spaces.some((space) => cell(space) !== null),
  );

  return (
    <section aria-labelledby={kind} className="mt-10 grid grid-cols-1 gap-5 [&_tbody_th]:min-w-36">
      <h2 id={kind} className="title-group">
        {heading}
      </h2>
      {summary && (
        <Stats
          stats={[
            { label: 'Median', value: dollarsAndCents(summary.median), note: `${rate} per sq ft a year` },
            { label: 'Range', value: `${dollars(summary.low)}–${dollars(summary.high)}`, note: 'Lowest to highest' },
            {
              label: 'At the median',
              value: dollars((summary.median * subject.squareFeet) / 12),
              note: `A month for ${sizeText(subject.squareFeet)}, estimated`,
            },
            { label: 'Based on', value: count(summary.count), note: `Similar ${noun}s ${where}` },
          ]}
        />
      )}
      {children}
      {spaces.length === 0 ? (
        <Notice icon="info" title={`No comparable ${noun}s`}>
          {whenEmpty}
        </Notice>
      ) : (
        <Figure
          {...{ source, note }}
          title={summary ? `The ${found} that are most alike` : `Only ${found}: a median needs ${MIN_SAMPLE_SIZE}`}
          units={`${rate}, dollars per sq ft a year. The most similar come first.`}
          file={`comparables-${kind}`}
          table={{
            columns,
            rows: spaces.map((space) => columns.map(({ cell }) => cell(space))),
            links: linkOf && spaces.map(linkOf),
            missing: 'Not known',
          }}
        />
      )}
    </section>
  );
}
