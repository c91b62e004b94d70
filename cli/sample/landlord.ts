import { createHmac } from 'node:crypto';
import { serverSettings } from '#lib/gateways/settings';
import { passwordWorks, setPassword } from '#lib/gateways/supabase/accounts';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { freshAccount, listAdmins } from '#lib/server/admin/accounts';
import { workspaceOf } from '#lib/server/landlords/queries';
import { SAMPLE_LANDLORD } from './catalogue/contacts';

const { company: name, email } = SAMPLE_LANDLORD;
export const SAMPLE_SOURCE = 'Sample catalogue';
const THEIR_SOURCE = `${name}, availability list`;
const ABOUT = 'This is a sample landlord. A real one writes a few lines here about its buildings.';

/** Each site has its own, and can print it at every start. */
const password = () =>
  createHmac('sha256', serverSettings().APP_SECRET)
    .update('sample-landlord')
    .digest('hex')
    .slice(0, 20)
    .replace(/(.{5})(?!$)/g, '$1-');

async function sampleSource(wanted: string) {
  const sources = serviceClient().from('sources').select('id').match({ name: wanted, is_sample: true });
  return (await resultOf(sources))[0]?.id;
}

const moveRows = (from: string, to: string) =>
  serviceClient().from('source_rows').update({ source_id: to }).eq('source_id', from);

/** The catalogue is imported as one source, so loading it again needs the landlord's rows back in it. */
export async function gatherSampleRows() {
  const [catalogue, theirs] = await Promise.all([SAMPLE_SOURCE, THEIR_SOURCE].map(sampleSource));
  if (catalogue && theirs) await resultOf(moveRows(theirs, catalogue));
}

async function addLandlord() {
  const database = serviceClient();
  const [known] = await resultOf(database.from('landlords').select('id').eq('is_sample', true));
  if (known) return known.id;
  const landlord = { name, is_sample: true, is_reviewed: false };
  const { id } = await resultOf(database.from('landlords').insert(landlord).select('id').single());
  const page = { landlord_id: id, is_on: true, slug: 'sample-landlord', name, about: ABOUT };
  await resultOf(database.from('landlord_pages').upsert(page, { onConflict: 'slug', ignoreDuplicates: true }));
  // Someone who really uses the address keeps it.
  if ((await workspaceOf(email)) || (await listAdmins()).includes(email)) return id;
  const user_id = await freshAccount(email);
  await setPassword(user_id, password());
  await resultOf(database.from('landlord_members').insert({ user_id, landlord_id: id, email }));
  return id;
}

/** Gives the spaces of these buildings to a landlord that someone can sign in as. */
export async function loadSampleLandlord(buildingKeys: string[]) {
  const source = { name: THEIR_SOURCE, is_sample: true, landlord_id: await addLandlord() };
  const { id } = await resultOf(
    serviceClient().from('sources').upsert(source, { onConflict: 'name' }).select('id').single(),
  );
  const catalogue = await sampleSource(SAMPLE_SOURCE);
  if (catalogue) await resultOf(moveRows(catalogue, id).in('building_key', buildingKeys));
}

/** The lines that say how to sign in as the sample landlord, while there is one. */
export async function sampleSignIn(siteUrl: string) {
  const workspace = await workspaceOf(email);
  if (!workspace?.isSample) return '';
  return `
  Sample landlord (in a private window, since a browser holds one sign-in):
  Workspace: ${siteUrl}/landlord
  E-mail:    ${email}
  Password:  ${(await passwordWorks(email, password())) ? password() : 'the one that was chosen for it'}
`;
}
