import { plural } from '#lib/domain/format';
import { money } from '#lib/domain/ledger/money';

export function Prices({ promotions }: { promotions: { days: number; cents: number }[] }) {
  const rows = [
    { name: 'A listing, with the workspace', price: 'Free' },
    { name: 'Commission on a lease', price: 'None' },
    ...promotions.map(({ days, cents }) => ({
      name: `Promote a space for ${plural(days, 'day')}`,
      price: money(cents),
    })),
  ];
  return (
    <dl className="divide-y self-start rounded-md border bg-surface px-4 sm:px-6">
      {rows.map(({ name, price }) => (
        <div key={name} className="flex items-baseline justify-between gap-4 py-3.5">
          <dt className="font-semibold">{name}</dt>
          <dd className="text-2xl font-bold tracking-tight">{price}</dd>
        </div>
      ))}
    </dl>
  );
}
