import { notFound, redirect } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { ListingForm } from '#components/listings/admin/listing-form';
import { ProposalStanding } from '#components/spaces/space-standing';
import { titleOf } from '#lib/domain/listings/wording';
import { OWN_REVIEWS_PATH, SPACES_PATH } from '#lib/domain/spaces/pages';
import { copyOf, proposalTitle } from '#lib/domain/spaces/proposal';
import { requireMember } from '#lib/server/landlords/session';
import { findListingToEdit } from '#lib/server/listings/admin-queries';
import { findOpenProposal } from '#lib/server/spaces/queries';
import { queryOf, type QueryProps } from '../../../../page-props';
import { addSpaceAction, cancelProposalAction } from '../actions';

export const metadata = { title: 'Add a space' };

export default async function NewSpacePage(props: QueryProps) {
  const member = await requireMember();
  const { landlord } = member;
  const query = await queryOf(props);
  const proposal = await findOpenProposal(member, query.get('change'));
  if (query.has('change') && !proposal?.isNew) redirect(OWN_REVIEWS_PATH);
  const original = query.has('copy') ? ((await findListingToEdit(member, query.get('copy'))) ?? notFound()) : null;
  return (
    <>
      <PageHeader
        title={proposal ? proposalTitle(proposal) : 'Add a space'}
        back={{ href: SPACES_PATH, label: 'Spaces' }}
      >
        {original
          ? `This is a copy of ${titleOf(original)}. Give it its own suite or floor, and change what differs.`
          : 'Only the address and its area are needed.'}{' '}
        {landlord.isReviewed
          ? 'It goes on the site once the leasing desk approves it.'
          : 'It goes on the site as you add it.'}
      </PageHeader>
      {proposal && (
        <div className="mb-6">
          <ProposalStanding proposal={proposal} isShown cancel={cancelProposalAction} />
        </div>
      )}
      <ListingForm
        key={String(query)}
        action={addSpaceAction}
        {...{ landlord, proposal }}
        {...(original && { start: copyOf(original), pictures: original.pictures })}
      />
    </>
  );
}
