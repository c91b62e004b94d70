'use client';

import { useState } from 'react';
import { signedDollars } from '#lib/domain/costs/wording';
import { dateText } from '#lib/domain/format';
import { cashFlow, offerCost, type Priced } from '#lib/domain/offers/offer-cost';
import { MONTH_TO_MONTH } from '#lib/domain/offers/terms';

function Months(offer: Priced) {
  const { cashToMoveIn, allowance, total, tax } = offerCost(offer);
  const deposit = cashToMoveIn - offer.terms.rent;
  return (
    <>
      <div role="region" aria-label="Cash flow" tabIndex={0} className="max-h-96 overflow-auto">
        <table className="data-table text-sm [&_:is(td,th)+*]:text-right">
          <thead>
            <tr>
              {['Month from', 'Rent', 'Power, tax', 'To pay'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="[&_th]:font-normal">
            <tr>
              <th scope="row" colSpan={3}>
                At signing
              </th>
              <td>{signedDollars(cashToMoveIn)}</td>
            </tr>
            {cashFlow(offer).map(({ from, rent, extras, prepaid, due }) => (
              <tr key={from}>
                <th scope="row">{dateText(from)}</th>
                <td>
                  {rent === 0 ? 'Free' : signedDollars(rent)}
                  {prepaid > 0 && <small className="block text-muted">{signedDollars(prepaid)} paid at signing</small>}
                </td>
                <td>{signedDollars(extras)}</td>
                <td>{signedDollars(due)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="mt-2 text-sm text-muted">
        {offer.terms.months === MONTH_TO_MONTH ? 'Each month costs' : 'The whole term costs'} {signedDollars(total)}
        {deposit > 0 && `, with the ${signedDollars(deposit)} deposit returned`}
        {allowance ? `, after an allowance of ${signedDollars(allowance)}` : ''}.{' '}
        {offer.space.squareFeet === null
          ? 'Electricity is left out, since the space lists no size.'
          : 'Electricity and the city’s rent tax are estimated as in the listing’s true cost.'}
        {tax === null && ' The tax is left out, since it is not known whether it applies here.'}
      </p>
    </>
  );
}

/** An earlier version's rows are made when it is opened, since a long negotiation would have thousands. */
export function CashFlow({ isEarlier, ...offer }: Priced & { isEarlier: boolean }) {
  const [isWanted, setIsWanted] = useState(!isEarlier);
  return (
    <details onToggle={() => setIsWanted(true)} className={isEarlier ? 'noscript:hidden' : undefined}>
      <summary className="link w-fit cursor-pointer py-1 text-sm font-semibold">Month by month</summary>
      {isWanted && <Months {...offer} />}
    </details>
  );
}
