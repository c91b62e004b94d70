import { SourceLine } from '#components/charts/source-line';
import { lotSource } from '#lib/domain/records/lot-credit';
import { lotFacts } from '#lib/domain/records/lot-facts';
import type { StatedFacts, StoredLot } from '#lib/domain/records/shapes';

function LotSource({ lot }: { lot: StoredLot }) {
  return (
    <>
      {!lot.is_sample && (
        <p className="mb-1 text-xs leading-relaxed text-muted">
          These describe the whole tax lot{lot.address && `, on file as ${lot.address}`}. The year built can be off by a
          decade.
        </p>
      )}
      <SourceLine source={lotSource(lot)} />
    </>
  );
}

export function LotPanel({ lot, stated, statedBy }: { lot: StoredLot | null; stated: StatedFacts; statedBy: string }) {
  const own = lotFacts(stated).map(({ label }) => label);
  if (!lot && own.length === 0)
    return <p className="text-muted">The city’s tax lot records have not been matched to this address yet.</p>;
  return (
    <>
      <dl className="mb-3">
        {lotFacts({ ...lot, ...stated }).map(({ label, value }) => (
          <div key={label} className="flex justify-between gap-4 border-b py-2.5">
            <dt className="shrink-0 text-muted">{own.includes(label) ? `${label}*` : label}</dt>
            <dd className="min-w-0 text-right font-medium">{value}</dd>
          </div>
        ))}
      </dl>
      {own.length > 0 && <p className="mb-1 text-xs text-muted">* Stated by {statedBy}, not by the city.</p>}
      {lot && <LotSource lot={lot} />}
    </>
  );
}
