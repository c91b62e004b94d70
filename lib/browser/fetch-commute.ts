import { comparisonQuery } from '#lib/domain/comparison/share-link';
import { MAX_SAVED_LISTINGS } from '#lib/domain/listings/saved-listing';
import type { TeamCommutes } from '#lib/domain/transit/team';
import { getJson } from './get-json';

const GATHER_MS = 20;

let waiting: { ids: string[]; reply: Promise<TeamCommutes> } | undefined;

function startBatch() {
  const ids: string[] = [];
  const reply = new Promise((resolve) => setTimeout(resolve, GATHER_MS)).then(() => {
    if (waiting?.ids === ids) waiting = undefined;
    return getJson<TeamCommutes>(`/api/commutes?${comparisonQuery(ids)}`);
  });
  return { ids, reply };
}

/** The visitor's team, and its commute to a listing. The cards of a page share one request. */
export async function fetchCommute(id: string | null) {
  if (!waiting || waiting.ids.length === MAX_SAVED_LISTINGS) waiting = startBatch();
  if (id) waiting.ids.push(id);
  const { team, commutes } = await waiting.reply;
  return { team, commute: (id && commutes[id]) || null };
}
