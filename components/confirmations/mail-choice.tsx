import { Form } from '#components/forms/form';
import type { FormAction } from '#lib/domain/forms/outcome';

const STOPPED = {
  month: 'We no longer mail you about your spaces.',
  week: 'We no longer mail you your spaces’ figures.',
};

type Props = { token: string; isStopped: boolean; action: FormAction; every?: 'week' | 'month' };

export function MailChoice({ token, isStopped, action, every = 'month' }: Props) {
  return (
    <div>
      <p className="mb-3">
        {isStopped ? STOPPED[every] : `We mail you about your spaces once a ${every}.`} They stay listed either way.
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
