import { ShownValues } from '#components/admin/shown-values';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import { Link } from '#components/ui/link';
import { dollars } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { ManagedListing } from '#lib/domain/listings/admin-shapes';
import { listingText } from '#lib/domain/listings/listing-text';
import { editListingPath } from '#lib/domain/listings/managed-listing';
import { placeOf, rateText, sizeText, titleOf } from '#lib/domain/listings/wording';
import { CONTROLS } from './form-layout';

type Props = { listing: ManagedListing; confirm?: FormAction };

const figureText = (rent: number, size: number | null) =>
  `${dollars(rent)} a month${size ? ` (${rateText((rent * 12) / size)})` : ''}`;

/** The figures in doubt, and for the desk the button that publishes them. */
export function HeldRent({ listing: { id, heldRents, squareFeet }, confirm }: Props) {
  if (!heldRents) return null;
  const { monthly_rent, reduced_rent } = heldRents;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <p className="min-w-0 flex-1 basis-64">
        <strong className="text-brick">Not shown until confirmed:</strong> {figureText(monthly_rent, squareFeet)}
        {reduced_rent && `, reduced to ${figureText(reduced_rent, squareFeet)},`}{' '}
        {squareFeet ? `for ${sizeText(squareFeet)}` : 'with no size given'}.
        {!confirm && ' That is unusual, so the leasing desk will check it. If it is a slip, correct it below.'}
      </p>
      {confirm && (
        <ActionButton
          action={confirm}
          fields={{ id, monthly_rent, reduced_rent: reduced_rent ?? '', square_feet: squareFeet ?? '' }}
        >
          This rent is right
        </ActionButton>
      )}
    </div>
  );
}

export function HeldRentCard({ listing, confirm, save }: Props & { save: FormAction }) {
  const { id, version, heldRents, squareFeet, sources } = listing;
  const { rent, reducedRent, size } = listingText({ ...heldRents, square_feet: squareFeet });
  const text = { rent, ...(reducedRent && { reducedRent }), size };
  return (
    <li className="grid grid-cols-1 gap-3 rounded-md border bg-surface p-4 text-[0.9375rem]">
      <h2 className="wrap-anywhere">
        <Link href={editListingPath(id)} className="link text-base font-semibold">
          {titleOf(listing)}
        </Link>{' '}
        <span className="text-sm text-muted">{[placeOf(listing), ...sources].join(' · ')}</span>
      </h2>
      <HeldRent {...{ listing, confirm }} />
      <Form key={version} action={save} fields={{ id, version }} aria-label={`Correct ${titleOf(listing)}`}>
        <ShownValues text={text} />
        <div className="flex flex-wrap items-end gap-3 border-t pt-3">
          {(Object.keys(text) as (keyof typeof text)[]).map((name) => (
            <div key={name} className="w-36">
              <TextField name={name} label={CONTROLS[name].label} defaultValue={text[name]} autoComplete="off" />
            </div>
          ))}
          <SubmitButton className="button">Save correction</SubmitButton>
        </div>
      </Form>
    </li>
  );
}
