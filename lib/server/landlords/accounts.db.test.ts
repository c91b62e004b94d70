import { randomUUID } from 'node:crypto';
import { gatherSampleRows, loadSampleLandlord, sampleSignIn } from '#cli/sample/landlord';
import { passwordWorks } from '#lib/gateways/supabase/accounts';
import { authClient } from '#lib/gateways/supabase/clients';
import { adminOf } from '#lib/server/admin/current-admin';
import { clearSample } from '#lib/server/site/clear-sample';
import { importCsv, newAdmin, PASSWORD, testBackend } from '../../../supabase/tests/backend';
import { importProbes, plain } from '../../../supabase/tests/browser-import';
import { memberOf } from './current-member';
import { enterByLink } from './enter-by-link';
import { newLandlord, newMember } from './fixtures/index';
import { linkOfToken } from './links';
import { closeLandlord, createLandlord, editLandlord, giveSource } from './manage-landlords';
import { choosePassword, hasPassword } from './passwords';
import { inviteMember, readPeople, removeMember } from './people';
import { listLandlords, memberAddresses, workspaceOf } from './queries';
import { requestLink } from './request-link';

const backend = testBackend();
const { sql } = backend;
const { one, mails } = importProbes(backend);
const headers = new Headers();
const DEAD = 'expired or was used';
const twice = (password) => ({ password, passwordAgain: password });
let admin;

beforeAll(async () => void (admin = await newAdmin()));
beforeEach(() => sql('truncate rate_limits, jobs'));

const mailedTokens = async () => (await mails()).flatMap((mail) => /token=(\S+)/.exec(mail?.text)?.[1] ?? []);

async function enter(token, more) {
  const database = authClient();
  const page = await enterByLink(database, { token, ...more }, headers);
  return { ...(await memberOf(database)), page };
}
async function invite(by, email, id) {
  await inviteMember(by, { id, email }, headers);
  return (await mailedTokens())[0];
}
async function askForLink(email, next) {
  await (await requestLink({ email, next }, headers)).queue();
  return (await mailedTokens())[0];
}
const ownListings = async ({ database }) => (await database.rpc('my_listings')).data;

test('an invited address has no account and gets no other mail until its link is used, which works once', async () => {
  await createLandlord(admin, { name: 'Jay Lofts', email: 'Ana@jay.test' }, headers);
  const [token] = await mailedTokens();
  const { landlord } = await linkOfToken(token);
  expect(await memberAddresses(landlord.id)).toEqual([]);
  expect(await one(`select user_id_by_email('ana@jay.test')`)).toBeNull();

  await expect(enter(token, { password: 'long-enough', passwordAgain: 'a-slip' })).rejects.toThrow('not the same');
  await expect(enter(token.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A')))).rejects.toThrow(DEAD);
  const tries = await Promise.allSettled([enter(token), enter(token)]);
  expect(tries.flatMap(({ value }) => value?.landlord ?? [])).toEqual([{ ...landlord, isReviewed: true }]);
  expect(await memberAddresses(landlord.id)).toEqual(['ana@jay.test']);
  expect(await one('select summary from admin_changes')).toBe('Jay Lofts: Accepted the invitation.');

  const ana = tries.find(({ value }) => value).value;
  expect(await hasPassword(ana)).toBe(false);
  await choosePassword(ana, twice('first-password'), headers);
  await expect(choosePassword(ana, twice('second-password'), headers)).rejects.toThrow('current password');
  expect(await passwordWorks(ana.email, 'first-password')).toBe(true);
});

test('a sign-in link leads to the page asked for, expires, and replaces a forgotten password', async () => {
  const member = await newLandlord();
  const [older, newer] = [await askForLink(member.email), await askForLink(member.email, '/landlord/spaces?page=2')];
  expect((await enter(newer, twice('another-password'))).page).toBe('/landlord/spaces?page=2');
  await expect(enter(older)).rejects.toThrow(DEAD);
  expect([await memberOf(member.database), await passwordWorks(member.email, PASSWORD)]).toEqual([null, false]);

  expect((await enter(await askForLink(member.email, '//elsewhere.example/landlord/x'))).page).toBe('/landlord');
  const late = await askForLink(member.email);
  await sql(`update sign_in_links set expires_at = expires_at - interval '61 minutes'`);
  await expect(enter(late)).rejects.toThrow(DEAD);
});

test('asking for a link tells nothing of an address, and is limited', async () => {
  const member = await newLandlord();
  const answerFor = async (email) => (await requestLink({ email }, headers)).done.replace(email, '');
  expect(await answerFor('nobody@jay.test')).toBe(await answerFor(member.email));
  expect([await askForLink('nobody@jay.test'), await askForLink(admin.email)]).toEqual([undefined, undefined]);
  for (let count = 2; count < 5; count++) await answerFor('nobody@jay.test');
  await expect(answerFor('nobody@jay.test')).rejects.toThrow('Too many');
});

test('removal ends a session, a password, links and invitations at once, and none returns with the member', async () => {
  await importCsv(plain(1000), { source: 'theirs' });
  const owner = await newLandlord({ sources: ['theirs'] });
  const leaver = await newMember(owner.landlord.id);
  const [link, backDoor] = [await askForLink(leaver.email), await invite(leaver, 'private@leaver.test')];
  expect(await ownListings(leaver)).toHaveLength(1);

  await removeMember(owner, { email: leaver.email });
  expect(await ownListings(leaver)).toEqual([]);
  await expect(enter(backDoor)).rejects.toThrow(DEAD);
  await expect(inviteMember(leaver, { email: 'late@leaver.test' }, headers)).rejects.toThrow('no longer a member');

  expect(await ownListings(await enter(await invite(owner, leaver.email)))).toHaveLength(1);
  expect([await ownListings(leaver), await passwordWorks(leaver.email, PASSWORD)]).toEqual([[], false]);
  await expect(enter(link)).rejects.toThrow(DEAD);
});

test('members cannot leave a workspace empty, nor touch another’s people', async () => {
  const [first, rival] = [await newLandlord(), await newLandlord()];
  const { id } = first.landlord;
  const second = await newMember(id);
  await expect(removeMember(rival, { id, email: first.email })).rejects.toThrow('neither a member');
  await Promise.allSettled([removeMember(first, second), removeMember(second, first)]);
  const [left, ...others] = await memberAddresses(id);
  expect(others).toEqual([]);
  const last = left === first.email ? first : second;
  await expect(removeMember(last, last)).rejects.toThrow('only member');

  const poaching = await invite(rival, left, id);
  await expect(enter(poaching)).rejects.toThrow('another landlord');
  expect((await memberOf(last.database)).landlord.id).toBe(id);
  await removeMember(admin, { id, email: left });
  expect((await enter(poaching)).landlord.id).toBe(rival.landlord.id);
});

test('a colleague’s invitation expires and claims no address, and the desk’s can be asked for again', async () => {
  const member = await newLandlord();
  await invite(member, 'stranger@jay.test');
  await invite(admin, 'slow@jay.test', member.landlord.id);
  expect(await workspaceOf('stranger@jay.test')).toBeNull();
  await sql(`update landlord_invitations set invited_at = invited_at - interval '15 days'`);
  expect((await readPeople(member, member.landlord.id)).map(({ state }) => state)).toEqual([
    'member',
    'expired',
    'invited',
  ]);
  expect(await askForLink('stranger@jay.test')).toBeUndefined();
  expect((await enter(await askForLink('slow@jay.test'))).landlord.id).toBe(member.landlord.id);

  for (let count = 1; count < 5; count++) await invite(member, 'stranger@jay.test');
  await expect(invite(member, 'stranger@jay.test')).rejects.toThrow('5 invitations a day');
});

test('an admin who joins and is removed keeps their password and their session', async () => {
  const member = await newLandlord();
  const joined = await enter(await invite(member, admin.email));
  await expect(choosePassword(joined, twice('taken-over'), headers)).rejects.toThrow('current password');
  await removeMember(member, { email: admin.email });
  expect(await memberOf(joined.database)).toBeNull();
  expect([(await adminOf(admin.database)).id, await passwordWorks(admin.email, PASSWORD)]).toEqual([admin.id, true]);
});

test('the operator gives a source, takes it back, and closes a landlord whose spaces stay', async () => {
  await importCsv('Address,Area\n9 Water St,DUMBO', { source: 'water' });
  const source = await one(`select id from sources where name = 'water'`);
  const [member, rival] = [await newLandlord({ name: 'Water 100%' }), await newLandlord()];
  const { id } = member.landlord;
  await giveSource({ id: rival.landlord.id, source }, true);
  for (const isGiven of [true, false])
    await expect(giveSource({ id, source }, isGiven)).rejects.toThrow('another landlord’s');
  await giveSource({ id: rival.landlord.id, source }, false);
  await giveSource({ id, source }, true);
  expect([(await ownListings(member)).length, await ownListings(rival)]).toEqual([1, []]);

  const edit = { id, version: 1, name: 'Water 100%', changes: 'live' };
  await editLandlord(edit);
  await expect(editLandlord(edit)).rejects.toThrow('Someone else');
  expect((await listLandlords(admin, '%', 1)).rows).toMatchObject([{ id, isReviewed: false, members: 1, onMarket: 1 }]);

  await closeLandlord({ id });
  expect([await memberOf(member.database), await passwordWorks(member.email, PASSWORD)]).toEqual([null, false]);
  expect(await one(`select is_public from listings where address = '9 Water St'`)).toBe(true);
});

test('a restore brings back members’ accounts, but no used link and nobody who was removed since', async () => {
  const owner = await newLandlord();
  const leaver = await newMember(owner.landlord.id);
  const link = await askForLink(owner.email);
  await invite(owner, 'withdrawn@jay.test');
  const transfer = randomUUID();
  await sql('select begin_backup($1)', [transfer]);
  await enter(link);
  for (const email of [leaver.email, 'withdrawn@jay.test']) await removeMember(owner, { email });

  await sql(`update transfers set kind = 'restore' where id = $1`, [transfer]);
  await sql('select replace_data($1, gen_random_uuid())', [transfer]);
  expect(await memberAddresses(owner.landlord.id)).toEqual([owner.email]);
  expect([await passwordWorks(owner.email, PASSWORD), await passwordWorks(leaver.email, PASSWORD)]).toEqual([
    true,
    false,
  ]);
  expect([await linkOfToken(link), await askForLink('withdrawn@jay.test')]).toEqual([null, undefined]);
});

test('the sample landlord’s printed password opens its spaces, until the sample goes', async () => {
  await importCsv('Address,Area\n5 Main St,DUMBO\n7 Main St,DUMBO', { source: 'Sample catalogue' });
  await sql(`update sources set is_sample = true where name = 'Sample catalogue'`);
  const buildings = [await one(`select key from buildings where address = '5 Main St'`)];
  await loadSampleLandlord(buildings);
  await gatherSampleRows();
  await loadSampleLandlord(buildings);

  const [, email, password] = /E-mail: +(\S+)\s+Password: +(\S+)/.exec(await sampleSignIn(''));
  const database = authClient();
  await database.auth.signInWithPassword({ email, password });
  expect(await ownListings({ database })).toHaveLength(1);
  await clearSample();
  expect([await sampleSignIn(''), await passwordWorks(email, password), await memberOf(database)]).toEqual([
    '',
    false,
    null,
  ]);
});
