import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';

const NEVER_DUE = '9999-01-01T00:00:00Z';

const change = (fields: Partial<Row<'jobs'>>) => serviceClient().from('jobs').update(fields).eq('state', 'waiting');

/** Sets a claimed job aside until `resumeJobs`, and gives it its try back. */
export const holdJob = ({ id, attempts }: Row<'jobs'>) =>
  resultOf(change({ run_at: NEVER_DUE, attempts: attempts - 1, last_error: null }).match({ id, attempts }));

export const resumeJobs = (kind: string) =>
  resultOf(change({ run_at: new Date().toISOString() }).match({ kind, run_at: NEVER_DUE }));
