import type { ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { PasswordField } from '#components/backups/password-field';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { ShownConnection } from '#lib/server/launch/shown-connections';
import { disconnectAction, resumeAction } from './actions';

type Props = { title: string; of: ShownConnection; ifRemoved: string; ifResumed?: string; children: ReactNode };

function Folded({ label, children }: { label: string; children: ReactNode }) {
  return (
    <details>
      <summary className="link w-fit cursor-pointer py-0.5 text-sm">{label}</summary>
      <div className="mt-3">{children}</div>
    </details>
  );
}

/** Where a connection comes from, and the forms that enter, replace or remove it. */
export function ConnectionBox({ title, of, ifRemoved, ifResumed, children }: Props) {
  const { name, from, isKept, savedAt, shown } = of;
  const ask = (action: FormAction, consequence: string | undefined, button: string) => (
    <Form action={action} fields={{ connection: name }} draft={false} className="grid grid-cols-1 gap-3">
      <p className="text-sm">{consequence}</p>
      <PasswordField />
      <div>
        <SubmitButton>{button}</SubmitButton>
      </div>
    </Form>
  );
  return (
    // A change folds and empties the forms.
    <section key={`${from} ${savedAt}`} aria-label={title} className="grid grid-cols-1 gap-3 rounded-md border p-4">
      <div className="wrap-anywhere">
        <p>
          <b>{title}</b>
          {shown && `: ${shown}`}
        </p>
        <p className="text-sm text-muted">
          {from === 'environment' &&
            `Set in the server’s environment, which wins over this page.${isKept ? ' What was saved here is not used.' : ''}`}
          {from === 'unusable' &&
            'What was saved cannot be used on this server, as after a restore without the recovery phrase. Enter it again.'}
          {from === 'paused' &&
            'It came with a restored backup, and is paused. Leave it so on a trial copy, or while the other site is running.'}
          {savedAt && (
            <>
              Saved <Moment at={savedAt} />
            </>
          )}
        </p>
      </div>
      {from === 'paused' && ask(resumeAction, ifResumed, 'Use it on this site')}
      {from === 'saved' || from === 'paused' ? (
        <Folded label="Replace it">{children}</Folded>
      ) : (
        from !== 'environment' && children
      )}
      {isKept && (
        <Folded label="Remove it">
          {ask(disconnectAction, `This cannot be undone.${from === 'saved' ? ` ${ifRemoved}` : ''}`, 'Remove')}
        </Folded>
      )}
    </section>
  );
}
