import { Moment } from '#components/admin/moment';
import { Form } from '#components/forms/form';
import { TextField } from '#components/ui/field';
import type { Application } from '#lib/domain/applications/application';
import type { Delivery } from '#lib/domain/applications/delivery';
import type { FormAction } from '#lib/domain/forms/outcome';

type Props = { application: Application; deliveries: Delivery[]; waitsUntil: string | null; readdress: FormAction };

function DeliveryNote({ name, state, problem, at, waitsUntil }: Delivery & Pick<Props, 'waitsUntil'>) {
  if (state === 'sent')
    return (
      <p className="text-muted">
        {name} was handed to the mail server
        {at && (
          <>
            {' '}
            on <Moment at={at} />
          </>
        )}
        . If it bounces later, the notice comes to your own inbox.
      </p>
    );
  const news = {
    waiting: 'has not been sent yet',
    retrying: 'has not gone, and is being tried again',
    failed: 'was not delivered',
  };
  return (
    <p className="wrap-anywhere text-muted">
      <strong className={state === 'waiting' && !waitsUntil ? 'font-semibold' : 'font-semibold text-brick'}>
        {name} {news[state]}.
      </strong>{' '}
      {problem ?? (waitsUntil && `Mail waits until ${waitsUntil}.`)}
    </p>
  );
}

/** Whether the applicant has been told, and the way to tell them again. */
export function ApplicantMail({ application, deliveries, waitsUntil, readdress }: Props) {
  const { id, version, decidedAt, answers } = application;
  return (
    <div className="grid gap-2.5 text-sm">
      {deliveries.map((delivery, index) => (
        <DeliveryNote key={index} {...delivery} waitsUntil={waitsUntil} />
      ))}
      <Form key={answers.email} action={readdress} fields={{ id, version }} className="grid gap-2.5">
        <TextField
          label="Applicant’s e-mail address"
          name="email"
          type="email"
          defaultValue={answers.email}
          hint="A corrected address gets the receipt too."
        />
        <button className="button button-small justify-self-start">
          {decidedAt ? 'Send the decision again' : 'Correct the address'}
        </button>
      </Form>
    </div>
  );
}
