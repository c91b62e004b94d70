import { Link } from '#components/ui/link';

type Props = { waitsUntil: string | null; hasAddress: boolean; isHeld: boolean };

const WARNING = 'mb-4 rounded-md border border-brick p-3 text-sm';

/** What keeps alerts from going out, or soon will. */
export function MailWarnings({ waitsUntil, hasAddress, isHeld }: Props) {
  return (
    <>
      {!hasAddress && (
        <p className={WARNING}>
          <strong>
            {isHeld ? 'Alerts and digests are on hold.' : 'Once the site is public, alerts and digests will be held.'}
          </strong>{' '}
          Federal law (CAN-SPAM) requires your postal address in each.{' '}
          <Link href="/admin/settings?section=brand" className="link font-semibold">
            Add it in Settings
          </Link>
        </p>
      )}
      {waitsUntil && (
        <p className={WARNING}>
          <strong>Mail waits until {waitsUntil},</strong> so nobody gets the link to confirm.{' '}
          <Link href="/admin/outbox" className="link font-semibold">
            See what waits in the outbox
          </Link>
        </p>
      )}
    </>
  );
}
