import { Link } from '#components/ui/link';
import type { Conversation } from '#lib/domain/conversations/shapes';
import { sizeText } from '#lib/domain/listings/wording';
import { SIDE_NAMES, STATE_LABELS } from '#lib/domain/offers/offer';
import { offerFigures } from '#lib/domain/offers/offer-cost';
import type { ComparedOffer, Offer } from '#lib/domain/offers/shapes';
import { TERM_NAMES, TERMS } from '#lib/domain/offers/terms';

type Props = {
  title: string;
  offers: ComparedOffer[];
  nameOf(conversation: Conversation): string;
  hrefOf(conversation: Conversation): string;
};

const factsOf = (offer: Offer) => [
  { label: 'Stands', value: `${STATE_LABELS[offer.state]}: offer ${offer.number}, from ${SIDE_NAMES[offer.side]}` },
  ...offerFigures(offer),
  { label: 'Size', value: offer.space.squareFeet === null ? null : sizeText(offer.space.squareFeet) },
  ...TERM_NAMES.map((name) => ({ label: TERMS[name].label, value: TERMS[name].text(offer.terms) })),
];

/** The newest offer of each conversation, side by side. One alone is no comparison. */
export function OfferComparison({ title, offers, nameOf, hrefOf }: Props) {
  const columns = offers.map(({ offer }) => factsOf(offer));
  if (columns.length < 2) return null;
  return (
    <details className="rounded-md border bg-surface px-4 py-2">
      <summary className="link w-fit cursor-pointer py-1 font-bold">
        {title} ({offers.length})
      </summary>
      <div role="region" aria-label={title} tabIndex={0} className="overflow-x-auto">
        <table className="data-table text-sm [&_:is(td,th)]:align-top">
          <thead>
            <tr>
              <td />
              {offers.map(({ conversation }) => (
                <th key={conversation.id} scope="col" className="min-w-28 wrap-anywhere">
                  <Link href={hrefOf(conversation)} className="link font-semibold text-ink">
                    {nameOf(conversation)}
                  </Link>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {columns[0]?.map(({ label }, row) => (
              <tr key={label}>
                <th scope="row" className="sticky left-0 bg-surface pr-1 font-normal text-muted">
                  {label}
                </th>
                {columns.map((facts, column) => (
                  <td key={column} className="whitespace-pre-line wrap-anywhere">
                    {facts[row]?.value ?? 'Unknown'}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="py-2 text-sm text-muted">
        Net effective rent is per sq ft a year, so it compares unlike sizes and terms. The average cost has estimated
        electricity and rent tax.
      </p>
    </details>
  );
}
