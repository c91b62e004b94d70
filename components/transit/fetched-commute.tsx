import useSWR from 'swr/immutable';
import { fetchCommute } from '#lib/browser/fetch-commute';
import { CommuteLine } from './commute-line';
import { TeamNote } from './team-note';
import { TeamNotes } from './team-notes';

export type Wanted = { id: string; className: string } | { sortedHref: string } | { notesClassName: string };

export default function FetchedCommute({ stamp, ...wanted }: Wanted & { stamp: string }) {
  const id = 'id' in wanted ? wanted.id : null;
  const { data } = useSWR(['commute', stamp, id], () => fetchCommute(id));
  if (!data) return null;
  if ('sortedHref' in wanted) return <TeamNote team={data.team} isSorted={false} sortedHref={wanted.sortedHref} />;
  if ('notesClassName' in wanted) return <TeamNotes notes={data.team.notes} className={wanted.notesClassName} />;
  return <CommuteLine commute={data.commute} className={wanted.className} />;
}
