import type { Member, Team } from '#lib/domain/transit/commute';
import { startText } from '#lib/domain/transit/describe-team';
import { whyNotCounted } from '#lib/domain/transit/read-homes';
import { peopleText } from './team-note';

function HomeRow({ member }: { member: Member }) {
  const { home, timing } = member;
  return (
    <li className="border-b py-2.5 wrap-anywhere">
      <p className="flex items-baseline justify-between gap-x-4">
        <span className="min-w-0 font-medium">
          {home.label}
          {'within' in home && !home.label.includes(',') && (
            <span className="font-normal text-muted">, {home.within}</span>
          )}
        </span>
        {!timing && <strong className="shrink-0 text-sm font-semibold text-brick">Not counted</strong>}
      </p>
      <p className="text-sm text-muted">{startText(member) ?? whyNotCounted(home)}</p>
    </li>
  );
}

export function SavedTeam({ team }: { team: Team }) {
  if (team.length === 0) return null;
  const left = team.filter(({ timing }) => !timing).length;
  return (
    <section>
      <h2 className="title-group">
        Your team of {peopleText(team.length)}
        {left > 0 && `, ${left} not counted`}
      </h2>
      <ul className="mt-1">
        {team.map((member, index) => (
          <HomeRow key={index} member={member} />
        ))}
      </ul>
    </section>
  );
}
