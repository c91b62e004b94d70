import { Checkbox } from '#components/ui/checkbox';
import { priceOf, PROMISES, type Fees } from '#lib/domain/applications/fees';
import type { Answers } from '#lib/domain/applications/form';
import { totalOf } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';

type Props = { fees: Fees; answers: Answers; isCharged: boolean; onChoose(refundableDeposit: string): void };

export function FeeSummary({ fees, answers, isCharged, onChoose }: Props) {
  return (
    <div className="rounded-md border bg-surface px-4 py-3">
      <p className="flex justify-between text-[0.9375rem]">
        Application fee <span>{fees.fee > 0 ? money(fees.fee) : 'None'}</span>
      </p>
      {fees.deposit > 0 && (
        <Checkbox
          name="refundableDeposit"
          checked={answers.refundableDeposit === 'yes'}
          onChange={({ target }) => onChoose(target.checked ? 'yes' : 'no')}
        >
          Add the refundable deposit of {money(fees.deposit)}
        </Checkbox>
      )}
      <p className="mt-1 flex justify-between border-t pt-2 font-bold">
        {isCharged ? 'To pay now' : 'Total, not taken online'} <span>{money(totalOf(priceOf({ fees, answers })))}</span>
      </p>
      {isCharged && (
        <p className="mt-1 text-sm text-muted">
          {fees.fee > 0 && PROMISES.fee} {fees.deposit > 0 && PROMISES.deposit}
        </p>
      )}
    </div>
  );
}
