import { COMPARABLE_RULES } from '#lib/domain/comparables/comparables';

const { nearbyMiles, sizeRatio, months, perBuilding, enough, most, minRate, maxRate } = COMPARABLE_RULES;

const STEPS = {
  'Close by': `We start in the same neighborhood. With fewer than ${enough} there, we make up the number from what is next to it or within ${nearbyMiles} mile in the same borough, and only then from the rest of the borough.`,
  'Alike in size': `A comparable is at most ${sizeRatio} times larger or smaller. Up to ${most} of the closest in size, distance, type and date are kept, with no more than ${perBuilding} from a building. Rent plays no part in the order.`,
  'Asking and signed apart': `An asking rent is what a landlord hopes for, and a signed rent is what a tenant agreed to. Each has its own median. Closed deals count for ${months} months.`,
  'Enough to go on': `A median needs ${enough} spaces. Rents under $${minRate} or over $${maxRate} per sq ft a year are taken for mistakes. Any other listing counts, unless it is marked as not comparable.`,
};

export function ComparablesMethod() {
  return (
    <section className="mt-14">
      <h2 className="title-section mb-4">How comparables are chosen</h2>
      <dl className="grid gap-x-8 gap-y-5 sm:grid-cols-2 xl:grid-cols-4">
        {Object.entries(STEPS).map(([title, text]) => (
          <div key={title} className="border-t border-ink pt-2">
            <dt className="font-bold">{title}</dt>
            <dd className="mt-1 text-[0.9375rem] text-muted">{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
