import { Form } from '#components/forms/form';
import type { FormAction } from '#lib/domain/forms/outcome';

export function MailChoice({ token, isStopped, action }: { token: string; isStopped: boolean; action: FormAction }) {
  return (
    <div>
      <p className="mb-3">
        {isStopped ? 'We no longer mail you about your spaces.' : 'We mail you about your spaces once a month.'} They
        stay listed either way.
      </p>
      <Form
        action={action}
        fields={{ token, mail: isStopped ? 'start' : 'stop' }}
        worksWithoutScript
        className="flex flex-wrap gap-2"
      >
        <button className="button">{isStopped ? 'Start the mails again' : 'Stop these mails'}</button>
      </Form>
    </div>
  );
}
