import { ChoiceField, SelectField, TextArea, TextField } from '#components/ui/field';
import { TYPE_LABELS } from '#lib/domain/listings/wording';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { ROLES, type Landlord, type SubmittedSpace } from '#lib/domain/submissions/form';

/** The landlord's form starts empty, and the operator's from what was sent. */
type Props<Values> = { values?: Values };

const fieldsOf =
  <Values extends Partial<Record<keyof Values, string | null>>>(values?: Values) =>
  (name: keyof Values & string) => ({ name, defaultValue: values?.[name] ?? '' });

const GRID = 'grid grid-cols-1 gap-3.5 sm:grid-cols-2';
const BOROUGH_CHOICES = {
  '': 'As the neighborhood says',
  ...Object.fromEntries(BOROUGHS.map(({ name }) => [name, name])),
};
const TYPE_CHOICES = {
  '': TYPE_LABELS.loft,
  office: TYPE_LABELS.office,
  'creative-space': TYPE_LABELS['creative-space'],
};

export function SpaceFields({ values }: Props<SubmittedSpace>) {
  const field = fieldsOf(values);
  return (
    <>
      <TextField label="Street address" placeholder="e.g. 20 Jay St" autoComplete="off" {...field('address')} />
      <div className="grid grid-cols-2 gap-3.5">
        <TextField label="Suite" isOptional {...field('unit')} />
        <TextField label="Floor" isOptional {...field('floor')} />
      </div>
      <div className={GRID}>
        <TextField label="Neighborhood" placeholder="e.g. DUMBO" {...field('neighborhood')} />
        <ChoiceField label="Borough" choices={Object.entries(BOROUGH_CHOICES)} {...field('borough')} />
        <TextField label="Size" isOptional placeholder="e.g. 1,200 sq ft" {...field('size')} />
        <TextField label="Rent" isOptional placeholder="e.g. $4,500/mo or $45/sf/yr" {...field('rent')} />
        <ChoiceField label="Type of space" choices={Object.entries(TYPE_CHOICES)} {...field('type')} />
        <TextField label="Available" isOptional placeholder="Now, 60 days, or a date" {...field('status')} />
        <TextField label="Lease term" isOptional placeholder="e.g. 3 years" {...field('leaseTerm')} />
        <TextField label="Amenities" isOptional placeholder="e.g. Natural light, kitchen" {...field('amenities')} />
      </div>
      <TextArea label="Description" isOptional {...field('description')} />
    </>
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
