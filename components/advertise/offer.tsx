const OFFER = {
  'A page for every space': 'It appears in search and on the map, and goes to tenants whose alerts it matches.',
  'Tenants reach you directly':
    'An owner’s or a manager’s phone and email are on the listing. Tenants search with no account.',
  'Keep the sheet you have':
    'We match your columns to ours. Share a Google Sheet and we can read it on a schedule, so a change there shows here.',
  'Reviewed first': 'Nothing that you send here is public until a person here approves it, and we tell you by mail.',
};

export function Offer() {
  return (
    <dl className="grid gap-x-8 gap-y-4 sm:grid-cols-2 lg:mt-3 lg:gap-y-8">
      {Object.entries(OFFER).map(([title, text]) => (
        <div key={title} className="border-t pt-3">
          <dt className="font-bold">{title}</dt>
          <dd className="text-[0.9375rem] text-muted">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
