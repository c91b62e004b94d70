import { HOURLY_LIMITS, type ImportArea } from '#lib/domain/imports/areas';
import { MAX_SOURCE_NAME } from '#lib/domain/imports/source-name';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { taggedName, untaggedName } from '#lib/domain/sheets/source-tag';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

/** What the commands need of an Actor. One with no landlord is the desk. */
export type Importer = { email: string; landlord?: { id: string; isReviewed: boolean } };

export const areaOf = ({ landlord }: Importer): ImportArea => (landlord ? 'landlord' : 'desk');

/** Narrows sources or runs to those that they may see and change. */
export const theirs = ({ landlord }: Importer) => (landlord ? { landlord_id: landlord.id } : {});

export const shownName = (name: string, area: ImportArea) => (area === 'landlord' ? untaggedName(name) : name);

/** The name under which what they typed is stored. A landlord can name only a source of their own, or a new one. */
export async function storedName({ landlord }: Importer, typed: string) {
  if (!landlord) return typed;
  const sources = serviceClient().from('sources').select('name').is('removed_at', null);
  const own = await resultOf(sources.match({ landlord_id: landlord.id, is_manual: false }).order('name'));
  return own.find(({ name }) => untaggedName(name) === typed)?.name ?? taggedName(typed, landlord.id, MAX_SOURCE_NAME);
}

const LIMITED = { sheets: 'send or sync a sheet', steps: 'preview, apply or undo' };

/** The desk has no limit. */
export async function countUse({ landlord }: Importer, kind: keyof typeof HOURLY_LIMITS) {
  if (!landlord) return;
  const use = { scope: `landlord-${kind}`, subject: landlord.id, allowed: HOURLY_LIMITS[kind], window_seconds: 3600 };
  try {
    await resultOf(serviceClient().rpc('count_request', use));
  } catch (error) {
    if (!isRefusal(error) || error.status !== 429) throw error;
    throw new Refusal(`You can ${LIMITED[kind]} ${use.allowed} times an hour. Please try again later.`, {
      status: 429,
    });
  }
}
