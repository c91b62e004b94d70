import { ActionButton } from '#components/forms/action-button';
import { confirmSourceAction, switchContactMailsAction } from './actions';

type Props = { source: { id: string; name: string; asks_contacts: boolean } };

/** The two ways to keep a source's spaces confirmed. It lives beside its actions, so any admin page can mount it. */
export function ConfirmationSwitch({ source: { id, name, asks_contacts: asks } }: Props) {
  return (
    <section className="rounded-md border bg-surface p-4">
      <h2 className="font-bold">Monthly mail to contacts: {asks ? 'on' : 'off'}</h2>
      <p className="mt-1 mb-3 max-w-2xl text-sm text-muted">
        While it is on, each contact with an e-mail address in this source gets one mail a month. Its private link shows
        their spaces’ views, saves and inquiries, and lets them confirm each space or mark it leased.
      </p>
      <div className="flex flex-wrap gap-2">
        <ActionButton
          action={switchContactMailsAction}
          fields={{ sourceId: id, asks: String(!asks) }}
          confirm={asks ? undefined : `Mail the contacts of ${name} now, and then every month?`}
        >
          {asks ? 'Turn off' : 'Turn on'} the monthly mail
        </ActionButton>
        <ActionButton
          action={confirmSourceAction}
          fields={{ sourceId: id }}
          confirm={`Have you checked that all of ${name} is current? Each of its spaces on the market will say that your team confirmed it today, except those that were reported gone.`}
        >
          Confirm the whole source
        </ActionButton>
      </div>
    </section>
  );
}
