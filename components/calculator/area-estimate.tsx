import { Stats } from '#components/ui/stats';
import type { SpaceNeeds, Team } from '#lib/domain/calculator/space-needs';
import { citation, LOSS_FACTOR, SQ_FT_PER_PERSON } from '#lib/domain/costs/rates';
import { percentText } from '#lib/domain/costs/wording';
import { count, plural } from '#lib/domain/format';
import { sizeText } from '#lib/domain/listings/wording';

export function AreaEstimate({ team, needs }: { team: Team; needs: SpaceNeeds }) {
  const { perPerson, workArea, rooms, usable, rentable, lossFactor } = needs;
  const people = plural(team.people, 'person', 'people');
  const parts = [
    { label: 'Desks and aisles', working: `${people} × ${perPerson} sq ft`, area: workArea, color: 'bg-brick' },
    ...rooms.map((room) => ({ ...room, working: `${room.count} × ${room.each} sq ft`, color: 'bg-ink' })),
    {
      label: 'Lobbies, shafts and walls',
      working: `${percentText(lossFactor)} of the rentable area`,
      area: rentable - usable,
      color: 'bg-edge',
    },
  ];
  return (
    <section aria-labelledby="area">
      <h2 id="area" aria-live="polite" className="title-section mb-4">
        Look for about {sizeText(rentable)}
      </h2>
      <Stats
        stats={[
          { label: 'Usable area', value: count(usable), note: 'Sq ft that you occupy' },
          { label: 'Rentable area', value: count(rentable), note: 'Sq ft that listings quote' },
          { label: 'Per person', value: count(rentable / team.people), note: 'Rentable sq ft' },
        ]}
      />
      <div aria-hidden className="mt-6 flex h-8 gap-0.5">
        {parts.map(({ label, area, color }) => (
          <span key={label} className={`rounded-sm ${color}`} style={{ flex: area }} />
        ))}
      </div>
      <table className="data-table mt-2">
        <caption className="sr-only">How the rentable area adds up</caption>
        <tbody>
          {parts.map(({ label, working, area, color }) => (
            <tr key={label}>
              <th scope="row" className="font-normal">
                <span className={`mr-2 inline-block size-2.5 rounded-sm ${color}`} />
                {label} <span className="text-sm text-muted max-sm:block max-sm:pl-4.5 sm:ml-2">{working}</span>
              </th>
              <td className="text-right font-medium whitespace-nowrap">{sizeText(area)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="mt-3 text-xs text-muted">
        An estimate. Space per person comes from {citation(SQ_FT_PER_PERSON)}, and is taken as usable: one day a week in
        the office uses the bottom of your work style’s range, and five days the top. Loss factors come from{' '}
        {citation(LOSS_FACTOR)}, and differ by building. Room sizes are our own planning assumptions.
      </p>
    </section>
  );
}
