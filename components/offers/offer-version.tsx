import clsx from 'clsx';
import { standingText } from '#lib/domain/comparables/standing';
import { dollarsAndCents } from '#lib/domain/costs/wording';
import { dollars } from '#lib/domain/format';
import type { Market } from '#lib/domain/offers/deal';
import { offerFigures, startingRate } from '#lib/domain/offers/offer-cost';
import type { Offer } from '#lib/domain/offers/shapes';
import { changedTerms, TERM_NAMES, TERMS } from '#lib/domain/offers/terms';
import { CashFlow } from './cash-flow';

const MARKETS = { asking: 'asking rent of % similar spaces', signed: 'starting rent of % similar leases' };

const against = (value: number, base: number) =>
  standingText({ percentAbove: Math.round((value / base - 1) * 100) || 0 }).toLowerCase();

function Comparables({ offer, market, slug }: { offer: Offer; market: Market; slug?: string }) {
  const rate = startingRate(offer);
  const { askingRent } = offer.space;
  const standings = (['asking', 'signed'] as const).flatMap((kind) => {
    const rates = market[kind];
    if (!rates || rate === null) return [];
    const of = MARKETS[kind].replace('%', String(rates.count));
    return `${against(rate, rates.median)} the median ${of} nearby (${dollarsAndCents(rates.median)})`;
  });
  return (
    <p className="text-sm">
      {askingRent !== null && `The rent is ${against(offer.terms.rent, askingRent)} the ${dollars(askingRent)} asked. `}
      {rate !== null &&
        (standings.length > 0
          ? `At ${dollarsAndCents(rate)} per sq ft a year, it is ${standings.join(', and ')}. `
          : 'There are too few similar spaces nearby to compare it with. ')}
      {slug && rate !== null && (
        <a href={`/comparables?listing=${slug}#report`} className="link">
          See comparables
        </a>
      )}
    </p>
  );
}

type Props = { offer: Offer; before?: Offer; market: Market; slug?: string; isEarlier?: boolean };

/** One version's terms, with what it changed, and what they come to. */
export function OfferVersion({ offer, before, market, slug, isEarlier = false }: Props) {
  const changed = before ? changedTerms(before.terms, offer.terms) : [];
  return (
    <div className="grid grid-cols-1 gap-4">
      {before && (
        <p className="text-sm text-muted">
          {changed.length > 0
            ? `Changed from offer ${before.number}: ${changed.map((name) => TERMS[name].label.toLowerCase()).join(', ')}.`
            : `The same terms as offer ${before.number}.`}
        </p>
      )}
      <dl className="grid grid-cols-2 gap-x-4 gap-y-2.5 text-sm wrap-anywhere sm:grid-cols-4">
        {TERM_NAMES.map((name) => (
          <div
            key={name}
            className={clsx(
              ['work', 'conditions', 'tenant'].includes(name) && 'col-span-2',
              changed.includes(name) && 'border-l-2 border-brick pl-2',
            )}
          >
            <dt className="text-muted">{TERMS[name].label}</dt>
            <dd className="font-semibold whitespace-pre-line">{TERMS[name].text(offer.terms)}</dd>
            {before && changed.includes(name) && (
              <dd className="whitespace-pre-line text-muted">
                was <del>{TERMS[name].text(before.terms)}</del>
              </dd>
            )}
          </div>
        ))}
      </dl>
      <dl className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        {offerFigures(offer).map(({ label, value, note }) => (
          <div key={label} className="border-t border-ink pt-2">
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="text-xl font-bold tracking-tight">{value ?? 'Unknown'}</dd>
            <dd className="text-xs text-muted">{value ? note : 'The space lists no size'}</dd>
          </div>
        ))}
      </dl>
      <Comparables {...{ offer, market, slug }} />
      <CashFlow terms={offer.terms} space={offer.space} isEarlier={isEarlier} />
    </div>
  );
}
