import sharp from 'sharp';
import { readListFilters } from '#lib/domain/listings/list-filters';
import { copyOf, hasMovedOn, proposedText, revisionOf } from '#lib/domain/spaces/proposal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { newLandlord, newMember } from '#lib/server/landlords/fixtures/index';
import { findListingToEdit, findManagedListings } from '#lib/server/listings/admin-queries';
import { changeListings } from '#lib/server/listings/change-listings';
import { addListing, saveListing } from '#lib/server/listings/save-listing';
import { confirmRent } from '#lib/server/listings/settle-rents';
import { composeMail } from '#lib/server/mail/compose-mail';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { emptyCatalogue, importCsv, newAdmin, testBackend, uploaded } from '../../../supabase/tests/backend';
import { approveProposal, cancelProposal, declineProposal } from './decide-proposal';
import { addLandlordPhoto, forgetOldProposals, readLandlordPhoto } from './landlord-photos';
import { findProposals, findSpaceTasks } from './queries';

const backend = testBackend();
const JAY = '20 Jay St #210,DUMBO,4000,1000,Available';
const MAIN = '45 Main St #5,DUMBO,6000,1500,Available';
const WATER = { address: '68 Water St #3', neighborhood: 'DUMBO', rent: '$5,000', size: '1,200' };
let admin, owner, colleague, rival;

const one = async (query, parameters) => (await backend.sql(query, parameters))[0];
const row = (id) => one('select * from listings where id = $1', [id]);
const idAt = async (address) => (await one('select id from listings where address = $1', [address])).id;
const list = (actor, query = '') => findManagedListings(actor, readListFilters(new URLSearchParams(query)), 1);
const add = async (actor, fields) => (await addListing(actor, { ...WATER, ...fields })).href.split('/').at(-1);
const proposals = async (actor, state = 'waiting') => (await findProposals(actor, [state])).proposals;
const seen = ({ id, version, listing }) => ({ id, revision: version, version: listing?.version });
const approve = async () => approveProposal(admin, seen((await proposals(admin))[0]));

async function sheet(source, landlord, ...rows) {
  await importCsv(`Address,Area,Rent,Size,Status\n${rows.join('\n')}`, { source, confirm: true });
  await backend.sql('update sources set landlord_id = $2 where name = $1', [source, landlord?.landlord.id ?? null]);
}

async function review(isReviewed) {
  await backend.sql('update landlords set is_reviewed = $2 where id = $1', [owner.landlord.id, isReviewed]);
  for (const { landlord } of [owner, colleague]) landlord.isReviewed = isReviewed;
}

/** Opens a space's form as its page does, and gives the function that saves it with some inputs retyped. */
async function openForm(actor, id, state = 'waiting') {
  const listing = await findListingToEdit(actor, id);
  const proposal = actor.landlord && (await proposals(actor, state)).find((open) => open.listing?.id === id);
  const text = proposedText(listing, proposal);
  const fields = { ...text, id, version: listing.version, revision: proposal && revisionOf(proposal) };
  return (typed) => saveListing(actor, { ...fields, shown: JSON.stringify(text), ...typed });
}
const edit = async (actor, id, typed) => (await openForm(actor, id))(typed);

function press(actor, operation, ...ids) {
  const form = new FormData();
  for (const id of ids) form.append('id', id);
  return changeListings(actor, { operation }, form);
}

async function mails(template) {
  const jobs = await backend.sql(`select * from jobs where payload ->> 'template' = $1 order by run_at`, [template]);
  const settings = await readSiteSettings();
  return Promise.all(jobs.map((job) => composeMail(job, settings)));
}

async function upload(member, background) {
  const bytes = await sharp({ create: { width: 60, height: 40, channels: 3, background } })
    .png()
    .toBuffer();
  return (await addLandlordPhoto(member, { upload: await uploaded(bytes) })).url;
}

let jay;
beforeAll(async () => {
  admin = await newAdmin();
  owner = await newLandlord({ email: 'owner@landlord.test' });
  colleague = await newMember(owner.landlord.id, 'colleague@landlord.test');
  rival = await newLandlord({ name: 'Rival', isReviewed: false });
});
beforeEach(async () => {
  await emptyCatalogue(backend);
  await review(false);
  await sheet('theirs', owner, JAY);
  jay = await idAt('20 Jay St');
});

describe('a landlord whose changes go live', () => {
  test('adds a space that is theirs alone, and stays so when a broker lists it', async () => {
    const id = await add(owner, {
      featured: '1st',
      pinnedUntil: '2099-01-01',
      includeInComps: 'no',
      latitude: '40.7',
      longitude: '-73.98',
    });
    await add(admin, { address: '1 Plymouth St #1' });
    await add(rival, { address: '2 Plymouth St #1' });
    expect(await row(id)).toMatchObject({
      is_public: true,
      featured_level: 0,
      pinned_until: null,
      include_in_comps: true,
      latitude: null,
    });
    await sheet('broker', null, '68 Water St #3,DUMBO,9000,1200,Leased');
    expect((await list(owner, 'q=water')).listings).toMatchObject([
      { id, status: 'available', sources: ['Added by hand'] },
    ]);
    expect((await list(owner)).counts).toEqual({ published: 2 });
    expect(await findListingToEdit(rival, id)).toBeNull();
    await expect(press(rival, 'leased', id)).rejects.toMatchObject({ status: 404 });
    expect(await resultOf(serviceClient().rpc('listing_flow'))).toMatchObject({ supabase: 3 });

    await sheet('theirs', owner, JAY, '68 Water St #3,DUMBO,5000,1200,Pending');
    expect((await list(owner)).counts).toEqual({ published: 2 });
    await sheet('broker', null, MAIN);
    expect(await row(id)).toMatchObject({ status: 'pending' });
  });

  test('cannot do what is the desk’s', async () => {
    await expect(edit(owner, jay, { featured: 'yes', latitude: '40.7', longitude: '-73.98' })).rejects.toThrow(
      'nothing to save',
    );
    await edit(admin, jay, { includeInComps: 'no' });
    await expect(edit(owner, jay, { release: 'includeInComps' })).rejects.toThrow('nothing to save');
    await expect(press(owner, 'feature', jay)).rejects.toThrow('Choose what to do');
    expect((await edit(owner, jay, { rent: '$90' })).done).toContain('until the leasing desk confirms it');
    await expect(confirmRent(owner, { id: jay, monthly_rent: 90, square_feet: 1000 })).rejects.toMatchObject({
      status: 403,
    });
    expect(await row(jay)).toMatchObject({ rent: null, featured_level: 0, include_in_comps: false });
  });

  test('cannot take a space on offer by its address, or move its building', async () => {
    const id = await add(rival, { address: '20 Jay St #900' });
    const taken = 'already has this space from someone else';
    await expect(add(rival, { address: '20 Jay Street, Suite 210' })).rejects.toThrow(taken);
    await expect(edit(rival, id, { unit: '210' })).rejects.toThrow(taken);
    await edit(rival, id, { neighborhood: 'Vinegar Hill' });
    expect(await row(jay)).toMatchObject({ neighborhood: 'DUMBO' });
    await press(admin, 'delete', jay);
    await expect(add(rival, { address: '20 Jay St #210' })).rejects.toThrow(taken);
  });

  test('takes over another landlord’s leased space only through the desk, and inherits nothing', async () => {
    await edit(owner, jay, { description: 'Theirs', contactName: 'Private Broker', rent: '4100' });
    await press(owner, 'leased', jay);
    expect((await addListing(rival, { ...WATER, address: '20 Jay St #210' })).done).toContain('for review');
    expect(await proposals(rival)).toMatchObject([{ formerListing: null }]);
    expect(await proposals(admin)).toMatchObject([{ formerListing: { id: jay, landlord: 'Canal Lofts' } }]);
    await approve();
    const listing = await findListingToEdit(rival, jay);
    expect(listing).toMatchObject({ status: 'available', rent: 5000, rentChanges: [] });
    expect(JSON.stringify(listing)).not.toMatch(/theirs|Private Broker|owner@/i);
    await press(rival, 'withdraw', jay);
    expect(await row(jay)).toMatchObject({ publication: 'withdrawn' });
  });

  test('is refused an old form, and sees who else edited a field', async () => {
    const save = await openForm(owner, jay);
    await edit(admin, jay, { rent: '4200' });
    await edit(colleague, jay, { leaseTerm: '3 years' });
    await expect(save({ rent: '3900' })).rejects.toMatchObject({ field: 'version' });
    expect((await findListingToEdit(owner, jay)).overrides).toMatchObject({
      monthly_rent: { value: 4200, by: 'the leasing desk' },
      lease_term: { by: colleague.email, byLandlord: true },
    });
  });

  test('withdraws a space through later imports, and puts it back', async () => {
    const byHand = await add(owner);
    await press(owner, 'withdraw', jay, byHand);
    await sheet('theirs', owner, JAY.replace('4000', '4300'), MAIN);
    expect((await list(owner)).counts).toEqual({ published: 1, withdrawn: 2 });
    await press(owner, 'restore', jay);
    await press(admin, 'restore', byHand);
    expect(await row(jay)).toMatchObject({ is_public: true, rent: 4300 });
    expect((await list(owner)).counts).toEqual({ published: 3 });
  });

  test('undoes “leased”, and the status follows the sheet again', async () => {
    await press(owner, 'leased', jay);
    await expect(add(owner, { address: '20 Jay St #210' })).rejects.toThrow('among your leased');
    await press(owner, 'restore', jay);
    expect(await row(jay)).toMatchObject({ status: 'available' });
    await sheet('theirs', owner, JAY.replace('Available', 'Pending'));
    expect(await row(jay)).toMatchObject({ status: 'pending' });
  });

  test('copies a space to another suite', async () => {
    const copy = copyOf(await findListingToEdit(owner, jay));
    const id = (await addListing(owner, { ...copy, unit: '211' })).href.split('/').at(-1);
    expect(await row(id)).toMatchObject({ address: '20 Jay St', unit: '211', rent: 4000, square_feet: 1000 });
  });

  test('finds what is stale or incomplete, and confirms it', async () => {
    await sheet('others', rival, MAIN);
    await backend.sql(`update source_rows set changed_at = now() - interval '50 days'`);
    expect(await findSpaceTasks(owner)).toMatchObject({
      stale: { total: 1, listings: [{ id: jay }] },
      incomplete: { total: 1, listings: [{ lacks: ['images', 'leaseTerm', 'amenities', 'petFriendly'] }] },
    });
    await press(owner, 'confirm', jay);
    expect((await findSpaceTasks(owner)).stale.total).toBe(0);
    expect((await one('select listing_freshness($1) as said', [jay])).said).toMatchObject({ confirmedBy: 'landlord' });
  });

  test('leaves their spaces to the desk when they are closed', async () => {
    const leaving = await newLandlord({ name: 'Leaving', isReviewed: false });
    await add(admin, { address: '1 Plymouth St #1' });
    const id = await add(leaving);
    await backend.sql('delete from landlords where id = $1', [leaving.landlord.id]);
    expect(await findListingToEdit(admin, id)).toMatchObject({
      publication: 'published',
      sources: ['(added by hand)'],
    });
    await expect(add(leaving, { address: '3 Plymouth St #1' })).rejects.toMatchObject({ status: 403 });
  });
});

describe('a reviewed landlord', () => {
  beforeEach(() => review(true));

  test('has a new space and its photo kept private until they are approved', async () => {
    const url = await upload(owner, 'red');
    const name = url.split('/').at(-1);
    await addListing(owner, { ...WATER, images: url, floorPlan: await upload(owner, 'blue') });
    await expect(addListing(colleague, WATER)).rejects.toThrow('already waits');
    await expect(readLandlordPhoto(rival, name)).rejects.toMatchObject({ status: 404 });
    await expect(add(rival, { address: '9 Dock St #1', images: url })).rejects.toThrow('no longer stored');
    const stored = `select (select count(*)::int from listings) as listings, count(*)::int as files from storage.objects where bucket_id = 'photos'`;
    expect(await one(stored)).toEqual({ listings: 1, files: 0 });
    expect(await proposals(rival)).toEqual([]);

    await backend.sql(`update landlord_photos set created_at = now() - interval '9 days'`);
    await forgetOldProposals();
    await approve();
    expect((await list(owner, 'q=water')).listings).toMatchObject([{ rent: 5000, photoCount: 1 }]);
    expect((await row(await idAt('68 Water St'))).floor_plan).toMatchObject({ width: 60 });
    await forgetOldProposals();
    await expect(readLandlordPhoto(owner, name)).rejects.toMatchObject({ status: 404 });
  });

  test('amends one waiting change, which is approved only as it was seen', async () => {
    const before = await row(jay);
    const colleaguesForm = await openForm(colleague, jay);
    await edit(owner, jay, { rent: '$54/sf/yr', description: 'Bright' });
    await expect(colleaguesForm({ rent: '1000' })).rejects.toMatchObject({ field: 'version' });
    const [first] = await proposals(admin);
    await edit(colleague, jay, { description: '', leaseTerm: '2 years' });
    expect(await row(jay)).toEqual(before);
    await expect(approveProposal(admin, seen(first))).rejects.toThrow('since been amended');
    const stale = { proposal: first.id, seen_version: first.version, plan: {} };
    await expect(resultOf(admin.database.rpc('approve_proposal', stale))).rejects.toThrow('since been amended');
    await expect(resultOf(owner.database.rpc('approve_proposal', stale))).rejects.toMatchObject({ status: 403 });

    const [second] = await proposals(admin);
    expect(second.typed).toEqual({ rent: '$4,500/mo', leaseTerm: '2 years' });
    await edit(admin, jay, { rent: '4100' });
    await expect(approveProposal(admin, seen(second))).rejects.toThrow('has been edited since');
    const [third] = await proposals(admin);
    expect(hasMovedOn(third.listing, third, 'rent')).toBe(true);
    await approve();
    expect(await row(jay)).toMatchObject({ rent: 4500, lease_term: '2 years', description: null });
    expect(await mails('changes-decided')).toMatchObject([
      { to: { address: colleague.email }, subject: 'Your spaces: 1 change approved' },
    ]);
  });

  test('is approved whole or not at all', async () => {
    await edit(owner, jay, { unit: '900', rent: '4500' });
    await add(rival, { address: '20 Jay St #900' });
    await expect(approve()).rejects.toThrow('from someone else');
    expect(await row(jay)).toMatchObject({ unit: '210', rent: 4000 });
    expect(await proposals(owner)).toHaveLength(1);
    expect(await mails('changes-decided')).toEqual([]);
  });

  test('is told why a change was declined, and sends it again or discards it', async () => {
    await edit(owner, jay, { description: 'Call me', rent: '4500' });
    const fields = seen((await proposals(admin))[0]);
    await expect(declineProposal(admin, { ...fields, reason: ' ' })).rejects.toMatchObject({ field: 'reason' });
    await declineProposal(admin, { ...fields, reason: 'No phone numbers' });
    expect((await mails('changes-decided'))[0].text).toContain('20 Jay St, Unit 210: No phone numbers');
    await (
      await openForm(owner, jay, 'declined')
    )({ description: 'Bright' });
    expect(await proposals(owner, 'declined')).toEqual([]);
    const [again] = await proposals(owner);
    expect(again.typed).toEqual({ rent: '$4,500/mo', description: 'Bright' });
    await expect(cancelProposal(rival, seen(again))).rejects.toMatchObject({ status: 409 });
    await cancelProposal(colleague, seen(again));
    expect(await mails('reviews-waiting')).toEqual([null]);
  });

  test('marks leased at once, and no older change brings the space back', async () => {
    await edit(owner, jay, { status: 'pending', rent: '4500' });
    await press(owner, 'leased', jay);
    await approve();
    expect(await row(jay)).toMatchObject({ status: 'leased', rent: 4500 });

    await press(owner, 'restore', jay);
    await press(colleague, 'leased', jay);
    expect(await proposals(admin)).toEqual([]);
    await press(owner, 'restore', jay);
    expect(await row(jay)).toMatchObject({ status: 'leased' });
    await approve();
    expect(await row(jay)).toMatchObject({ status: 'available' });

    await press(owner, 'withdraw', jay);
    await press(owner, 'restore', jay);
    await edit(owner, jay, { status: 'leased', description: 'Later' });
    expect(await row(jay)).toMatchObject({ status: 'leased', description: null });
    await approve();
    expect(await row(jay)).toMatchObject({ status: 'leased', publication: 'withdrawn', description: 'Later' });
  });

  test('waits to go back to the sheet’s value too', async () => {
    await edit(admin, jay, { rent: '4200' });
    await edit(owner, jay, { release: 'rent' });
    expect(await row(jay)).toMatchObject({ rent: 4200 });
    await approve();
    expect(await findListingToEdit(owner, jay)).toMatchObject({ rent: 4000, isEdited: false });
  });

  test('has nothing published by the switch, which holds from the moment it is set', async () => {
    const unaware = { ...owner, landlord: { ...owner.landlord, isReviewed: false } };
    await edit(unaware, jay, { rent: '4500' });
    await review(false);
    expect(await row(jay)).toMatchObject({ rent: 4000 });
    await edit(owner, jay, {});
    expect(await row(jay)).toMatchObject({ rent: 4500 });
    expect(await proposals(admin)).toEqual([]);
  });

  test('makes one mail to the desk for many changes, and the next an hour later', async () => {
    await edit(owner, jay, { rent: '4500' });
    await addListing(owner, WATER);
    expect(await mails('reviews-waiting')).toMatchObject([{ subject: '2 changes by landlords to review' }]);
    await backend.sql(`update jobs set state = 'done'`);
    for (const rent of ['4600', '4700']) await edit(owner, jay, { rent });
    expect(await backend.sql(`select run_at > now() as is_later from jobs where state = 'waiting'`)).toEqual([
      { is_later: true },
    ]);
    expect(await resultOf(admin.database.rpc('count_tasks', { stale_days: 45 }))).toMatchObject({ reviews: 2 });
  });
});
