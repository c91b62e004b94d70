import { LINK_DAYS } from '#lib/domain/conversations/conversation';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { submitAdvertiserMessage, submitContactMessage, submitInquiry } from '#lib/server/inquiries/submit-inquiry';
import { addLeadEntry, deleteLead } from '#lib/server/inquiries/work-lead';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { newLandlord, newMember } from '#lib/server/landlords/fixtures/index';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { freePort } from '../../../e2e/support/loopback';
import { startSmtp } from '../../../e2e/support/smtp';
import { importCsv, newAdmin, testBackend, uploaded } from '../../../supabase/tests/backend';
import { downloadAttachment } from './attachments';
import { handAllConversations, handConversation, letLeadThrough, shareMessages } from './hand-over';
import { answerForLead, endLinks, noteOpenedLink, replaceLinks, requestLink } from './manage-links';
import { partyOf } from './party';
import {
  readDeskThread,
  readLandlordConversations,
  readLandlordThread,
  readTenantPage,
  readWaitingConversations,
} from './read-conversations';
import { sendAnswer, sendAsTenant, settleConversation } from './send-message';
import { leadLinkPath, linkFor, tenantOfToken } from './tenant-links';
import { forgetOldMessages, tendConversations } from './tend-conversations';

const backend = testBackend();
const [TENANT, DESK] = ['tenant@example.com', 'leasing@example.com'];
const PDF = Buffer.from('%PDF-1.7 a floor plan');
const SEEN_ALL = 999;
const headers = new Headers();
let admin, owner, rival, smtp, jay, upstairs, west;

const one = async (query, parameters = []) => (await backend.sql(query, parameters))[0];
const countOf = async (table) => (await one(`select count(*)::int from ${table}`)).count;

/** Gives the lead, the token of its confirmation mail, and its conversation about the first space. */
async function inquire(fields = {}) {
  const form = { name: 'A Tenant', email: TENANT, moveTiming: 'ASAP', intendedUse: 'Office', consent: true };
  const { listingIds = [jay] } = fields;
  const leadId = await submitInquiry({ ...form, listingIds, ...fields }, headers);
  const { id } = await one(
    'select id from conversations where id = any (private.conversations_of_lead($1)) and listing_id = $2',
    [leadId, listingIds[0]],
  );
  return { leadId, id, token: (await leadLinkPath(leadId)).slice('/my/'.length) };
}

async function opened(fields = {}) {
  const lead = await inquire(fields);
  await noteOpenedLink(lead);
  return lead;
}

const write = ({ token, id }, body, more = {}) =>
  sendAsTenant({ token, conversationId: id, version: 0, body, ...more });
const answer = (actor, { id }, body, more = {}) =>
  sendAnswer(actor, { conversationId: id, version: SEEN_ALL, body, ...more });
const hand = ({ id }, to) => handConversation(admin, { conversationId: id, landlordId: to?.landlord.id });
const handAll = (to, isHanded = 'true') => handAllConversations(admin, { landlordId: to.landlord.id, isHanded });
const pageOf = async ({ token, id }) => readTenantPage(await tenantOfToken(token), id);
const seenBy = async (member, { id }) =>
  JSON.stringify([await readLandlordThread(member, id), await readLandlordConversations(member, false)]);
const NOTHING = /^\[null,\{"waiting":0,"all":0,.*"conversations":\[\]/;
const attach = async (name, bytes) => ({ attachments: JSON.stringify([{ ...(await uploaded(bytes)), name }]) });
const waiting = async () => (await readWaitingConversations(admin)).total;
const give = (source, to) =>
  backend.sql('update sources set landlord_id = $1 where name = $2', [to.landlord.id, source]);
const setStatus = async ({ leadId }, body) =>
  addLeadEntry(admin, {
    kind: 'status',
    body,
    leadId,
    ...(await one('select version from inquiries where id = $1', [leadId])),
  });

/** As if the pause had passed. */
async function mailTo(address, subject = /./) {
  await backend.sql(`update jobs set run_at = now() where kind = 'mail'`);
  await sendQueuedMail();
  return smtp.inbox.filter((mail) => mail.recipients.includes(address) && subject.test(mail.subject));
}

beforeAll(async () => {
  const port = await freePort();
  smtp = await startSmtp(port);
  process.env.SMTP_URL = `smtp://127.0.0.1:${port}`;
  await importCsv('Address,Area,Rent,Size\n20 Jay St #210,DUMBO,4500,1000\n20 Jay St #310,DUMBO,4700,1000');
  await importCsv('Address,Area,Rent,Size\n67 West St #401,Greenpoint,3300,800', { source: 'west' });
  [jay, upstairs, west] = (await backend.sql('select id from listings order by unit')).map(({ id }) => id);
  admin = await newAdmin();
  owner = await newLandlord({ name: 'Jay Lofts' });
  rival = await newLandlord({ name: 'Rival Works', sources: ['west'] });
});
afterAll(() => smtp.stop());
beforeEach(async () => {
  for (const table of ['inquiries', 'jobs', 'rate_limits', 'handed_landlords', 'message_attachments'])
    await backend.sql(`delete from ${table}`);
  await give('sheet', owner);
  smtp.inbox.length = 0;
});

describe('opening', () => {
  test('each space has one conversation, a message has its own, and an advertiser has none', async () => {
    const [first] = await Promise.all([inquire({ listingIds: [jay, west] }), inquire({ email: 'Tenant@Example.com' })]);
    const message = { name: 'A Tenant', email: TENANT, consent: true, notes: 'Do you list retail?' };
    await submitContactMessage(message, headers);
    const advertiser = await submitAdvertiserMessage(message, headers);

    const { conversations, thread } = await pageOf(first);
    expect(conversations.map(({ space }) => space?.unit ?? 'none').sort()).toEqual(['210', '401', 'none']);
    expect(thread.events.map(({ kind }) => kind)).toEqual(['inquiry', 'inquiry']);
    expect(await leadLinkPath(advertiser)).toBeNull();
  });

  test('the link is in the confirmation mail alone, and the outbox hides it', async () => {
    await inquire();
    expect(
      JSON.stringify([await readOutbox(serviceClient(), 1), await backend.sql('select * from jobs')]),
    ).not.toContain('/my/');
    const [, token] = /\/my\/(\S+)/.exec((await mailTo(TENANT))[0].text);
    expect(await tenantOfToken(token)).toMatchObject({ email: TENANT });
    expect((await mailTo(DESK))[0].text).not.toContain('/my/');
  });

  test('nothing reaches a landlord until the link is opened or the desk lets it through', async () => {
    await handAll(owner);
    const lead = await inquire({ notes: 'Is there a kiln?' });
    await pageOf(lead);
    expect(await seenBy(owner, lead)).toMatch(NOTHING);
    expect(await mailTo(owner.email)).toEqual([]);
    await expect(answer(owner, lead, 'Hello')).rejects.toMatchObject({ status: 404 });

    await noteOpenedLink(lead);
    await noteOpenedLink(lead);
    expect(await seenBy(owner, lead)).toContain('Is there a kiln?');
    await letLeadThrough(admin, await inquire({ name: 'Another', email: 'another@example.com' }));
    expect((await mailTo(owner.email)).map(({ subject }) => subject).sort()).toEqual([
      'Inquiry from A Tenant about 20 Jay St, Unit 210',
      'Inquiry from Another about 20 Jay St, Unit 210',
    ]);
  });

  test('whoever types a tenant’s address writes nothing as them, even when the tenant opens that mail', async () => {
    await handAll(owner);
    const real = await opened();
    const forged = await inquire({ name: 'Forger', notes: 'We withdraw.' });
    for (const link of [real, forged]) await noteOpenedLink(link);
    await answer(owner, real, 'Come by.');
    expect(await seenBy(owner, real)).not.toMatch(/Forger|withdraw/);
    expect((await pageOf(real)).unproven).toMatchObject([{ notes: 'We withdraw.' }]);

    await answerForLead({ ...forged, isTheirs: 'false' });
    await expect(letLeadThrough(admin, forged)).rejects.toMatchObject({ status: 409 });
    expect(JSON.stringify([await pageOf(real), await mailTo(owner.email)])).not.toContain('withdraw');

    await answerForLead({ ...(await inquire({ notes: 'One more thing' })), isTheirs: 'true' });
    expect(await seenBy(owner, real)).toMatch(/One more thing.*"waiting":1/);
  });

  test('a proven tenant’s conversation opens with the landlord who offered the space', async () => {
    const open = (landlord) =>
      one(`select private.open_conversation($1, 'A Tenant', $2, 'lofts', 'Yes, please', $3, 'We have this') as id`, [
        TENANT,
        jay,
        landlord.landlord.id,
      ]);
    await expect(open(rival)).rejects.toThrow('no longer on offer');
    const thread = await readLandlordThread(owner, (await open(owner)).id);
    expect(thread.events.map(({ body }) => body)).toEqual(['We have this', 'Yes, please', 'Jay Lofts']);
    expect(await mailTo(owner.email)).toHaveLength(1);
  });
});

describe('who reads what', () => {
  test('a landlord learns of no other space, from the note, earlier messages or the desk', async () => {
    const lead = await opened({ listingIds: [jay, west], notes: 'Greenpoint is our first choice.' });
    await addLeadEntry(admin, { kind: 'note', leadId: lead.leadId, body: 'Low budget' });
    await write(lead, 'Is there a freight elevator?');
    await hand(lead, owner);
    await expect(hand(lead, rival)).rejects.toMatchObject({ status: 409 });
    await expect(answer(admin, lead, 'Or see 67 West Street.')).rejects.toMatchObject({ field: 'body' });
    const seen = (await seenBy(owner, lead)) + JSON.stringify(await mailTo(owner.email));
    expect(seen).toContain(TENANT);
    expect(seen).not.toMatch(new RegExp(`west|Greenpoint|budget|elevator|${admin.email}|${lead.leadId}`, 'i'));
    expect(await seenBy(rival, lead)).toMatch(NOTHING);

    await shareMessages(admin, { conversationId: lead.id, version: SEEN_ALL });
    expect(await seenBy(owner, lead)).toContain('elevator');
  });

  test('a landlord who has every space reads the note and what came before', async () => {
    const lead = await opened({ listingIds: [jay, upstairs], notes: 'Either floor' });
    await answer(admin, lead, 'We will ask.');
    expect((await handAll(owner)).done).toContain('2 conversations');
    expect(await seenBy(owner, lead)).toMatch(/Either floor.*We will ask/);
    expect(await mailTo(owner.email)).toMatchObject([{ subject: expect.stringContaining('Unit 310') }]);
    await handAll(owner, 'false');
    expect(await seenBy(owner, await opened({ email: 'later@example.com' }))).toMatch(NOTHING);
  });

  test('a space that passes on leaves one landlord at once, and the next reads none of their talk', async () => {
    await handAll(owner);
    const lead = await opened();
    await answer(owner, lead, 'Two months free');
    await write(lead, 'Make it three');
    await give('sheet', rival);
    expect(await readLandlordThread(owner, lead.id)).toBeNull();
    expect(await mailTo(owner.email)).toEqual([]);

    await tendConversations(new Date());
    expect(await seenBy(owner, lead)).toMatch(NOTHING);
    await hand(lead, rival);
    await expect(shareMessages(admin, { conversationId: lead.id, version: SEEN_ALL })).rejects.toMatchObject({
      status: 409,
    });
    expect(await seenBy(rival, lead)).toContain(TENANT);
    expect(await seenBy(rival, lead)).not.toMatch(/free|three|Jay Lofts/);
  });

  test('a removed member is not mailed, and a closed landlord’s tenants go back to the desk', async () => {
    const leaving = await newLandlord({ sources: ['sheet'] });
    const colleague = await newMember(leaving.landlord.id);
    const lead = await opened();
    await hand(lead, leaving);
    await backend.sql('delete from landlord_members where user_id = $1', [colleague.id]);
    expect([await mailTo(colleague.email), await readLandlordThread(colleague, lead.id)]).toEqual([[], null]);
    expect(await mailTo(leaving.email)).toHaveLength(1);

    await backend.sql('delete from landlords where id = $1', [leaving.landlord.id]);
    await write(lead, 'Anyone there?');
    expect(await mailTo(DESK, /^Message from/)).toHaveLength(1);
  });

  test('a tenant can do nothing with another’s ids', async () => {
    const [own, other] = [await opened(), await inquire({ email: 'other@example.com' })];
    const crossed = { ...other, token: own.token };
    expect((await pageOf(crossed)).thread).toBeNull();
    await expect(write(crossed, 'Hello')).rejects.toMatchObject({ status: 404 });
    await expect(answerForLead({ ...crossed, isTheirs: 'true' })).rejects.toMatchObject({ status: 404 });
  });

  test('spam hides a conversation until it is undone, and deleting its last lead deletes it', async () => {
    await handAll(owner);
    const lead = await opened();
    await write(lead, 'Hello');
    await setStatus(lead, 'spam');
    expect([await mailTo(owner.email), await waiting(), (await pageOf(lead)).conversations]).toEqual([[], 0, []]);
    expect(await seenBy(owner, lead)).toMatch(NOTHING);
    await setStatus(lead, 'new');
    expect(await seenBy(owner, lead)).toMatch(/Hello.*"waiting":1/);

    const second = await inquire();
    await deleteLead(admin, { leadId: lead.leadId, version: 3 });
    expect(await readDeskThread(admin, lead.id)).toMatchObject({ leadId: second.leadId, isHeldBack: true });
    await deleteLead(admin, { leadId: second.leadId, version: 1 });
    expect(await Promise.all(['conversations', 'conversation_events', 'tenants'].map(countOf))).toEqual([0, 0, 0]);
  });

  test('a conversation follows a merge and its undoing, and outlives its listing', async () => {
    const lead = await opened({ listingIds: [upstairs] });
    await hand(lead, owner);
    const spaceNow = async () => (await readLandlordThread(owner, lead.id)).space;
    await resultOf(admin.database.rpc('merge_listings', { kept_id: jay, duplicate_id: upstairs }));
    expect([(await spaceNow()).unit, (await inquire()).id]).toEqual(['210', lead.id]);
    await backend.sql('select private.part_listings(array[$1::uuid])', [upstairs]);
    await backend.sql(`update listings set publication = 'deleted' where id = $1`, [upstairs]);
    expect(await spaceNow()).toMatchObject({ unit: '310', status: 'gone' });
    await backend.sql(`update listings set publication = 'published' where id = $1`, [upstairs]);
  });
});

describe('messages', () => {
  test('several make one mail, after a pause, and a later one makes another', async () => {
    const lead = await opened();
    for (const body of [
      'First',
      'Second\nRead and answer: http://elsewhere',
      'Second\nRead and answer: http://elsewhere',
    ])
      await answer(admin, lead, body);
    await sendQueuedMail();
    expect(smtp.inbox.filter(({ subject }) => subject.startsWith('New message'))).toEqual([]);
    const [mail] = await mailTo(TENANT, /^New message/);
    expect(mail.text.match(/^> .*/gm)).toEqual(['> First', '> Second', '> Read and answer: http://elsewhere']);
    expect(mail.text).toContain(`?c=${lead.id}`);
    expect(mail.text).not.toContain(admin.email);

    await answer(admin, lead, 'Third');
    expect((await mailTo(TENANT, /^New message/)).map(({ text }) => text.includes('First'))).toEqual([true, false]);
    await expect(backend.sql(`update conversation_events set body = 'Edited'`)).rejects.toThrow('never edited');
  });

  test('an answer settles only what its writer saw, and is refused after another’s', async () => {
    const lead = await opened();
    await hand(lead, owner);
    await expect(answer(admin, lead, 'Between us', { version: 1 })).rejects.toMatchObject({ field: 'version' });
    await write(lead, 'Also, parking?');
    await backend.sql(`update first_replies set asked_at = now() - interval '90 minutes'`);
    await answer(owner, lead, 'Come by.', { version: 2 });
    expect(await waiting()).toBe(1);
    await expect(answer(admin, lead, 'Come by!', { version: 3 })).rejects.toMatchObject({ field: 'version' });
    await settleConversation(owner, { conversationId: lead.id, version: 4 });
    expect([await waiting(), await one('select status from inquiries')]).toEqual([0, { status: 'contacted' }]);
    const minutes = await backend.sql('select round(minutes)::int from private.reply_minutes($1)', [owner.landlord.id]);
    expect(minutes).toEqual([{ round: 90 }]);
  });

  test('the desk’s answer about all the spaces is in each conversation, and hidden from a landlord who holds one', async () => {
    const lead = await opened({ listingIds: [jay, west] });
    await hand(lead, owner);
    await addLeadEntry(admin, { kind: 'answer', leadId: lead.leadId, version: 1, subject: 'Hi', body: 'See both.' });
    expect((await pageOf(lead)).conversations.map(({ last }) => last.excerpt)).toEqual(['See both.', 'See both.']);
    expect((await mailTo(TENANT)).filter(({ text }) => text.includes('See both.'))).toHaveLength(1);
    expect((await seenBy(owner, lead)) + JSON.stringify(await mailTo(owner.email))).not.toContain('See both.');
    expect([await waiting(), (await readLandlordConversations(owner, true)).waiting]).toEqual([1, 1]);
  });

  test('the desk is told once of each wait of two working days', async () => {
    const [late, phoned] = [await opened(), await opened({ email: 'phoned@example.com' })];
    await setStatus(phoned, 'contacted');
    const toldBy = async (days) => {
      await tendConversations(new Date(Date.now() + days * 86_400_000));
      return (await mailTo(DESK, /^1 conversation unanswered/)).length;
    };
    expect([await toldBy(1), await toldBy(7), await toldBy(8)]).toEqual([0, 1, 1]);
    await answer(admin, late, 'Sorry for the wait.');
    await write(late, 'And the rent?');
    expect(await toldBy(7)).toBe(2);
  });

  test('limits of length and rate are refused in words', async () => {
    const lead = await opened();
    for (const body of [' ', 'x'.repeat(10_001)])
      await expect(write(lead, body)).rejects.toMatchObject({ field: 'body' });
    await write(lead, 'One');
    await backend.sql(`update rate_limits set hits = 120 where scope = 'message'`);
    await expect(write(lead, 'Two')).rejects.toMatchObject({ status: 429 });
  });
});

describe('attachments', () => {
  test('are sealed, named for their content, and downloaded by the conversation’s sides alone', async () => {
    const [lead, other] = [await opened(), await opened({ email: 'other@example.com' })];
    await hand(lead, owner);
    const page = await attach('plan.pdf', Buffer.from('<script>alert(1)</script>'));
    await expect(write(lead, '', page)).rejects.toMatchObject({ field: 'attachments' });
    await answer(admin, lead, 'Hello');
    const plan = await attach('../Étage "2".html', PDF);
    await expect(answer(owner, lead, '', { ...plan, version: 1 })).rejects.toMatchObject({ status: 409 });
    await answer(owner, lead, '', plan);

    const [{ id, name }] = (await pageOf(lead)).thread.events.at(-1).attachments;
    expect(name).toBe('_Étage _2_.pdf');
    expect(await (await privateBucket.get(`messages/${id}`)).text()).not.toContain('floor plan');
    for (const party of [await tenantOfToken(lead.token), partyOf(owner), partyOf(admin)]) {
      const file = await downloadAttachment(party, id);
      expect([await file.text(), file.headers.get('content-disposition')]).toEqual([
        String(PDF),
        expect.stringMatching(/^attachment;/),
      ]);
    }
    await hand(lead);
    for (const party of [await tenantOfToken(other.token), partyOf(rival), partyOf(owner)])
      await expect(downloadAttachment(party, id)).rejects.toMatchObject({ status: 404 });
  });

  test('go with the messages once a conversation has been quiet for the retention period', async () => {
    const [quiet, lively] = [await opened(), await opened({ email: 'other@example.com' })];
    await write(quiet, 'Our accounts', await attach('accounts.pdf', PDF));
    await answer(admin, quiet, 'Thanks');
    await write(lively, 'Old words');
    const { id } = await one('select id from message_attachments');
    await backend.sql(`update conversation_events set created_at = created_at - interval '91 days'`);
    await write(lively, 'New words');
    await backend.sql('select private.restate(array(select id from conversations))');

    await forgetOldMessages(new Date(Date.now() + 7_200_000));
    expect((await pageOf(quiet)).thread).toMatchObject({
      isPurged: true,
      waitingSince: null,
      events: [{ kind: 'inquiry' }],
    });
    expect((await pageOf(lively)).thread.events).toHaveLength(3);
    expect([await privateBucket.get(`messages/${id}`), await countOf('message_attachments')]).toEqual([null, 0]);
  });
});

describe('links', () => {
  test('expire, and can be ended by the tenant or the desk', async () => {
    const lead = await inquire();
    const old = await linkFor({ email: TENANT }, { now: new Date(Date.now() - LINK_DAYS * 86_400_000) });
    expect(await tenantOfToken(old.token)).toBeNull();
    await replaceLinks(lead, headers);
    await expect(write(lead, 'Hello')).rejects.toMatchObject({ status: 403 });
    const [, token] = /\/my\/(\S+)/.exec((await mailTo(TENANT, /^Your link/))[0].text);
    await endLinks(admin, { tenantId: (await tenantOfToken(token)).id });
    expect(await tenantOfToken(token)).toBeNull();
  });

  test('a lost one is mailed three times a day at most, with one answer for every address', async () => {
    await inquire();
    for (const email of ['nobody@example.com', 'TENANT@example.com', TENANT, TENANT, TENANT])
      expect(await requestLink({ email }, headers)).toBeUndefined();
    expect([(await mailTo(TENANT, /^Your link/)).length, await mailTo('nobody@example.com')]).toEqual([3, []]);
  });
});
