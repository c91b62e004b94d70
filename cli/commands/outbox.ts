import { serviceClient } from '#lib/gateways/supabase/clients';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { withDatabase } from './with-database';

export async function outbox() {
  const { total, hasMore, entries } = await withDatabase(() =>
    readOutbox(serviceClient(), 1, { showsConfidential: true }),
  );
  for (const { mail, state, lastError, waitsUntil } of entries) {
    console.log(
      `To: ${mail.to.address}\nSubject: ${mail.subject}\nState: ${state}${waitsUntil ? ` until ${waitsUntil}` : ''}${lastError ? ` (${lastError})` : ''}\n\n${mail.text}\n`,
    );
  }
  console.log(`${entries.length} of ${hasMore ? 'at least ' : ''}${total} unsent mails shown.`);
}
