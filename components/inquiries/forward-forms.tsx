import { Form } from '#components/forms/form';
import { FieldGroup, TextArea, TextField } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import { spacesOf } from '#lib/domain/inquiries/forward';
import type { Lead } from '#lib/domain/inquiries/lead';
import type { SpaceContact } from '#lib/domain/inquiries/shapes';
import { titleOf } from '#lib/domain/listings/wording';

type Props = { lead: Lead; action: FormAction; contacts: SpaceContact[] };

const fieldsOf = ({ id, version }: Lead) => ({ leadId: id, version, kind: 'forward' });

function ContactForm({ lead, action, contacts, address }: Props & { address: string }) {
  const { name, company, role } = contacts.find(({ email }) => email.toLowerCase() === address)!;
  const spaces = spacesOf(address, lead.listings, contacts);
  return (
    <Form
      action={action}
      fields={{ ...fieldsOf(lead), recipient: address }}
      resets
      className="grid grid-cols-1 gap-2 rounded-md border bg-surface p-3 text-sm wrap-anywhere"
    >
      <div>
        <p className="font-semibold">{[name, company, role].filter(Boolean).join(' · ') || 'Listing contact'}</p>
        <p className="text-muted">{address}</p>
        <p className="text-muted">{spaces.map(titleOf).join('; ')}</p>
      </div>
      {spaces.map(({ id }) => (
        <input key={id} type="hidden" name="listingIds" value={id} />
      ))}
      {lead.notes && spaces.length < lead.listings.length ? (
        <TextArea label="What to pass on from the notes" name="body" rows={2} isOptional />
      ) : (
        <input type="hidden" name="body" />
      )}
      <button className="button button-small w-fit">
        Forward to this contact<span className="sr-only">, {address}</span>
      </button>
    </Form>
  );
}

export function ForwardForms({ recentRecipients, ...props }: Props & { recentRecipients: string[] }) {
  const { lead, action, contacts } = props;
  const addresses = [...new Set(contacts.map(({ email }) => email.toLowerCase()))];
  const hasSeveral = lead.listings.length > 1;
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2 className="font-bold">Forward</h2>
      {hasSeveral && (
        <p className="text-sm text-muted">
          Each person is told only of the spaces named with them.
          {lead.notes && ' The tenant’s notes may mention any space, so they go only to someone who is told of all.'}
        </p>
      )}
      {addresses.map((address) => (
        <ContactForm key={address} {...props} address={address} />
      ))}
      <Form
        action={action}
        fields={fieldsOf(lead)}
        resets
        className="grid grid-cols-1 justify-items-start gap-3 *:[div]:w-full"
      >
        <TextField label="Broker’s email" name="recipient" type="email" list="recent-recipients" autoComplete="off" />
        <datalist id="recent-recipients">
          {recentRecipients.map((recipient) => (
            <option key={recipient} value={recipient} />
          ))}
        </datalist>
        {hasSeveral && (
          <FieldGroup name="listingIds" legend="Tell them about">
            {lead.listings.map((space) => (
              <label key={space.id} className="flex min-h-6 cursor-pointer items-center gap-2.5 text-[0.9375rem]">
                <input type="checkbox" className="checkbox" name="listingIds" value={space.id} />
                {titleOf(space)}
              </label>
            ))}
          </FieldGroup>
        )}
        <TextArea label="Message to them" name="body" rows={2} isOptional />
        <button className="button button-small">Forward lead</button>
      </Form>
    </section>
  );
}
