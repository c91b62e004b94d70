import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { FieldGroup } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import { money } from '#lib/domain/ledger/money';
import { areaName, PLACES, type PromotionPrice } from '#lib/domain/promotions/promotion';
import { ENDING_TERMS, promiseFor } from '#lib/domain/promotions/wording';

type Props = { action: FormAction; listingId: string; area: string; free: number; prices: PromotionPrice[] };

export function OrderForm({ action, listingId, area, free, prices }: Props) {
  return (
    <Form action={action} fields={{ listingId }} draft={false} className="grid gap-4">
      <p>{promiseFor(area)}</p>
      <FieldGroup
        name="price"
        legend={`${free} of ${PLACES} places in ${areaName(area)} ${free > 1 ? 'are' : 'is'} free`}
      >
        {prices.map(({ days, cents }, index) => (
          <label
            key={days}
            className="flex min-h-12 cursor-pointer items-center gap-2.5 rounded-md border border-edge bg-surface px-3 has-checked:border-ink"
          >
            <input
              type="radio"
              name="price"
              value={`${days}:${cents}`}
              defaultChecked={index === 0}
              className="checkbox"
            />
            {days} days <span className="ml-auto font-semibold">{money(cents)}</span>
          </label>
        ))}
      </FieldGroup>
      <p className="text-sm text-muted">It starts when the payment arrives, and does not renew. {ENDING_TERMS}</p>
      <SubmitButton pending="Opening Stripe..." className="button button-primary sm:w-fit">
        Continue to payment
      </SubmitButton>
    </Form>
  );
}
