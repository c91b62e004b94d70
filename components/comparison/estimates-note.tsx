import { SourceLine } from '#components/charts/source-line';
import type { Assumptions } from '#lib/domain/costs/assumptions';
import { assumptionsText, COST_SOURCES } from '#lib/domain/costs/wording';
import { fromListings } from '#lib/domain/market/provenance';
import type { Site } from '#lib/domain/site/site';

export function EstimatesNote({ site, assumptions, count }: { site: Site; assumptions: Assumptions; count: number }) {
  return (
    <div className="mt-4 space-y-1 text-xs text-muted print:mt-1.5 print:space-y-0 print:*:text-[6.5pt] print:*:leading-tight">
      <p>
        <b className="text-ink">Estimates, not quotes. They assume: {assumptionsText(assumptions)}.</b> {COST_SOURCES}
      </p>
      <SourceLine source={fromListings(site, count)} />
    </div>
  );
}
