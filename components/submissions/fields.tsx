import { ChoiceField, SelectField, TextArea, TextField } from '#components/ui/field';
import { FACTS_SECTION } from '#lib/domain/facts/fact-fields';
import { ASKED_INPUTS, ROLES, type Landlord, type SubmittedSpace } from '#lib/domain/submissions/form';

/** The landlord's form starts empty, and the operator's from what was sent. */
type Props<Values> = { values?: Values };

const fieldsOf =
  <Values extends Partial<Record<keyof Values, string | null>>>(values?: Values) =>
  (name: keyof Values & string) => ({ name, defaultValue: values?.[name] ?? '' });

const GRID = 'grid grid-cols-1 gap-3.5 sm:grid-cols-2';
const WIDTHS = { whole: 'col-span-2', usual: 'max-sm:col-span-2', narrow: undefined };

function Inputs({ values, inputs }: Props<SubmittedSpace> & { inputs: typeof ASKED_INPUTS }) {
  const field = fieldsOf(values);
  return (
    <div className="grid grid-cols-2 gap-3.5">
      {inputs.map(({ name, label, placeholder, choices, width, hasParagraphs, missing }) => {
        const control = { label, ...field(name) };
        return (
          <div key={name} className={WIDTHS[width ?? 'usual']}>
            {choices ? (
              <ChoiceField choices={Object.entries(choices)} {...control} />
            ) : hasParagraphs ? (
              <TextArea isOptional {...control} />
            ) : (
              <TextField isOptional={!missing} placeholder={placeholder} autoComplete="off" {...control} />
            )}
          </div>
        );
      })}
    </div>
  );
}

const FACTS = ASKED_INPUTS.filter(({ section }) => section === FACTS_SECTION);
const BASICS = ASKED_INPUTS.filter((input) => !FACTS.includes(input));

export function SpaceFields({ values }: Props<SubmittedSpace>) {
  return (
    <div className="grid gap-3.5">
      <Inputs values={values} inputs={BASICS} />
      <details open={FACTS.some(({ name }) => values?.[name])}>
        <summary className="link w-fit py-1.5 font-semibold">Ceilings, power, water, hours and more</summary>
        <p className="mb-3 text-sm text-muted">
          Tenants search by these. What you leave empty is read from the description.
        </p>
        <Inputs values={values} inputs={FACTS} />
      </details>
    </div>
  );
}

export function LandlordFields({ values, isOwn }: Props<Landlord> & { isOwn?: boolean }) {
  const field = fieldsOf(values);
  const fillsAs = (kind: string) => (isOwn ? kind : 'off');
  return (
    <div className={GRID}>
      <TextField label="Name" autoComplete={fillsAs('name')} {...field('name')} />
      <TextField label="Company" autoComplete={fillsAs('organization')} isOptional {...field('company')} />
      <TextField label="Email" type="email" autoComplete={fillsAs('email')} {...field('email')} />
      <TextField label="Phone" type="tel" autoComplete={fillsAs('tel')} isOptional {...field('phone')} />
      <SelectField label="Role" options={ROLES} {...field('role')} />
    </div>
  );
}
