import type { FormAction } from '#lib/domain/form-outcome';
import { ContactForm } from './contact-form';

export function MailChoice({ token, isStopped, action }: { token: string; isStopped: boolean; action: FormAction }) {
  return (
    <div>
      <p className="mb-3">
        {isStopped ? 'We no longer mail you about your spaces.' : 'We mail you about your spaces once a month.'} They
        stay listed either way.
      </p>
      <ContactForm action={action} fields={{ token, mail: isStopped ? 'start' : 'stop' }}>
        <button className="button">{isStopped ? 'Start the mails again' : 'Stop these mails'}</button>
      </ContactForm>
    </div>
  );
}
