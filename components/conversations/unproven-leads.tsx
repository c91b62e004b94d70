import { Moment } from '#components/admin/moment';
import { Form } from '#components/forms/form';
import type { UnprovenLead } from '#lib/domain/conversations/shapes';
import type { FormAction } from '#lib/domain/forms/outcome';
import { titleOf } from '#lib/domain/listings/wording';

type Props = { token: string; action: FormAction };

export function DisownButton({ token, action, leadId }: Props & { leadId: string }) {
  return (
    <Form
      action={action}
      fields={{ token, leadId, isTheirs: 'false' }}
      confirm="Remove this inquiry, as one that you did not send? It goes from every space that it asked about. This cannot be undone."
      worksWithoutScript
    >
      <button className="link py-1 text-sm">I did not send this</button>
    </Form>
  );
}

/** Anyone can type any address into a form, so its owner is asked. */
export function UnprovenLeads({ leads, ...form }: Props & { leads: UnprovenLead[] }) {
  return leads.map(({ id, name, notes, listings, createdAt }) => (
    <section
      key={id}
      className="mb-5 grid grid-cols-1 gap-2 rounded-md border border-brick bg-surface p-4 wrap-anywhere"
    >
      <h2 className="title-group">Did you send this?</h2>
      <p>
        It came with your address and the name {name}, on <Moment at={createdAt} />, about{' '}
        {listings.map(titleOf).join('; ')}.
      </p>
      {notes && <p className="border-l-2 pl-3 whitespace-pre-line text-muted">{notes}</p>}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <Form action={form.action} fields={{ token: form.token, leadId: id, isTheirs: 'true' }} worksWithoutScript>
          <button className="button button-primary">Yes, I sent it</button>
        </Form>
        <DisownButton {...form} leadId={id} />
      </div>
    </section>
  ));
}
