import { Warning } from '#components/imports/section';
import { Link } from '#components/ui/link';
import { editListingPath } from '#lib/domain/listings/managed-listing';

type Listing = { id: string; publication: string; status: string | null };

function pastOf({ publication, status }: Listing) {
  if (publication === 'deleted') return 'An admin deleted this space';
  if (publication === 'withdrawn') return 'This space was withdrawn';
  return status === 'leased' ? 'This space is marked as leased' : null;
}

/** Says what approving would do to the listing that the site has for a submitted space. */
export function SameSpace({ listing }: { listing: Listing }) {
  const past = pastOf(listing);
  return (
    <Warning title={past ?? 'This space is already listed'}>
      {past
        ? 'Approving puts it back on its own page, with this sender’s contact, rent and photos in place of the earlier ones.'
        : 'A submission cannot replace it. Edit that listing and decline this, or correct the suite if it is another space.'}{' '}
      <Link href={editListingPath(listing.id)} className="link font-semibold">
        Open the listing
      </Link>
    </Warning>
  );
}
