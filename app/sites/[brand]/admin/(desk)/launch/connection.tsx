import type { ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { ActionButton } from '#components/forms/action-button';
import type { ShownConnection } from '#lib/server/launch/shown-connections';
import { disconnectAction } from './actions';

type Props = { title: string; of: ShownConnection; ifRemoved: string; children: ReactNode };

/** Where a connection comes from, and the form that enters or replaces it. */
export function ConnectionBox({ title, of: { name, from, isKept, savedAt, shown }, ifRemoved, children }: Props) {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-3 rounded-md border p-4">
      <div className="flex items-start justify-between gap-4">
        <div className="min-w-0 wrap-anywhere">
          <p>
            <b>{title}</b>
            {shown && `: ${shown}`}
          </p>
          <p className="text-sm text-muted">
            {from === 'environment' &&
              `Set in the server’s environment, which wins over this page.${isKept ? ' What was saved here is not used.' : ''}`}
            {from === 'unusable' &&
              'What was saved cannot be used on this server, as after a restore without the recovery phrase. Enter it again.'}
            {savedAt && (
              <>
                Saved <Moment at={savedAt} />
              </>
            )}
          </p>
        </div>
        {isKept && (
          <ActionButton
            action={disconnectAction}
            fields={{ connection: name }}
            confirm={`Remove what was saved here?${from === 'saved' ? ` ${ifRemoved}` : ''}`}
          >
            Remove<span className="sr-only"> {title}</span>
          </ActionButton>
        )}
      </div>
      {from === 'saved' ? (
        <details key={savedAt}>
          <summary className="link w-fit cursor-pointer text-sm">Replace it</summary>
          <div className="mt-3">{children}</div>
        </details>
      ) : (
        from !== 'environment' && children
      )}
    </section>
  );
}
