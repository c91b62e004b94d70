import { Tabs } from '#components/admin/tabs';
import { QueryForm } from '#components/forms/query-form';
import { TextField } from '#components/ui/field';
import { lastDays, PERIOD_DAYS, type Period } from '#lib/domain/analytics/period';

const PATH = '/admin/search-analytics';

export function PeriodPicker({ period, today }: { period: Period & { problem?: string }; today: string }) {
  const tabs = PERIOD_DAYS.map((days) => {
    const { from, to } = lastDays(days, today);
    const isCurrent = from === period.from && to === period.to;
    return { label: days === 1 ? 'Today' : `${days} days`, href: `${PATH}?from=${from}&to=${to}`, isCurrent };
  });
  return (
    <div className="mb-6">
      <Tabs label="Period" tabs={tabs} />
      <QueryForm key={period.from + period.to} action={PATH} className="flex flex-wrap items-end gap-2">
        <TextField label="From" type="date" name="from" max={today} defaultValue={period.from} />
        <TextField label="To" type="date" name="to" max={today} defaultValue={period.to} />
        <button className="button">Show</button>
      </QueryForm>
      {period.problem && (
        <p role="alert" className="mt-2 text-sm font-medium text-brick">
          {period.problem}
        </p>
      )}
    </div>
  );
}
