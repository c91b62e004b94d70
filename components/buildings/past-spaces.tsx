import { Link } from '#components/ui/link';
import { dateText, dollars } from '#lib/domain/format';
import { listingPath, type Listing } from '#lib/domain/listings/listing';
import { shownStatus, sizeText, STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';

const spaceName = (listing: Listing) => titleOf(listing).slice(listing.address.length + 2) || 'Space';

export function PastSpaces({ listings }: { listings: Listing[] }) {
  return (
    <table className="data-table text-sm">
      <thead>
        <tr>
          <th scope="col">Space</th>
          <th scope="col">Listed</th>
          <th scope="col" className="text-right">
            Last asking rent
          </th>
        </tr>
      </thead>
      <tbody className="align-top">
        {listings.map((listing) => (
          <tr key={listing.id}>
            <th scope="row" className="font-normal">
              <Link href={listingPath(listing)} className="link font-semibold">
                {spaceName(listing)}
              </Link>
              <span className="block text-muted">{listing.squareFeet && sizeText(listing.squareFeet)}</span>
            </th>
            <td>
              {listing.dateListed ? dateText(listing.dateListed) : 'Not stated'}
              <span className="block text-muted">{STATUS_LABELS[shownStatus(listing)]}</span>
            </td>
            <td className="text-right font-medium">
              {listing.rent === null ? 'Not stated' : `${dollars(listing.rent)}/mo`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
