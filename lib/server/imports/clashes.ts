import { z } from 'zod';
import { openClashesSchema, spaceSummarySchema } from '#lib/domain/imports/shapes';
import { parseInput } from '#lib/domain/parse-input';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Importer } from './importer';

const CLASHES_SHOWN = 10;

/** The edits of theirs that a sheet disputed while nobody was choosing. */
export const getOpenClashes = ({ landlord }: Importer) =>
  resultOf(serviceClient().rpc('open_clashes', { landlord: landlord?.id, take: CLASHES_SHOWN }), openClashesSchema);

const RELOAD = 'Reload the page, and choose again.';
const settlingSchema = z.object({
  key: z.string(RELOAD).regex(/^[0-9a-f]{32}$/, RELOAD),
  choice: z.enum(['edit', 'sheet'], RELOAD),
});

export async function settleClash({ landlord }: Importer, form: Record<string, unknown>) {
  const { key, choice } = parseInput(settlingSchema, form);
  const settling = { clash_key: key, chosen: choice, landlord: landlord?.id };
  return { choice, space: await resultOf(serviceClient().rpc('settle_clash', settling), spaceSummarySchema) };
}
