import { dateText } from '#lib/domain/format';
import { priceHistory } from '#lib/domain/listings/history';
import type { ListingEvent } from '#lib/domain/listings/shapes';
import { rentText } from '#lib/domain/listings/wording';

const percent = (change: number) =>
  change.toLocaleString('en-US', { style: 'percent', signDisplay: 'always', maximumFractionDigits: 1 });

export function PriceHistory({ events }: { events: ListingEvent[] }) {
  return (
    <table className="data-table">
      <thead>
        <tr>
          <th scope="col">Date</th>
          <th scope="col">Event</th>
          <th scope="col" className="text-right">
            Asking rent
          </th>
        </tr>
      </thead>
      <tbody>
        {priceHistory(events).map(({ date, label, rent, change }, index) => (
          <tr key={index}>
            <td className="whitespace-nowrap text-muted">{dateText(date)}</td>
            <td>{label}</td>
            <td className="text-right font-medium">
              {change !== null && (
                <span className={`mr-2 text-sm ${change < 0 ? 'text-good' : 'text-muted'}`}>{percent(change)}</span>
              )}{' '}
              {rentText(rent)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
