import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { ListingForm } from '#components/listings/admin/listing-form';
import { ListingStanding } from '#components/listings/admin/listing-standing';
import { LackLinks, MarketStanding, ProposalStanding, SpaceLinks } from '#components/spaces/space-standing';
import { Notice } from '#components/ui/notice';
import { currentData } from '#lib/domain/listings/managed-listing';
import { doubtsAbout } from '#lib/domain/listings/read-listing-form';
import { titleOf } from '#lib/domain/listings/wording';
import { SPACES_PATH } from '#lib/domain/spaces/pages';
import { requireMember } from '#lib/server/landlords/session';
import { findListingToEdit } from '#lib/server/listings/admin-queries';
import { getPromotionPrices } from '#lib/server/promotions/prices';
import { findProposals } from '#lib/server/spaces/queries';
import { queryOf, type QueryProps } from '../../../../page-props';
import { cancelProposalAction, changeSpacesAction, saveSpaceAction } from '../actions';

export const metadata = { title: 'Edit a space' };

const BACK = { href: SPACES_PATH, label: 'Spaces' };

export default async function SpacePage(props: QueryProps & { params: Promise<{ id: string }> }) {
  const member = await requireMember();
  const { landlord } = member;
  const listing = (await findListingToEdit(member, (await props.params).id)) ?? notFound();
  if (listing.publication === 'deleted')
    return (
      <>
        <PageHeader title={titleOf(listing)} back={BACK} />
        <Notice icon="info" as="h2" title="The leasing desk removed this space">
          It has no page, and no sheet brings it back. Ask them to restore it.
        </Notice>
      </>
    );

  const { proposals } = await findProposals(member, ['waiting', 'declined'], { of_listing: listing.id, take: 50 });
  const canPromote = (await getPromotionPrices()).length > 0;
  const asked = (await queryOf(props)).get('change');
  const waiting = proposals.find(({ state }) => state === 'waiting');
  const proposal = waiting ?? proposals.find(({ id }) => id === asked);
  return (
    <>
      <PageHeader title={titleOf(listing)} back={BACK} actions={<SpaceLinks {...{ listing, canPromote }} />}>
        {listing.sheet && <span className="wrap-anywhere">From {listing.sheet}. </span>}
        {landlord.isReviewed
          ? 'The leasing desk reviews your changes first. Marking it leased or withdrawing it never waits.'
          : 'Your changes show on the site as you save them.'}
      </PageHeader>
      <ListingStanding listing={listing}>
        <MarketStanding {...{ listing, waiting }} action={changeSpacesAction} />
        {proposals.map((one) => (
          <ProposalStanding key={one.id} proposal={one} isShown={one === proposal} cancel={cancelProposalAction} />
        ))}
        {listing.lacks.length > 0 && (
          <p className="flex flex-wrap items-center gap-2">
            Tenants look for what it does not say: <LackLinks listing={listing} isOnItsPage />
          </p>
        )}
      </ListingStanding>
      <ListingForm
        action={saveSpaceAction}
        {...{ listing, landlord, proposal }}
        doubts={doubtsAbout(currentData(listing), new Date())}
      />
    </>
  );
}
