import { Icon } from '#components/ui/icon';
import { Stats } from '#components/ui/stats';
import { readAssumptions } from '#lib/domain/costs/assumptions';
import { termText, TOO_MANY_FREE_MONTHS } from '#lib/domain/costs/lease-terms';
import { trueCost, type PricedSpace, type TrueCost } from '#lib/domain/costs/true-cost';
import { dollarsAndCents, signedDollars, taxNote } from '#lib/domain/costs/wording';
import { dollars, plural } from '#lib/domain/format';
import { FieldProblems } from './field-problems';

const NEEDS_SIZE = 'Needs a size';

function YearByYear({ years }: Pick<TrueCost, 'years'>) {
  const columns = [
    ['Rent', 'rentPaid'],
    ['Electricity', 'electricity'],
    ['Tax', 'tax'],
    ['Total', 'total'],
  ] as const;
  const shown = columns.filter(([, name]) => years.some((year) => year[name] > 0));
  return (
    <details className="group mt-1">
      <summary className="flex min-h-11 items-center gap-1 text-sm font-semibold hover:text-accent">
        Year by year, before any allowance <Icon name="chevron-down" className="group-open:rotate-180" />
      </summary>
      <div role="group" aria-label="Cost by year" tabIndex={0} className="overflow-x-auto">
        <table className="data-table text-right text-sm">
          <thead>
            <tr>
              <th scope="col" className="text-left">
                Year
              </th>
              {shown.map(([label]) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {years.map((year) => (
              <tr key={year.year}>
                <th scope="row" className="text-left font-normal">
                  {year.year}
                  {year.months < 12 && ` (${plural(year.months, 'month')})`}
                </th>
                {shown.map(([label, name]) => (
                  <td key={label}>{dollars(year[name])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}

/** The server renders this with an empty `query`, and the browser with the form's once a field changes. */
export default function CostEstimate({ space, query }: { space: PricedSpace; query: string }) {
  const { assumptions, problems } = readAssumptions(new URLSearchParams(query));
  const cost = trueCost(space, assumptions);
  const { netEffectiveRent, monthlyPerPerson, people, allowance, electricity, tax } = cost;
  const term = termText(cost.term.months);
  if (cost.term.dropsFreeMonths) problems.push(TOO_MANY_FREE_MONTHS);
  const lines = [
    {
      label: cost.years.length > 1 ? `Rent, rising ${assumptions.escalation}% a year` : 'Rent',
      amount: signedDollars(cost.escalatedRent),
    },
    cost.freeRent > 0 && { label: plural(assumptions.freeMonths, 'free month'), amount: signedDollars(-cost.freeRent) },
    assumptions.allowance > 0 && {
      label: 'Improvement allowance',
      note: cost.isAllowanceCapped && 'It is more than the rent of the whole term, so only that much is counted.',
      amount: allowance === null ? NEEDS_SIZE : signedDollars(-allowance),
    },
    {
      label: 'Electricity',
      note: space.includesElectricity && 'The listing says that the rent includes it.',
      amount: electricity === null ? NEEDS_SIZE : dollars(electricity),
    },
    {
      label: 'Commercial Rent Tax',
      note: taxNote(space, assumptions, cost),
      amount: tax === null ? 'Not known' : dollars(tax),
    },
  ].filter((line) => line !== false);

  return (
    <>
      <FieldProblems problems={problems} />
      <div aria-live="polite" aria-atomic>
        <Stats
          unknown={NEEDS_SIZE}
          stats={[
            {
              label: 'Cost a month',
              value: signedDollars(cost.monthlyAverage),
              note: `Average over ${term}${cost.term.basis === 'assumed' ? ', assumed: no term is listed' : ''}`,
            },
            {
              label: 'Net effective rent',
              value: netEffectiveRent === null ? null : dollarsAndCents(netEffectiveRent),
              note: 'Per sq ft a year',
            },
            { label: 'Cash to move in', value: dollars(cost.cashToMoveIn), note: 'First month and deposit' },
            {
              label: 'Cost per person',
              value: monthlyPerPerson === null ? null : signedDollars(monthlyPerPerson),
              note: people === null ? 'Or a number of people' : `A month, for ${plural(people, 'person', 'people')}`,
            },
          ]}
        />
      </div>
      <table className="data-table mt-3">
        <caption className="sr-only">Estimated cost over {term}</caption>
        <tbody>
          {lines.map(({ label, note, amount }) => (
            <tr key={label} className="align-top">
              <th scope="row" className="font-normal">
                {label} {note && <span className="block text-xs text-muted">{note}</span>}
              </th>
              <td className="text-right whitespace-nowrap">{amount}</td>
            </tr>
          ))}
          <tr className="font-bold">
            <th scope="row">Estimated total over {term}</th>
            <td className="text-right whitespace-nowrap">{signedDollars(cost.total)}</td>
          </tr>
        </tbody>
      </table>
      <YearByYear years={cost.years} />
    </>
  );
}
