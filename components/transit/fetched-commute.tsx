import useSWR from 'swr/immutable';
import { fetchCommute } from '#lib/browser/fetch-commute';
import { CommuteLine } from './commute-line';
import { TeamNote } from './team-note';

export type Wanted = { id: string; className: string } | { sortedHref: string };

export default function FetchedCommute({ stamp, ...wanted }: Wanted & { stamp: string }) {
  const id = 'id' in wanted ? wanted.id : null;
  const { data } = useSWR(['commute', stamp, id], () => fetchCommute(id));
  if (!data) return null;
  if ('sortedHref' in wanted) return <TeamNote team={data.team} isSorted={false} sortedHref={wanted.sortedHref} />;
  return <CommuteLine commute={data.commute} className={wanted.className} />;
}
