import useSWR from 'swr/immutable';
import { fetchCommute } from '#lib/browser/fetch-commute';
import type { Search } from '#lib/domain/search/search-url';
import { CommuteLine } from './commute-line';
import { TeamNote } from './team-note';

export type Wanted = { id: string; className: string } | { search: Search };

export default function FetchedCommute({ stamp, ...wanted }: Wanted & { stamp: string }) {
  const id = 'id' in wanted ? wanted.id : null;
  const { data } = useSWR(['commute', stamp, id], () => fetchCommute(id));
  if (!data) return null;
  if ('search' in wanted) return <TeamNote search={wanted.search} team={data.team} />;
  return <CommuteLine commute={data.commute} className={wanted.className} />;
}
