import { NoShortlist } from '#components/shortlists/no-shortlist';
import { knownShortlists } from '#lib/server/shortlists/create-shortlist';
import { queryOf, type QueryProps } from '../../page-props';

export const dynamic = 'force-dynamic';

export const metadata = { title: 'Your Shortlists' };

export default async function ShortlistsPage(props: QueryProps) {
  const isDeleted = (await queryOf(props)).has('deleted');
  return (
    <NoShortlist
      title={isDeleted ? 'The shortlist has been deleted' : 'Your shortlists'}
      known={await knownShortlists()}
    >
      To start one, add spaces to My List, open it and choose Start a team shortlist.
    </NoShortlist>
  );
}
