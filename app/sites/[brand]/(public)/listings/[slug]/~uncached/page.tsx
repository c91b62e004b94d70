import { includeTeam } from '#lib/server/transit/team';
import type { SlugProps } from '../../../../page-props';
import ListingPage from '../page';

// The page's uncached twin, for an address that asks for the visitor's commutes.
export const revalidate = 0;

export { generateMetadata } from '../page';

export default async function ListingPageWithCommutes(props: SlugProps) {
  await includeTeam();
  return <ListingPage {...props} />;
}
