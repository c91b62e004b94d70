// The steps that connect the site to something outside it.
import { PasswordField } from '#components/backups/password-field';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import { STRIPE_EVENTS } from '#lib/domain/launch/stripe-events';
import type { ShownConnections } from '#lib/server/launch/shown-connections';
import {
  confirmArrivalAction,
  saveAddressAction,
  saveMailServerAction,
  saveSigningSecretAction,
  saveStripeKeyAction,
  sendCodeAction,
  testWebhookAction,
} from './actions';
import { ConnectionBox } from './connection';

type Props = { connections: ShownConnections };

const ONE_LINE = 'grid grid-cols-1 gap-3 [&>button]:justify-self-start';
const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };
/** Or a browser would fill in the admin's own password. */
const HIDDEN = { type: 'password', autoComplete: 'new-password' };
const KEPT_SAFE = 'Stored encrypted, and never shown again.';

export function AddressFix({ connections }: Props) {
  return (
    <>
      <p>
        Your domain must lead to this server, through a host or a web server that gives it HTTPS. The site visits the
        address itself, and takes it only if it finds this very site there.
      </p>
      <ConnectionBox
        title="Address"
        of={connections.address}
        ifRemoved="Links in pages and mail will then work only on the server itself."
      >
        <Form action={saveAddressAction} className={ONE_LINE}>
          <TextField
            label="Public address"
            name="address"
            inputMode="url"
            placeholder="https://www.example.com"
            {...AS_TYPED}
          />
          <PasswordField />
          <SubmitButton pending="Visiting it...">Check and save the address</SubmitButton>
        </Form>
      </ConnectionBox>
    </>
  );
}

export function MailFix({
  connections: { mail },
  desk,
  isSenderFixed,
}: Props & { desk: string; isSenderFixed: boolean }) {
  return (
    <>
      <ConnectionBox
        title="Mail server"
        of={mail}
        ifRemoved="Mail will then wait unsent."
        ifResumed="The mail that is waiting will go to real people."
      >
        <Form action={saveMailServerAction} draft={false} className="grid grid-cols-1 gap-3 sm:grid-cols-2">
          <p className="col-span-full text-sm text-muted">
            Your mail provider lists these as its SMTP settings. Mail that is waiting goes as soon as you save.
          </p>
          <TextField label="Server" name="host" placeholder="smtp.example.com" {...AS_TYPED} />
          <TextField label="Port" name="port" inputMode="numeric" defaultValue="587" />
          <TextField label="User name" name="user" isOptional {...AS_TYPED} />
          <TextField label="That user’s password" name="serverPassword" isOptional hint={KEPT_SAFE} {...HIDDEN} />
          <div className="col-span-full">
            {isSenderFixed ? (
              <p className="text-sm text-muted">The sender’s address is set in the server’s environment.</p>
            ) : (
              <TextField
                label="Sender’s address"
                name="sender"
                type="email"
                isOptional
                hint="Your leasing address, if you leave it empty."
              />
            )}
          </div>
          <PasswordField />
          <div className="col-span-full">
            <SubmitButton pending="Connecting...">Check and save the server</SubmitButton>
          </div>
        </Form>
      </ConnectionBox>
      {mail.shown && (
        <>
          <p>A test mail goes to {desk}, where your leads go. Type in its code to show that it arrived.</p>
          <ActionButton action={sendCodeAction}>Send a test mail</ActionButton>
          <Form action={confirmArrivalAction} resets className={`${ONE_LINE} max-w-xs`}>
            <TextField label="Code in the mail" name="code" inputMode="numeric" autoComplete="one-time-code" />
            <SubmitButton>It arrived</SubmitButton>
          </Form>
        </>
      )}
    </>
  );
}

function KeyForm({ action, label, button }: { action: FormAction; label: string; button: string }) {
  return (
    <Form action={action} draft={false} resets className={ONE_LINE}>
      <TextField label={label} name="secret" hint={KEPT_SAFE} {...HIDDEN} />
      <PasswordField />
      <SubmitButton pending="Saving...">{button}</SubmitButton>
    </Form>
  );
}

export function StripeFix({ connections, siteUrl }: Props & { siteUrl: string }) {
  const { 'stripe-key': key, 'stripe-webhook': webhook } = connections;
  const ifRemoved = 'Nobody can then pay, and the site will not hear of payments that are under way.';
  return (
    <>
      <p>You need Stripe only to charge an application fee or to sell promotions.</p>
      <ConnectionBox
        title="Secret key"
        of={key}
        ifRemoved={ifRemoved}
        ifResumed="Payments and refunds here will be made in that Stripe account."
      >
        <KeyForm
          action={saveStripeKeyAction}
          label="From Stripe’s API keys, starting sk_ or rk_"
          button="Check and save the key"
        />
      </ConnectionBox>
      <div className="wrap-anywhere">
        <p>
          In Stripe, add a webhook with the address <b className="select-all">{siteUrl}/api/stripe/webhook</b> and these
          events:
        </p>
        <ul className="mt-1 text-sm text-muted sm:columns-2">
          {STRIPE_EVENTS.map((event) => (
            <li key={event}>{event}</li>
          ))}
        </ul>
      </div>
      <ConnectionBox title="Signing secret" of={webhook} ifRemoved={ifRemoved}>
        <KeyForm
          action={saveSigningSecretAction}
          label="From that webhook, starting whsec_"
          button="Save the signing secret"
        />
      </ConnectionBox>
      {key.shown && webhook.shown && (
        <Form action={testWebhookAction} className={ONE_LINE}>
          <p>The test opens a checkout and ends it unpaid, so that Stripe sends a real event. No money moves.</p>
          <SubmitButton pending="Waiting for Stripe...">Test the webhook</SubmitButton>
        </Form>
      )}
    </>
  );
}
