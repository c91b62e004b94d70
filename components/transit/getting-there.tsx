import { Transit } from '#components/listings/listing-facts';
import { Link } from '#components/ui/link';
import { listingPath, type Listing } from '#lib/domain/listings/listing';
import { teamPageFor, withCommutes } from '#lib/domain/transit/team';
import { IfTeam, ListingCommute, OwnCommute } from './own-commute';
import { TeamNotes } from './team-notes';

type Place = Pick<Listing, 'subway' | 'ferry' | 'isApproximate' | 'mapLatitude'>;

export function NearbyStops({ place: { subway, ferry, isApproximate, mapLatitude } }: { place: Place }) {
  const isUntimed = isApproximate && mapLatitude !== null && subway?.walkingMinutes === null;
  return (
    <>
      <Transit subway={subway} ferry={ferry} />
      <p className="mt-2 text-xs text-muted">
        {isUntimed
          ? 'This building is not placed on the map yet. These stations serve its neighborhood, so no walk is given.'
          : 'Walks are estimates.'}
      </p>
    </>
  );
}

export function GettingThere({ listing, teamNotes }: { listing: Listing; teamNotes: string[] }) {
  const { commute, mapLatitude } = listing;
  return (
    <>
      <NearbyStops place={listing} />
      <ListingCommute id={listing.id} commute={commute} className="mt-4" />
      {mapLatitude !== null &&
        (teamNotes.length > 0 ? (
          <TeamNotes notes={teamNotes} className="mt-1.5" />
        ) : (
          <OwnCommute notesClassName="mt-1.5" />
        ))}
      {mapLatitude !== null && (
        <Link
          href={teamPageFor(`${withCommutes(listingPath(listing))}#getting-there`)}
          rel="nofollow"
          className="link mt-2 inline-block py-1 text-sm font-semibold"
        >
          {commute ? 'Edit team' : <IfTeam otherwise="See your team’s commute to this space">Edit team</IfTeam>}
        </Link>
      )}
    </>
  );
}
