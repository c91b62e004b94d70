import { randomUUID } from 'node:crypto';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { SUBMISSIONS_PER_HOUR, type Landlord } from '#lib/domain/submissions/form';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { allowance, limitPerMinute, requestBrand, visitorKey } from '#lib/server/http/visitor';
import { discardFiles } from './submitted-files';

/** Refused tries count too, since each may fetch a link or read pictures. */
const TRIES_PER_MINUTE = 20;
const MAX_KEY_LENGTH = 255;

type Sender = Landlord & { notes?: string | null; website?: string | null };
type Contents = Pick<Row<'submissions'>, 'kind' | 'title'> &
  Partial<Pick<Row<'submissions'>, 'space' | 'sheet_file' | 'sheet_url' | 'row_count'>> & { photos?: string[] };

/** Stores what `receive` takes in, once for each Idempotency-Key, and returns the submission's id. */
export async function storeSubmission(
  { website, ...sender }: Sender,
  headers: Headers,
  receive: () => Promise<Contents>,
) {
  const id: string = randomUUID();
  // A robot is told that it worked.
  if (website) return id;
  await limitPerMinute(headers, 'submission-tries', TRIES_PER_MINUTE);

  const key = headers.get('idempotency-key') || null;
  if (key && key.length > MAX_KEY_LENGTH)
    throw new Refusal(`An Idempotency-Key has at most ${MAX_KEY_LENGTH} characters.`);
  const idempotency_key = key && `${sender.email}:${key}`;
  const database = serviceClient();
  const [earlier] = idempotency_key
    ? await resultOf(database.from('submissions').select('id').match({ idempotency_key }))
    : [];
  if (earlier) return earlier.id;

  const contents = await receive();
  const { name, company, email, phone, role, notes } = sender;
  const form = {
    id,
    name,
    email,
    role,
    company: company || null,
    phone: phone || null,
    notes: notes || null,
    brand: requestBrand(headers),
    idempotency_key,
    ...contents,
  };
  const discard = () => discardFiles(contents.photos ?? [], contents.sheet_file);
  try {
    const stored = await resultOf(
      database.rpc('store_submission', {
        form,
        visitor: visitorKey(headers),
        hourly_limit: allowance(headers, SUBMISSIONS_PER_HOUR),
      }),
    );
    if (stored !== id) await discard();
    return stored;
  } catch (error) {
    // After any other failure the row may have been stored, and needs its files.
    if (isRefusal(error)) await discard();
    throw error;
  }
}

/** Names the form's field in a refusal that the shared readers gave. */
export function blame(field: string, prefix = '') {
  return (error: unknown): never => {
    throw isRefusal(error) ? new Refusal(prefix + error.message, { field, status: error.status }) : error;
  };
}
