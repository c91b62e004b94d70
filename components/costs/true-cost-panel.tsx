import { COMPARISON_PATH, shortIds } from '#lib/domain/comparison/share-link';
import { DEFAULT_ASSUMPTIONS } from '#lib/domain/costs/assumptions';
import { startingMonths } from '#lib/domain/costs/lease-terms';
import { pricedSpace } from '#lib/domain/costs/priced-space';
import { seatsIn } from '#lib/domain/costs/true-cost';
import { COST_SOURCES } from '#lib/domain/costs/wording';
import { factRow, quoted } from '#lib/domain/facts/fact-rows';
import type { Listing } from '#lib/domain/listings/listing';
import { AssumptionFields } from './assumption-fields';
import CostEstimate from './cost-estimate';
import { CostForm } from './cost-form';

export function TrueCostPanel({ listing }: { listing: Listing }) {
  const space = pricedSpace(listing);
  if (!space) return null;
  const { text, words } = factRow(listing, 'costs');
  const costs = words.length > 0 ? quoted(words) : text?.toLowerCase().replaceAll(':', '').replace('.', ';');
  return (
    <section aria-labelledby="true-cost">
      <h2 id="true-cost" className="title-group">
        True cost
      </h2>
      <p className="mt-1 mb-4 text-muted">
        An estimate from the asking rent and the assumptions below, not a quote.{' '}
        {costs && `What the listing says of costs: ${costs}.`}
      </p>
      {/* Without script, the comparison page does the arithmetic. */}
      <CostForm space={space} action={COMPARISON_PATH} estimate={<CostEstimate space={space} query="" />}>
        <input type="hidden" name="spaces" value={shortIds([listing.id])} />
        <AssumptionFields
          assumptions={DEFAULT_ASSUMPTIONS}
          ownMonths={startingMonths(space)}
          seats={space.squareFeet === null ? null : seatsIn(space.squareFeet)}
          mayBeTaxed={space.taxZone !== 'outside'}
        />
        <button className="button mt-3 hidden noscript:inline-flex">Update the estimate</button>
      </CostForm>
      <p className="mt-3 text-xs text-muted">{COST_SOURCES}</p>
    </section>
  );
}
