import { AdminTable, type Column } from '#components/admin/admin-table';
import { Thumbnail } from '#components/admin/thumbnail';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { count, dateText, dollars } from '#lib/domain/format';
import type { ManagedListing } from '#lib/domain/listings/admin-shapes';
import { editListingPath } from '#lib/domain/listings/managed-listing';
import { placeOf, STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';
import { spaceFiguresPath, spacePath } from '#lib/domain/spaces/pages';

const STATUS_DOTS = {
  available: 'bg-good',
  'coming-soon': 'bg-coming-soon',
  pending: 'bg-pending',
  leased: 'bg-leased',
};

export function StatusMark({ status }: Pick<ManagedListing, 'status'>) {
  if (!status) return <span className="font-medium text-brick">Hidden</span>;
  return (
    <span className="inline-flex items-center gap-1.5 whitespace-nowrap">
      <span className={`size-2 rounded-full ${STATUS_DOTS[status]}`} /> {STATUS_LABELS[status]}
    </span>
  );
}

type View = { today: string; isLandlords?: boolean };

function Space({ listing, today, isLandlords }: View & { listing: ManagedListing }) {
  const { id, pinnedUntil, isFeatured, isEdited, isSample, rent } = listing;
  const tags = [
    isFeatured && 'Featured',
    pinnedUntil && pinnedUntil >= today && `Pinned through ${dateText(pinnedUntil)}`,
    isEdited && 'Edited',
    listing.heldRents && (isLandlords ? 'Rent not shown' : 'Rent to confirm'),
    listing.isInReview && 'Change in review',
  ].filter((tag) => typeof tag === 'string');
  return (
    <div className="flex items-center gap-3">
      <label className="-m-3 flex cursor-pointer p-3">
        <input type="checkbox" name="id" value={id} aria-label={`Select ${titleOf(listing)}`} className="checkbox" />
      </label>
      <Thumbnail photo={listing.photo} />
      <div className="min-w-0">
        <p className="flex flex-wrap items-center gap-x-2">
          <Link
            href={isLandlords ? spacePath(id) : editListingPath(id)}
            className="py-0.5 font-semibold wrap-anywhere hover:text-accent"
          >
            {titleOf(listing)}
          </Link>
          {tags.map((tag) => (
            <Tag key={tag}>{tag}</Tag>
          ))}
        </p>
        <p className="text-muted">
          {placeOf(listing)} {isSample && '· Sample'}
        </p>
        <p className="flex flex-wrap gap-x-3 md:hidden">
          <StatusMark status={listing.status} /> {rent && `${dollars(rent)}/mo`}
        </p>
      </div>
    </div>
  );
}

const unknown = <span className="text-muted">Unknown</span>;

const FIGURES: Column<ManagedListing> = {
  heading: 'Interest',
  cell: (listing) =>
    listing.publication !== 'deleted' && (
      <Link
        href={spaceFiguresPath(listing.id)}
        aria-label={`Figures for ${titleOf(listing)}`}
        className="link inline-block py-2"
      >
        Figures
      </Link>
    ),
};

export function ListingTable({ listings, ...view }: View & { listings: ManagedListing[] }) {
  const details: Column<ManagedListing>[] = [
    { heading: 'Status', cell: ({ status }) => <StatusMark status={status} /> },
    { heading: 'Rent a month', cell: ({ rent }) => (rent ? dollars(rent) : unknown), isNumber: true },
    { heading: 'Sq ft', cell: ({ squareFeet }) => (squareFeet ? count(squareFeet) : unknown), isNumber: true },
    {
      heading: 'Confirmed',
      cell: ({ confirmedOn }) => (
        <span className="whitespace-nowrap text-muted">{confirmedOn ? dateText(confirmedOn) : 'Never'}</span>
      ),
    },
    {
      heading: 'Source',
      cell: ({ sources }) => <p className="max-w-44 truncate text-muted">{sources.join(', ') || 'None'}</p>,
    },
  ];
  return (
    <AdminTable
      label="Listings"
      rows={listings}
      keyOf={({ id }) => id}
      columns={[
        { heading: 'Space', cell: (listing) => <Space {...{ listing, ...view }} /> },
        ...details.map((column) => ({ ...column, isMinor: true })),
        ...(view.isLandlords ? [FIGURES] : []),
      ]}
    />
  );
}
