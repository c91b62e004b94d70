import { Link } from '#components/ui/link';

type Props = { mailWaitsUntil: string | null; isAddressHidden: boolean };

/** What may be costing the site leads. */
export function Warnings({ mailWaitsUntil, isAddressHidden }: Props) {
  return (
    <>
      {mailWaitsUntil && (
        <>
          New leads show only here, since{' '}
          <Link href="/admin/outbox" className="link">
            mail waits
          </Link>{' '}
          until {mailWaitsUntil}.{' '}
        </>
      )}
      {isAddressHidden &&
        'The web server in front of the site does not pass on visitors’ addresses, so all of them share one limit on forms. Whoever runs the server can mend that.'}
    </>
  );
}
