import { Stats } from '#components/ui/stats';
import { count } from '#lib/domain/format';
import type { Catalogue } from '#lib/domain/site/shapes';

const OFFER = {
  'A page for every space':
    'With your photos, the rent, a map and the nearest trains. It appears in search and on the map, and search engines can read it.',
  'Tenants reach you directly':
    'An owner’s or a manager’s phone and email are on the listing. Tenants search free, with no account.',
  'Keep the sheet you have':
    'We match your columns to ours. Share a Google Sheet and we can read it on a schedule, so a change there shows here.',
  'A workspace of your own':
    'Once you are listed, change a rent, add photos or send next month’s sheet, with your colleagues.',
  'Reviewed first': 'Nothing that you send here is public until a person here approves it, and we tell you by mail.',
};

export function Offer({ catalogue: { isSample, listingCount, buildingCount } }: { catalogue: Catalogue }) {
  const stats = [
    { label: 'Spaces on the site', value: count(listingCount) },
    { label: 'Buildings', value: count(buildingCount) },
  ];
  return (
    <>
      <dl className="grid gap-4">
        {Object.entries(OFFER).map(([title, text]) => (
          <div key={title} className="border-t pt-3">
            <dt className="font-bold">{title}</dt>
            <dd className="text-[0.9375rem] text-muted">{text}</dd>
          </div>
        ))}
      </dl>
      {/* Counts of sample spaces would be a made-up claim. */}
      {!isSample && listingCount > 0 && (
        <div className="mt-8 md:*:grid-cols-2">
          <Stats stats={stats} />
        </div>
      )}
    </>
  );
}
