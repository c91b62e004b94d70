import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';

const FUNCTION_NOT_FOUND = 'PGRST202';

/** Refuses unless the database has each of these files of supabase/migrations. Any other error is the database's. */
export async function requireMigrations(files: string[]) {
  const { data, error } = await serviceClient().rpc('applied_migrations').retry(false);
  if (error && error.code !== FUNCTION_NOT_FOUND) throw new Error(error.message);
  const missing = files.filter((file) => !data?.some((version) => file.startsWith(`${version}_`)));
  if (missing.length > 0) {
    throw new Refusal(
      `The database lacks ${missing.length} of the migrations, from ${missing[0]}. Run \`supabase db push\`.`,
      { status: 503 },
    );
  }
}
