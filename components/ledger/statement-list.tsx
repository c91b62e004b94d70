import type { Statement } from '#lib/domain/ledger/statement';

export function StatementList({ rows, className }: { rows: Statement; className: string }) {
  return (
    <dl className={`divide-y ${className}`}>
      {rows.map(({ label, text }) => (
        <div key={label} className="flex justify-between gap-6 py-2.5">
          <dt className="shrink-0 text-muted">{label}</dt>
          <dd className="min-w-0 text-right font-semibold wrap-anywhere">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
