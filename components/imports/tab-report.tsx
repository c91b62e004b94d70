import { plural } from '#lib/domain/format';
import type { TabReport } from '#lib/domain/imports/shapes';
import { tabText } from '#lib/domain/imports/report';

/** What became of each tab of a workbook. */
export function TabReports({ tabs }: { tabs: TabReport[] }) {
  if (tabs.length === 0) return null;
  const unread = tabs.filter(({ why }) => why).length;
  return (
    <details open={unread > 0} className="mt-4 rounded-md border bg-surface px-4 py-3 text-[0.9375rem]">
      <summary className="min-h-6 cursor-pointer font-bold">
        {tabs.length - unread} of {plural(tabs.length, 'tab')} read
      </summary>
      <ul className="mt-1 grid gap-0.5 wrap-anywhere">
        {tabs.map((tab) => (
          <li key={tab.name}>
            <span className="font-semibold">{tab.name}:</span>{' '}
            <span className={tab.why ? 'text-brick' : 'text-muted'}>{tabText(tab)}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
