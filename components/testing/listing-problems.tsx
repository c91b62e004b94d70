import { AdminTable, type Column } from '#components/admin/admin-table';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { count, dollars, plural } from '#lib/domain/format';
import { placeOf, rateText, titleOf } from '#lib/domain/listings/wording';
import { LISTING_PROBLEMS, type ListingProblem } from '#lib/domain/testing/listing-problems';
import type { ProblemListing, ProblemReport } from '#lib/domain/testing/shapes';

const COLUMNS: Column<ProblemListing>[] = [
  {
    heading: 'Listing',
    cell: (listing) => (
      <div className="wrap-anywhere">
        <Link href={`/admin/listing-management/${listing.id}`} className="link font-semibold">
          {titleOf(listing)}
        </Link>
        <p className="text-muted">{placeOf(listing)}</p>
        {listing.photoError && <p className="text-brick">Photo: {listing.photoError}</p>}
      </div>
    ),
  },
  { heading: 'Rent a month', isNumber: true, cell: ({ rent }) => (rent === null ? 'None' : dollars(rent)) },
  { heading: 'Sq ft', isNumber: true, cell: ({ squareFeet }) => (squareFeet === null ? 'None' : count(squareFeet)) },
  { heading: 'Rate', isNumber: true, isMinor: true, cell: ({ rate }) => rate !== null && rateText(rate) },
];

const hrefOf = (problem: string, page = 1) => `/admin/testing?problem=${problem}&page=${page}#data`;

export function ListingProblems({
  checked,
  counts,
  shown,
  rows,
  ...paging
}: ProblemReport & { page: number; pageSize: number }) {
  if (!shown) return <Notice icon="check" title={`No problem found in ${plural(checked, 'listing')}`} />;
  const found = (Object.keys(LISTING_PROBLEMS) as ListingProblem[]).filter((problem) => counts[problem]);
  return (
    <>
      <nav aria-label="Kinds of problem" className="flex flex-wrap gap-2">
        {found.map((problem) => (
          <Link
            key={problem}
            href={hrefOf(problem)}
            aria-current={problem === shown || undefined}
            className="chip aria-[current]:border-ink aria-[current]:bg-ink aria-[current]:text-paper"
          >
            {LISTING_PROBLEMS[problem].label} <b>{count(counts[problem] ?? 0)}</b>
          </Link>
        ))}
      </nav>
      <p className="my-3 text-sm">{LISTING_PROBLEMS[shown].advice}</p>
      <AdminTable label={LISTING_PROBLEMS[shown].label} rows={rows} columns={COLUMNS} keyOf={({ id }) => id} />
      <Pagination
        label="Pages of listings"
        {...paging}
        total={counts[shown] ?? 0}
        hrefOf={(page) => hrefOf(shown, page)}
      />
    </>
  );
}
