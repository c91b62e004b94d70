import { emptiedBuildingsSchema } from '#lib/domain/submissions/shapes';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { RunRow } from './run-row';

/** The buildings that a submitted sheet would take off the site whole. */
export const emptiedBuildings = async (database: Client, { id, state, submission_id }: RunRow) =>
  submission_id && state === 'previewed'
    ? resultOf(database.rpc('emptied_buildings', { import_id: id }), emptiedBuildingsSchema)
    : [];
