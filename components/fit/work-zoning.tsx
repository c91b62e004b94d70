import { SectionLink } from '#components/zoning/section-link';
import { dateText } from '#lib/domain/format';
import type { UseSlug } from '#lib/domain/uses/uses';
import { VERDICT_LABELS } from '#lib/domain/zoning/verdicts';
import { whereAllowed } from '#lib/domain/zoning/where-allowed';

export function WorkZoning({ use }: { use: UseSlug }) {
  const rows = whereAllowed(use);
  const [readOn] = rows.map((row) => row.readOn).sort();
  return (
    <section aria-labelledby="zoning-title" className="max-w-3xl">
      <h2 id="zoning-title" className="title-section">
        Where zoning allows it
      </h2>
      <p className="mt-1 mb-4 text-muted">
        M districts are for manufacturing, C for commerce and R for homes. An R district with a C1 or C2 overlay follows
        the overlay. Each listing gives the rule for its own lot, where the lot is known.
      </p>
      <dl className="border-t">
        {rows.map(({ verdict, districts, limits, sections }) => (
          <div key={verdict} className="border-b py-2.5 sm:grid sm:grid-cols-[13rem_1fr] sm:gap-4">
            <dt className="font-bold">{VERDICT_LABELS[verdict]}</dt>
            <dd>
              {districts.join(', ')}
              {limits.map(({ text, where }) => (
                <p key={where} className="my-1.5 text-sm">
                  <b>{`In ${where}.`}</b> {text}
                </p>
              ))}
              <span className="flex flex-wrap gap-x-3 text-sm text-muted *:py-0.5">
                {sections.map((section) => (
                  <SectionLink key={section} section={section} />
                ))}
              </span>
            </dd>
          </div>
        ))}
      </dl>
      <p className="mt-3 text-xs text-muted">
        This site’s reading of the Zoning Resolution as amended in 2024{readOn && `, on ${dateText(readOn)}`}. It is not
        legal advice. Special districts have rules of their own, an older use may lawfully continue, and the certificate
        of occupancy and the lease also decide. Living in a commercial space is not allowed.
      </p>
    </section>
  );
}
