import clsx from 'clsx';
import { Checkbox } from '#components/ui/checkbox';
import { ASSUMPTION_FIELDS, type Assumptions } from '#lib/domain/costs/assumptions';
import { termText } from '#lib/domain/costs/lease-terms';
import { NumberInput } from './number-input';

type Props = {
  assumptions: Assumptions; /** The term of the one space that is priced. */
  ownMonths?: number;
  seats?: number | null;
  mayBeTaxed: boolean;
};
type Name = keyof typeof ASSUMPTION_FIELDS;

export function AssumptionFields({ assumptions, ownMonths, seats, mayBeTaxed }: Props) {
  const placeholders: Partial<Record<Name, string>> = {
    years: ownMonths ? termText(ownMonths) : 'As listed',
    people: seats === null ? 'Optional' : seats ? `${seats} fit` : 'As fit',
    incomeMillions: 'Optional',
  };
  const names = (Object.keys(ASSUMPTION_FIELDS) as Name[]).filter((name) => mayBeTaxed || name !== 'incomeMillions');
  return (
    <fieldset className="@container min-w-0">
      <legend className="eyebrow mb-2">Your assumptions</legend>
      <div
        className={clsx('grid grid-cols-2 gap-3 @xl:grid-cols-4', mayBeTaxed ? '@6xl:grid-cols-8' : '@6xl:grid-cols-7')}
      >
        {names.map((name) => (
          <NumberInput
            key={name}
            name={name}
            field={ASSUMPTION_FIELDS[name]}
            value={assumptions[name]}
            placeholder={placeholders[name]}
          />
        ))}
      </div>
      {mayBeTaxed && (
        <div className="mt-2">
          <Checkbox name="exempt" value="1" defaultChecked={assumptions.isExempt}>
            Exempt from rent tax: a nonprofit, or in the World Trade Center area
          </Checkbox>
        </div>
      )}
    </fieldset>
  );
}
