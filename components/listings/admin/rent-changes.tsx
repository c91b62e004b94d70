import { FormSection } from '#components/admin/record-layout';
import { ActionButton } from '#components/forms/action-button';
import { dateText, dollars } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { ListingToEdit } from '#lib/domain/listings/admin-shapes';

export function RentChanges({ listing: { id, rentChanges }, action }: { listing: ListingToEdit; action: FormAction }) {
  if (rentChanges.length === 0) return null;
  return (
    <FormSection title="Rent changes" note="Tenants see price changes. They never see a figure that was corrected.">
      <ul className="col-span-full divide-y text-[0.9375rem]">
        {rentChanges.map(({ id: change, date, before, after, isCorrection }) => (
          <li key={change} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 py-2">
            <p>
              <strong>{isCorrection ? 'Correction' : 'Price change'}</strong> from {dollars(before)} to {dollars(after)}{' '}
              <span className="text-muted">on {dateText(date)}</span>
            </p>
            <ActionButton action={action} fields={{ id, change, kind: isCorrection ? 'price' : 'correction' }}>
              {isCorrection ? 'It was a price change' : 'It was a correction'}
            </ActionButton>
          </li>
        ))}
      </ul>
    </FormSection>
  );
}
