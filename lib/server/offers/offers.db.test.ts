import { randomUUID } from 'node:crypto';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { dice } from '#lib/domain/dice';
import { resultOf } from '#lib/gateways/supabase/result';
import { submitApplication } from '#lib/server/applications/submit-application';
import { handConversation } from '#lib/server/conversations/hand-over';
import { noteOpenedLink } from '#lib/server/conversations/manage-links';
import { partyOf } from '#lib/server/conversations/party';
import { readLandlordThread, readTenantPage } from '#lib/server/conversations/read-conversations';
import { leadLinkPath, tenantOfToken } from '#lib/server/conversations/tenant-links';
import { submitInquiry } from '#lib/server/inquiries/submit-inquiry';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { newLandlord } from '#lib/server/landlords/fixtures/index';
import { changeOwnSpaces } from '#lib/server/spaces/change-own-spaces';
import { freePort } from '../../../e2e/support/loopback';
import { startSmtp } from '../../../e2e/support/smtp';
import { startStripe } from '../../../e2e/stripe/double';
import { applicationDesk, FORM } from '../../../supabase/tests/applications';
import { importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { applyFromOffer } from './apply-from-offer';
import { downloadLetter } from './download-letter';
import { negotiate, negotiateAsTenant } from './negotiate';
import { readApplying } from './read-applying';
import { readDeal, readOffers, readPipeline, readTenantOffers } from './read-offers';
import { tendOffers } from './tend-offers';

const backend = testBackend();
const TERMS = { rent: '$4,200', start: addDays(newYorkDate(new Date()), 30), months: '24', tenant: 'Kiln Works' };
let admin, owner, rival, smtp, jay, upstairs;

const one = async (query, parameters = []) => (await backend.sql(query, parameters))[0];
const statusOfJay = async () => (await one('select status from listings where id = $1', [jay])).status;
const sheet = (status = 'Available', rent = 4500) =>
  importCsv(
    `Address,Area,Rent,Size,Status\n20 Jay St #210,DUMBO,${rent},1000,${status}\n20 Jay St #310,DUMBO,4700,1100,Available`,
    { confirm: true },
  );
const hand = ({ id }, to) => handConversation(admin, { conversationId: id, landlordId: to?.landlord.id });

/** A confirmed tenant's conversation, which the landlord answers unless `to` is null. */
async function talk(name, { listing = jay, to = owner } = {}) {
  const form = { name, email: `${name}@example.com`, moveTiming: 'ASAP', intendedUse: 'Office', consent: true };
  const leadId = await submitInquiry({ ...form, listingIds: [listing] }, new Headers());
  const token = (await leadLinkPath(leadId)).slice('/my/'.length);
  await noteOpenedLink({ token });
  const { id } = await one('select (private.conversations_of_lead($1))[1] as id', [leadId]);
  if (to) await hand({ id }, to);
  return { id, leadId, token, party: await tenantOfToken(token) };
}

/** `who` is a member, an admin, or 'tenant'. */
function play(who, { id, token }, move, number, terms = {}) {
  const fields = { conversationId: id, version: 999, move, number, ...TERMS, ...terms };
  return who === 'tenant' ? negotiateAsTenant({ ...fields, token }) : negotiate(who, fields);
}

async function agreed(name, options = {}) {
  const deal = await talk(name, options);
  await play('tenant', deal, 'offer', 0);
  await play(owner, deal, 'accept', 1);
  return deal;
}

const newest = async ({ party, id }) => (await readOffers(party, id)).offers[0];

async function mailTo(address, subject) {
  await backend.sql(`update jobs set run_at = now() where kind = 'mail'`);
  await sendQueuedMail();
  return smtp.inbox.filter((mail) => mail.recipients.includes(address) && subject.test(mail.subject));
}

async function reset() {
  for (const table of ['inquiries', 'jobs', 'rate_limits', 'market_rows', 'signed_leases', 'listing_confirmations'])
    await backend.sql(`delete from ${table}`);
  await backend.sql('delete from listing_overrides');
  await backend.sql('update sources set landlord_id = $1', [owner.landlord.id]);
  await sheet();
  await backend.sql('select private.resolve_listings(array(select id from listings))');
  smtp.inbox.length = 0;
}

beforeAll(async () => {
  const port = await freePort();
  smtp = await startSmtp(port);
  process.env.SMTP_URL = `smtp://127.0.0.1:${port}`;
  await sheet();
  [jay, upstairs] = (await backend.sql('select id from listings order by unit')).map(({ id }) => id);
  admin = await newAdmin();
  owner = await newLandlord({ name: 'Jay Lofts', isReviewed: false });
  rival = await newLandlord({ name: 'Rival Works' });
});
afterAll(() => smtp.stop());
beforeEach(reset);

test('bad terms name their field, a double press is one offer, and the other side is mailed', async () => {
  const ann = await talk('ann');
  for (const [field, typed] of [
    ['rent', 'lots'],
    ['rent', ''],
    ['start', '2020-01-01'],
    ['months', '1.5'],
    ['freeMonths', '24'],
    ['conditions', 'x'.repeat(3001)],
  ])
    await expect(play('tenant', ann, 'offer', 0, { [field]: typed })).rejects.toMatchObject({ field });

  await Promise.all([play('tenant', ann, 'offer', 0), play('tenant', ann, 'offer', 0)]);
  expect((await readDeal(ann.party, ann.id)).offers).toMatchObject([{ terms: { rent: 4200, freeMonths: 0 } }]);
  expect((await readLandlordThread(owner, ann.id)).waitingSince).not.toBeNull();
  expect((await mailTo(owner.email, /^New offer/))[0].text).toContain('$4,200 a month, 2 years');

  await expect(play(owner, ann, 'offer', 1)).rejects.toThrow('Change one, or accept it');
  await play(owner, ann, 'offer', 1, { rent: '4400' });
  expect((await readLandlordThread(owner, ann.id)).waitingSince).toBeNull();
  expect((await mailTo('ann@example.com', /^New offer/))[0].text).toContain('Offer 2, from the landlord');
});

test('of many acceptances at once on one space, one stands, and the table itself refuses a second', async () => {
  const deals = [];
  for (const name of ['ann', 'bob', 'cy', 'di']) {
    deals.push(await talk(name));
    await play(owner, deals.at(-1), 'offer', 0);
  }
  const tries = await Promise.allSettled(deals.map((deal) => play('tenant', deal, 'accept', 1)));
  expect(tries.map(({ reason }) => reason?.status).sort()).toEqual([409, 409, 409, undefined]);
  await expect(backend.sql(`update offers set state = 'accepted', held_listing_id = $1`, [jay])).rejects.toThrow(
    'offers_one_accepted',
  );
});

test('pending outlives any sheet, and a deal that falls through puts back what was there', async () => {
  await backend.sql(`select override_listings($1::uuid[], '{"status": "coming-soon", "status_note": "After works"}')`, [
    `{${jay}}`,
  ]);
  const edits = () => backend.sql('select * from listing_overrides order by field');
  const before = await edits();
  const ann = await agreed('ann');
  for (const status of ['Pending', 'Available']) await sheet(status);
  expect(await statusOfJay()).toBe('pending');
  await play('tenant', ann, 'fall-through', 1);
  expect([await statusOfJay(), await edits()]).toEqual(['coming-soon', before]);
});

test('both sides of a backup offer hear once that the deal ahead of it is off', async () => {
  const [ann, bob] = [await agreed('ann'), await talk('bob'), await talk('cy')];
  await play('tenant', bob, 'offer', 0);
  await Promise.all([play('tenant', ann, 'fall-through', 1), play('tenant', ann, 'fall-through', 1)]);
  for (const address of ['bob@example.com', owner.email]) {
    const [{ text }] = await mailTo(address, /^Not leased after all/);
    expect(text.match(/offer 1 can now be accepted/g)).toHaveLength(1);
  }
  expect(await mailTo('cy@example.com', /^Not leased/)).toEqual([]);
  expect(await readLandlordThread(owner, bob.id)).toMatchObject({ stage: 'offer', waitingSince: expect.any(String) });
});

test('a space that is leased or withdrawn meanwhile takes no offer or acceptance, and stays so', async () => {
  const [ann, bob] = [await agreed('ann'), await talk('bob')];
  await play(owner, bob, 'offer', 0);
  await changeOwnSpaces(owner, [jay], { operation: 'leased' });
  await play(owner, ann, 'fall-through', 1);
  expect(await statusOfJay()).toBe('leased');
  await expect(play('tenant', bob, 'accept', 1)).rejects.toThrow('off the market');

  await changeOwnSpaces(owner, [jay], { operation: 'restore' });
  expect(await statusOfJay()).toBe('available');
  await changeOwnSpaces(owner, [jay], { operation: 'withdraw' });
  await expect(play('tenant', bob, 'offer', 1, { rent: '4000' })).rejects.toThrow('off the market');
});

test('a deal ends and frees its space when its lead is spam or deleted, or the space passes on', async () => {
  for (const change of [`update inquiries set status = 'spam'`, 'delete from inquiries']) {
    await agreed(change.split(' ')[0]);
    await backend.sql(change);
    await tendOffers();
    expect(await statusOfJay()).toBe('available');
  }
  const ann = await agreed('ann');
  await backend.sql('update sources set landlord_id = $1', [rival.landlord.id]);
  await tendOffers();
  expect([(await newest(ann)).state, await statusOfJay()]).toEqual(['fell-through', 'available']);
  await hand(ann, rival);
  expect(
    JSON.stringify([await readOffers(partyOf(rival), ann.id), await readLandlordThread(rival, ann.id)]),
  ).not.toMatch(/4,?200/);
});

test('each side compares its own offers and gets the letter, and nobody else does', async () => {
  const [ann, bob] = [await agreed('ann'), await talk('bob', { to: null })];
  await play('tenant', bob, 'offer', 0);
  await play('tenant', await talk('ann', { listing: upstairs }), 'offer', 0);
  const rivalsFor = async (party) =>
    (await readOffers(party, ann.id)).rivals.map(({ conversation }) => conversation.tenantName);
  expect(await rivalsFor(partyOf(admin))).toEqual(['bob', 'ann']);
  expect(await rivalsFor(partyOf(owner))).toEqual(['ann']);
  expect(await rivalsFor(ann.party)).toEqual([]);
  expect((await readTenantOffers(ann.party)).map(({ conversation }) => conversation.space.unit)).toEqual([
    '310',
    '210',
  ]);

  const { id } = await newest(ann);
  for (const party of [ann.party, partyOf(owner), partyOf(admin)])
    expect(await (await downloadLetter(party, id)).text()).toMatch(/^%PDF-/);
  for (const party of [bob.party, partyOf(rival)]) {
    expect(await readOffers(party, ann.id)).toBeNull();
    await expect(downloadLetter(party, id)).rejects.toMatchObject({ status: 404 });
  }
  await expect(play(rival, ann, 'sign', 1)).rejects.toMatchObject({ status: 404 });
  await expect(play('tenant', { ...ann, token: bob.token }, 'fall-through', 1)).rejects.toMatchObject({ status: 404 });

  expect(await readPipeline(owner)).toMatchObject({ stage: 'offer', counts: { offer: 1, agreed: 1 } });
  expect((await readPipeline(admin, 'agreed')).conversations).toMatchObject([{ id: ann.id }]);
  expect((await readPipeline(rival)).counts).toEqual({});
  await backend.sql(`update conversation_events set created_at = created_at - interval '3 days' where kind = 'offer'`);
  expect((await readPipeline(owner)).times).toContainEqual({
    step: 'agreement',
    count: 1,
    hours: expect.closeTo(72, 1),
  });
});

test('the others hear of a signing, with similar spaces and no terms, unless it is undone first', async () => {
  const [ann] = [await agreed('ann'), await talk('bob')];
  await play(owner, ann, 'sign', 1);
  await play(owner, ann, 'unsign', 1);
  expect(await mailTo('bob@example.com', /leased/i)).toEqual([]);

  await play(owner, ann, 'sign', 1);
  const [{ text }] = await mailTo('bob@example.com', /has been leased/);
  expect(text).toContain('20 Jay St, Unit 310');
  expect(text).not.toMatch(/4,200|Kiln/);
  await play(owner, ann, 'unsign', 1);
  expect(await mailTo('bob@example.com', /^Not leased after all/)).toHaveLength(1);
});

describe('the application of an accepted offer', () => {
  const applying = async ({ party, id, token }) =>
    readApplying(await readDeal(party, id), (await readTenantPage(party, id)).thread, token);
  const apply = async (deal, { by = deal, key = randomUUID(), ...changes } = {}) =>
    applyFromOffer(by.party, (await newest(deal)).id, { ...FORM, ...changes }, new Headers({ 'idempotency-key': key }));
  const told = async ({ id }) => (await readLandlordThread(owner, id)).events.filter(({ kind }) => kind === 'applied');

  test('is open to its tenant alone, once, and the landlord learns only that it was sent', async () => {
    const [ann, bob, key] = [await agreed('ann'), await talk('bob'), randomUUID()];
    await play('tenant', bob, 'offer', 0);
    await expect(submitApplication(FORM, new Headers(), false)).rejects.toMatchObject({ status: 403 });
    await expect(apply(ann, { by: bob })).rejects.toMatchObject({ status: 404 });
    await expect(apply(bob)).rejects.toMatchObject({ status: 404 });
    expect(await applying(bob)).toBeNull();
    expect(await applying(ann)).toMatchObject({
      invitation: { answers: { yourOffer: '4200', email: 'ann@example.com' }, terms: { takesPayment: false } },
      sent: null,
    });

    const sent = await apply(ann, { key, listingId: upstairs });
    expect(sent).toMatchObject({ status: 'submitted', totalAmount: 0, token: null });
    expect((await apply(ann, { key, monthlySalary: '9876' })).id).toBe(sent.id);
    await expect(apply(ann)).rejects.toThrow('already have this application');
    expect(await backend.sql(`select listing ->> 'id' as id from applications`)).toEqual([{ id: jay }]);
    expect((await applying(ann)).sent).toMatchObject({ title: 'We have your application', isDue: false });
    expect((await readOffers(partyOf(admin), ann.id)).applicationId).toBe(sent.id);

    expect(await told(ann)).toHaveLength(1);
    const [{ text }] = await mailTo(owner.email, /^Application sent|^News in/);
    expect(text).toContain('sent their application');
    const seen = JSON.stringify([
      text,
      await readLandlordThread(owner, ann.id),
      await readDeal(partyOf(owner), ann.id),
    ]);
    expect(seen).not.toMatch(new RegExp(`Okafor|ada@|"9876"|${sent.id}`));
  });

  test('closes when the deal falls through, and a new deal has its own', async () => {
    const [ann, key] = [await agreed('ann'), randomUUID()];
    await apply(ann, { key });
    await play(owner, ann, 'fall-through', 1);
    await expect(apply(ann, { key })).rejects.toThrow('does not stand accepted');
    await play('tenant', ann, 'offer', 1, { rent: '4300' });
    await play(owner, ann, 'accept', 2);
    expect(await applying(ann)).toMatchObject({ invitation: { answers: { yourOffer: '4300' } }, sent: null });
    await expect(apply(ann, { key })).rejects.toMatchObject({ status: 409 });
    await backend.sql('update sources set landlord_id = $1', [rival.landlord.id]);
    await expect(apply(ann)).rejects.toThrow('no longer stands accepted');
  });

  test('with payments on, is sent once it is paid for, and takes no payment after the deal is off', async () => {
    const stripe = await startStripe();
    const { open, deliver, shown } = applicationDesk(backend, () => ({ stripe, admin }));
    Object.assign(process.env, stripe.env);
    await backend.sql(`select change_settings('{"payments_enabled": true}')`);
    try {
      const [ann, bob] = [await agreed('ann'), await agreed('bob', { listing: upstairs })];
      const [anns, bobs] = [await apply(ann), await apply(bob)];
      expect([await told(ann), (await applying(ann)).sent.isDue]).toEqual([[], true]);
      stripe.account.pay((await open(anns)).sessionId);
      await deliver();
      expect([(await told(ann)).length, (await applying(ann)).sent.title]).toEqual([1, 'Payment received']);

      await play(owner, bob, 'fall-through', 1);
      await expect(open(bobs)).rejects.toThrow('lapsed');
      expect(await shown(bobs)).toBe('lapsed');
    } finally {
      await backend.sql(`select change_settings('{"payments_enabled": false}')`);
      await stripe.stop();
    }
  });
});

const leases = () => backend.sql('select rent_per_sq_ft::float8 as rate, term_months from signed_leases');

async function shared(name) {
  const deal = await agreed(name);
  await play(owner, deal, 'sign', 1);
  for (const who of ['tenant', 'tenant', owner]) await play(who, deal, 'consent', 1);
  expect(await leases()).toHaveLength(1);
  return deal;
}

test('each side hears once of the other’s consent, which can be withdrawn after a later offer', async () => {
  const ann = await shared('ann');
  const [[toHost], [toTenant]] = [
    await mailTo(owner.email, /^Agreed to share/),
    await mailTo('ann@example.com', /^Agreed to share/),
  ];
  expect(toHost.text.match(/given by the tenant\. They stay private/g)).toHaveLength(1);
  expect(toTenant.text).toContain('They are now among the public lease comparables');

  await changeOwnSpaces(owner, [jay], { operation: 'restore' });
  await play('tenant', ann, 'offer', 1);
  await play(admin, ann, 'dissent', 1);
  expect(await leases()).toEqual([]);
  expect(await mailTo('ann@example.com', /terms are private/)).toHaveLength(1);
});

test.each([`update inquiries set status = 'spam'`, 'delete from inquiries'])(
  '%s makes a shared lease private',
  async (change) => {
    await shared('ann');
    await backend.sql(change);
    expect(await leases()).toEqual([]);
  },
);

test('a lease is among the comparables only while both sides agree', async () => {
  const ann = await agreed('ann');
  await expect(play('tenant', ann, 'consent', 1)).rejects.toThrow('Only a signed lease');
  await play(owner, ann, 'sign', 1);
  await play('tenant', ann, 'consent', 1);
  await expect(play(admin, ann, 'consent', 1)).rejects.toThrow('theirs to give');
  expect(await leases()).toEqual([]);
  await play(owner, ann, 'consent', 1);
  expect(await leases()).toEqual([{ rate: 50.4, term_months: 24 }]);
  await play('tenant', ann, 'dissent', 1);
  expect(await leases()).toEqual([]);
  await play('tenant', ann, 'consent', 1);
  await play(owner, ann, 'unsign', 1);
  expect(await leases()).toEqual([]);
});

test('offers that came to nothing are deleted for their age, and numbers go on', async () => {
  const [ann, bob] = [await agreed('ann'), await talk('bob')];
  await play('tenant', bob, 'offer', 0);
  await play(owner, bob, 'decline', 1);
  await backend.sql(`update conversations set last_at = now() - interval '91 days'`);
  await tendOffers();
  expect([(await newest(ann)).state, await newest(bob)]).toEqual(['accepted', undefined]);
  await play('tenant', bob, 'offer', 1);
  expect((await newest(bob)).number).toBe(2);
});

describe('a model of three tenants and one space', () => {
  const LEADS = { talking: 'contacted', offer: 'touring', agreed: 'touring', signed: 'won', lost: 'closed' };
  const RULES = {
    accept: ['open', 'accepted', 'agreed'],
    decline: ['open', 'declined', 'talking'],
    withdraw: ['open', 'withdrawn', 'talking'],
    'fall-through': ['accepted', 'fell-through', 'lost'],
    sign: ['accepted', 'signed', 'signed'],
    unsign: ['signed', 'accepted', 'agreed'],
  };
  const LIKELY = {
    open: ['offer', 'accept', 'accept', 'accept', 'decline', 'withdraw'],
    accepted: ['sign', 'sign', 'fall-through'],
    signed: ['unsign'],
  };
  const stands = (deals, state) => deals.some(({ offers }) => offers.at(-1)?.state === state);

  /** Makes the move if the rules allow it, and says whether it is answered without a refusal. */
  function predict(deals, deal, { side, move, number }) {
    const [isTenant, offer] = [side === 'tenant', deal.offers[number - 1]];
    if (side === 'landlord' && !deal.isHanded) return false;
    if (move === 'offer') {
      if (number !== deal.offers.length || offer?.state === 'accepted' || stands(deals, 'signed')) return false;
      if (offer?.state === 'open') offer.state = 'replaced';
      deal.offers.push({ isTenant, state: 'open' });
      deal.stage = 'offer';
      return true;
    }
    if (!offer) return false;
    const [from, to, stage] = RULES[move];
    const isOwn = offer.isTenant === isTenant;
    if ({ accept: isOwn, decline: isOwn, withdraw: !isOwn, sign: isTenant, unsign: isTenant }[move]) return false;
    if (offer.state === to) return true;
    if (offer.state !== from || (move === 'accept' && stands(deals, 'accepted'))) return false;
    offer.state = to;
    deal.stage = stage;
    for (const other of deals.filter((other) => other !== deal)) {
      if (move === 'sign' && other.stage !== 'lost') {
        if (other.offers.at(-1)?.state === 'open') other.offers.at(-1).state = 'lapsed';
        Object.assign(other, { stage: 'lost', wasTold: true });
      } else if (move === 'unsign' && other.wasTold) {
        Object.assign(other, { stage: other.offers.length > 0 ? 'talking' : 'inquired', wasTold: false });
      }
    }
    return true;
  }

  const seeds = Array.from({ length: Number(process.env.OFFER_SEEDS ?? 2) }, (_, index) => index + 1);
  test.each(seeds)('agrees after every event, with seed %i', async (seed) => {
    const { pick, chance, whole } = dice(seed, 'deals');
    const deals = [];
    for (const name of ['ann', 'bob', 'cy'])
      deals.push({ ...(await talk(name)), offers: [], isHanded: true, stage: 'inquired' });
    const made = new Set();

    for (let turn = 0; turn < 90; turn++) {
      const deal = pick(deals);
      const last = deal.offers.at(-1);
      let event;
      if (chance(0.08)) {
        event = 'hand';
        deal.isHanded = !deal.isHanded;
        await hand(deal, deal.isHanded ? owner : null);
      } else if (chance(0.02)) {
        event = 'import';
        await sheet('Available', 4501 + turn);
      } else if (last?.state === 'open' && chance(0.1)) {
        event = 'expire';
        await backend.sql(`update offers set open_until = '2020-01-01' where conversation_id = $1`, [deal.id]);
        await expect(play(last.isTenant ? admin : 'tenant', deal, 'accept', deal.offers.length)).rejects.toThrow(
          'has expired',
        );
        await tendOffers();
        [last.state, deal.stage] = ['expired', 'talking'];
      } else {
        event = {
          side: pick(['tenant', 'tenant', 'landlord', 'desk']),
          move: pick(chance(0.15) ? ['offer', ...Object.keys(RULES)] : (LIKELY[last?.state] ?? ['offer'])),
          // A second tab.
          number: chance(0.15) ? whole(0, deal.offers.length) : deal.offers.length,
        };
        const who = { tenant: 'tenant', landlord: owner, desk: admin }[event.side];
        const refusal = await play(who, deal, event.move, event.number, { rent: String(4000 + turn) }).then(
          () => null,
          (error) => (error.status < 500 ? error.message : Promise.reject(error)),
        );
        expect({ turn, event, refusal }).toEqual({
          turn,
          event,
          refusal: predict(deals, deal, event) ? null : expect.any(String),
        });
        if (!refusal) made.add(event.move);
      }

      const rows = await backend.sql(
        `select stage, lead.status as lead, (select status from listings where id = listing_id) as space,
           to_jsonb(array(select state from offers where conversation_id = talk.id order by number)) as offers
         from conversations as talk join inquiries as lead on lead.id = inquiry_id order by tenant_name`,
      );
      const space = stands(deals, 'signed') ? 'leased' : stands(deals, 'accepted') ? 'pending' : 'available';
      const expected = deals.map(({ stage, offers }) => ({
        stage,
        space,
        lead: LEADS[stage] ?? expect.stringMatching(/new|contacted/),
        offers: offers.map(({ state }) => state),
      }));
      expect({ turn, event, rows }).toEqual({ turn, event, rows: expected });
    }
    expect(made.size).toBeGreaterThanOrEqual(4);
  });
});

test('a merged listing takes its deal along', async () => {
  const ann = await agreed('ann', { listing: upstairs });
  await resultOf(admin.database.rpc('merge_listings', { kept_id: jay, duplicate_id: upstairs }));
  await tendOffers();
  expect([(await newest(ann)).state, await statusOfJay()]).toEqual(['accepted', 'pending']);
});

// Last, since a restore signs everyone out.
test('a restore does not share a lease whose consent has been withdrawn since', async () => {
  const [ann, transfer] = [await shared('ann'), randomUUID()];
  await backend.sql('select begin_backup($1)', [transfer]);
  await play('tenant', ann, 'dissent', 1);
  await backend.sql(`update transfers set kind = 'restore' where id = $1`, [transfer]);
  await backend.sql('select replace_data($1, gen_random_uuid())', [transfer]);
  expect([await leases(), await newest(ann)]).toMatchObject([[], { tenantConsents: false, hostConsents: true }]);
});
