import { Honeypot } from '#components/forms/honeypot';
import { SubmitButton } from '#components/forms/submit-button';
import { Checkbox } from '#components/ui/checkbox';
import { TextArea } from '#components/ui/field';
import { LandlordFields } from './fields';

/** The end of both of the landlord's forms. */
export function SenderPart({ label, progress }: { label: string; progress: string | null }) {
  return (
    <>
      <div className="mt-3 border-t pt-4">
        <h3 className="font-bold">About you</h3>
        <p className="text-sm text-muted">
          If you own or manage the space, its listing shows these details so that tenants can reach you. A broker’s stay
          private.
        </p>
      </div>
      <LandlordFields isOwn />
      <TextArea label="A note for us" rows={2} isOptional name="notes" />
      <Honeypot name="website" />
      <Checkbox name="consent">
        I have the right to advertise this, photos included, and consent to being contacted
      </Checkbox>
      <SubmitButton pending={progress ?? 'Sending...'}>{label}</SubmitButton>
    </>
  );
}
