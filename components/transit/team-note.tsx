import { Link } from '#components/ui/link';
import { teamPageFor, type TeamSummary } from '#lib/domain/transit/team';
import { TeamNotes } from './team-notes';

/** `sortedHref` is these results in the order of their commutes. */
type Props = { team: TeamSummary; isSorted: boolean; sortedHref: string };

export const peopleText = (count: number) => (count === 1 ? '1 person' : `${count} people`);

/** Says whose commutes the results show, or asks for a team when the sort needs one. */
export function TeamNote({ team: { size, notes }, isSorted, sortedHref }: Props) {
  if (size === 0 && !isSorted) return null;
  const link = (href: string, label: string) => (
    <Link href={href} rel="nofollow" className="link py-1 font-semibold text-ink">
      {label}
    </Link>
  );
  return (
    <p className="mt-3 flex flex-wrap items-baseline gap-x-4 border-l-2 border-accent pl-3 text-sm text-muted">
      {size === 0
        ? 'These are in the usual order, since sorting by commute needs a team.'
        : `${isSorted ? 'Sorted by' : 'Showing'} estimated weekday-morning commutes for ${peopleText(size)}.`}
      {!isSorted && link(sortedHref, 'Sort by commute')}
      {link(teamPageFor(sortedHref), size === 0 ? 'Enter where your team lives' : 'Edit team')}
      <TeamNotes notes={notes} />
    </p>
  );
}
