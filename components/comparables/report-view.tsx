import { Link } from '#components/ui/link';
import { COMPARABLE_RULES } from '#lib/domain/comparables/comparables';
import type { ComparablesReport } from '#lib/domain/comparables/report';
import { rentStanding, standingText } from '#lib/domain/comparables/standing';
import { dateText, plural } from '#lib/domain/format';
import { listingPath } from '#lib/domain/listings/listing';
import { placeOf, rateText, sizeText, STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';
import { fromListings } from '#lib/domain/market/provenance';
import type { Site } from '#lib/domain/site/site';
import { RentSet } from './rent-set';
import { RentStrip } from './rent-standing';

function placeCaveat({ subject, listing }: ComparablesReport) {
  if (listing || subject.neighborhood || !subject.isApproximate) return null;
  return `Only its ${subject.latitude === null ? 'borough' : 'ZIP code'} is known. Choose a neighborhood for closer matches.`;
}

export function ReportView({ report, site }: { report: ComparablesReport; site: Site }) {
  const { subject, listing, asking, signed } = report;
  const standing = listing && rentStanding(listing.rentPerSqFt, asking);
  const facts = [
    placeOf(subject),
    sizeText(subject.squareFeet),
    listing?.rentPerSqFt && `asking ${rateText(listing.rentPerSqFt)}`,
  ];
  const leftOut =
    asking.leftOut > 0 &&
    `Left out, because they are marked as not comparable: ${plural(asking.leftOut, 'listing')} of a similar size nearby.`;
  const leaseSource = {
    name: [...new Set(signed.spaces.map(({ source }) => source))].join(', '),
    date:
      signed.spaces
        .map(({ closedOn }) => closedOn)
        .sort()
        .at(-1) ?? null,
    sampleSize: plural(signed.spaces.length, 'signed lease'),
    isSample: signed.spaces.some(({ isSample }) => isSample),
  };

  return (
    <>
      <h2 className="title-section">
        Comparables for{' '}
        {listing ? (
          <Link href={listingPath(listing)} className="link">
            {titleOf(listing)}
          </Link>
        ) : (
          subject.address || placeOf(subject)
        )}
      </h2>
      <p className="mt-1 text-muted">{facts.filter(Boolean).join(' · ')}</p>
      <p className="mt-1 text-sm font-semibold empty:hidden">{placeCaveat(report)}</p>
      <RentSet
        kind="asking"
        subject={subject}
        set={asking}
        source={fromListings(site, asking.spaces.length)}
        columns={[
          {
            heading: 'Status',
            cell: ({ status, closedOn }) =>
              [STATUS_LABELS[status], closedOn && dateText(closedOn)].filter(Boolean).join(', rent as of '),
          },
        ]}
        linkOf={(space) => listingPath(space)}
        note={<>A leased listing shows the last rent asked, not the rent agreed. {leftOut}</>}
        whenEmpty={leftOut || 'This site has no priced listing of a similar size in this borough.'}
      >
        {standing && (
          <div>
            <p>
              <strong>{standingText(standing)}</strong> the median asking rent. Each dot is a listing from the table.
            </p>
            <RentStrip {...standing} />
          </div>
        )}
      </RentSet>
      <RentSet
        kind="signed"
        subject={subject}
        set={signed}
        source={leaseSource}
        columns={[
          { heading: 'Signed', cell: ({ closedOn }) => closedOn && dateText(closedOn) },
          { heading: 'Term, months', format: String, cell: ({ termMonths }) => termMonths },
          { heading: 'Free months', format: String, cell: ({ freeMonths }) => freeMonths },
          { heading: 'Reported by', cell: ({ source }) => source },
        ]}
        note="Starting rents, before free months and allowances. The date is that of the latest lease."
        whenEmpty={`This site has no record of a lease of a similar size signed in this borough in the last ${COMPARABLE_RULES.months} months.`}
      />
    </>
  );
}
