// Finds every page, action and handler of landlords and tenants, and tries each with the ids of someone else's records,
// without the middleware. Their owner tries the same, so that a refusal is known to be about whose they are.
import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { supportNode20 } from '#cli/setup/node-20';
import { DESKS_SECRET, ONE_LANDLORD, SECRET } from '../supabase/tests/one-landlord';
import { SEED } from '../supabase/tests/seed';
import { actions, handlers, routesIn } from './support/app-routes';
import { migratedDataFolder, removeFolder } from './support/data-folder';
import { addLandlord } from './support/landlord';
import { siteAt } from './support/site';
import { expect, test } from './support/test';
import { callOf, startWithoutMiddleware } from './support/without-middleware';

test.describe.configure({ mode: 'default' });

const UUID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const OUTSIDERS = ['visitor', 'removed'];
const IDS = {
  landlord: 'select landlord_id as id from sources',
  listing: `select id from listings where address = '1 Open St'`,
  hidden: `select id from listings where not is_public`,
  source: 'select id from sources',
  run: 'select id from import_runs',
  proposal: 'select id from listing_proposals',
  conversation: 'select id from conversations where shown_to is not null',
  lead: 'select inquiry_id as id from tenant_leads where verdict is null',
  tour: 'select id from tours',
  letter: `select id from offers where state = 'signed'`,
  post: 'select id from wanted_posts',
  offer: 'select id from wanted_offers',
  promotion: 'select id from promotions',
};

const onRun = () => ({ id: ids.preview, revision: 0 });
const onSource = () => ({ id: ids.source, version: 1, name: 'Taken', syncMinutes: '', paused: 'yes' });
const onThread = () => ({ conversationId: ids.conversation, version: 99, body: 'Hello', attachments: '[]' });
const onTour = () =>
  ['book', 'cancel'].map((intent) => ({
    intent,
    conversationId: ids.conversation,
    tourId: ids.tour,
    version: 0,
    startsAt: '2099-01-05T15:00:00Z',
  }));

/** What each action is sent. One that names no record has nothing. Those that end something come last. */
const FORMS = {
  inviteColleagueAction: () => [],
  choosePasswordAction: () => [],
  addSpaceAction: () => [],
  saveLandlordPageAction: () => [],
  chooseWeeklyMailAction: () => [],
  requestLinkAction: () => [],
  openedLinkAction: () => [],
  replaceLinksAction: () => [],
  saveSpaceAction: () => [{ id: ids.listing, version: 0, monthlyRent: '3100' }],
  answerTenantAction: () => [onThread()],
  settleAction: () => [onThread()],
  sendMessageAction: () => [onThread()],
  landlordTourAction: onTour,
  tenantTourAction: onTour,
  tenantOfferAction: () => [{ ...onThread(), move: 'consent', number: 2 }],
  landlordOfferAction: () => [{ ...onThread(), move: 'consent', number: 2 }],
  previewAction: () => [onRun()],
  updateAction: () => [onRun()],
  applyAction: () => [onRun()],
  discardAction: () => [onRun()],
  settleClashAction: () => [{ key: 'c'.repeat(32), choice: 'edit' }],
  editSourceAction: () => [onSource()],
  pauseAction: () => [onSource()],
  syncAction: () => [onSource()],
  retryPhotosAction: () => [onSource()],
  cancelProposalAction: () => [{ id: ids.proposal, revision: proposalVersion }],
  answerForLeadAction: () => [{ leadId: ids.lead, isTheirs: 'true' }],
  wantedAction: () => [{ change: 'decline', offerId: ids.offer }],
  workBoardAction: () => [
    { change: 'offer', postId: ids.post, listingId: ids.listing, message: 'Hello' },
    { change: 'take-back', offerId: ids.offer },
  ],
  orderPromotionAction: () => [{ listingId: ids.listing, price: '7:100' }],
  resumeOrderAction: () => [{ id: ids.promotion }],
  cancelOrderAction: () => [{ id: ids.promotion }],
  changeSpacesAction: () => ['confirm', 'leased', 'withdraw'].map((operation) => ({ id: ids.listing, operation })),
  undoAction: () => [{ id: ids.run }],
  removeSourceAction: () => [onSource()],
  removeColleagueAction: () => [{ id: ids.landlord, email: 'seeded@landlord.test' }],
};

const ids = {};
const cookies = {};
const tokens = {};
let site, server, untouched, proposalVersion;

const isInWorkspace = ({ file }) => /\(workspace\)|api\/landlord\//.test(file);
const isShortlists = ({ file }) => /(\(tenant\)|api)\/shortlist\//.test(file);
const isTenants = ({ file }) => /\(tenant\)|api\/my\//.test(file) && !isShortlists({ file });
const pages = () =>
  routesIn('app/sites/[brand]', 'page.tsx').map((page) => ({ ...page, path: `/sites/lofts${page.path}` }));
const filled = (path, id, who) => path.replace('[token]', tokens[who]).replace(/\[[^\]]+\]/g, id);

const ask = (path, who, request) => server.ask(path, { cookie: cookies[who], ...request });
const post = (path, who, body) =>
  ask(path, who, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

/** What the action says: its problem, or that it is done. */
async function answerOf(action, who, fields) {
  const page = filled(action.page, randomUUID(), who);
  const { text } = await server.runAction(
    { ...action, page },
    cookies[who],
    callOf({ ...fields, token: tokens[who] ?? '' }),
  );
  return /"(problem|done)":"[^"]*/.exec(text)?.[0] ?? text;
}

async function upload(bytes) {
  const id = randomUUID();
  await ask(`/api/uploads/${id}/0`, 'owner', { method: 'PUT', body: bytes });
  return { id, size: bytes.length };
}

async function contents() {
  const tables = await site.sql(
    `select tablename as name from pg_tables where schemaname = 'public' and tablename <> 'rate_limits'`,
  );
  const digests = tables.map(
    ({ name }) => `select '${name}' as name, md5(string_agg(t::text, '' order by t::text)) from ${name} as t`,
  );
  return site.sql(`${digests.join(' union all ')} order by name`);
}

test.beforeAll(async () => {
  supportNode20();
  const env = { DATA_DIR: await migratedDataFolder() };
  server = await startWithoutMiddleware({ env });
  site = siteAt(server.url, env);
  await site.importCsv(
    'sheet.csv',
    `Address,Area,Rent,Size,Status\n1 Open St,DUMBO,3000,700,Available\n2 ${SECRET} St,DUMBO,3000,700,???`,
    ...['--source', 'sheet'],
  );
  const seeds = SEED.filter(
    (text) =>
      !/^insert into (editions|former_|keyrings|transfer|message_att|landlord_photos|listing_merges)/.test(text),
  );
  const statements = [...seeds, ...ONE_LANDLORD];
  // An identity that no key opens would stop the site from making the key for an attachment.
  const identities = statements.filter((text) => text.includes('application_identities'));
  for (const statement of statements) if (!identities.includes(statement)) await site.sql(statement);
  for (const [name, query] of Object.entries(IDS)) ids[name] = (await site.sql(query))[0].id;

  for (const who of ['owner', 'removed', 'rival']) {
    const { email, password } = await addLandlord(site, { name: who });
    if (who !== 'rival')
      await site.sql('update landlord_members set landlord_id = $1 where email = $2', [ids.landlord, email]);
    cookies[who] = await server.sessionCookie((auth) => auth.signInWithPassword({ email, password }));
    if (who === 'removed') await site.sql('select remove_member($1, $2)', [ids.landlord, email]);
  }

  await site.sql(
    `select submit_inquiry('{"kind": "contact", "name": "B", "email": "b@example.com", "brand": "lofts", "request_hash": "b"}', '{}', 'b', 30)`,
  );
  const outbox = await site.cli('outbox');
  for (const [who, email] of [
    ['tenant', 'a@example.com'],
    ['other tenant', 'b@example.com'],
  ]) {
    const [{ id }] = await site.sql('select id from tenants where email = $1', [email]);
    const mailed = [...outbox.matchAll(/\/my\/(([\w-]+)\.[\w.-]+)/g)];
    tokens[who] = mailed.find(([, , claim]) => Buffer.from(claim, 'base64url').toString().startsWith(id))[1];
  }

  const picture = await sharp({ create: { width: 400, height: 300, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  ids.photo = (await post('/api/landlord/photos', 'owner', { upload: await upload(picture) })).text.match(UUID)[0];
  const sheet = { upload: await upload(Buffer.from(`Address,Area\n3 ${SECRET} St,DUMBO`)), fileName: 'next.csv' };
  ids.preview = (await post('/api/landlord/sheets', 'owner', sheet)).text.match(UUID)[0];
  const attachments = JSON.stringify([{ ...(await upload(Buffer.from(`%PDF-1.7 ${SECRET}`))), name: 'plan.pdf' }]);
  const [{ version }] = await site.sql(
    'select max(position) as version from conversation_events where conversation_id = $1',
    [ids.conversation],
  );
  const answer = actions().find(({ name }) => name === 'answerTenantAction');
  expect(await answerOf(answer, 'owner', { ...onThread(), version, attachments })).toContain('"done"');
  ids.attachment = (await site.sql('select id from message_attachments'))[0].id;
  for (const statement of identities) await site.sql(statement);
  [{ version: proposalVersion }] = await site.sql('select version from listing_proposals');
  untouched = await contents();
});

test.afterAll(async () => {
  await server?.stop();
  if (site) removeFolder(site.env.DATA_DIR);
});

const ownActions = () => actions().filter((action) => isInWorkspace(action) || isTenants(action));
const sidesOf = (route) => (isTenants(route) ? ['tenant', 'other tenant'] : ['owner', 'rival']);

test('the workspace refuses a visitor and a removed member at every page, action and handler', async () => {
  const found = [pages(), actions(), handlers()].map((all) => all.filter(isInWorkspace));
  expect(Math.min(...found.map(({ length }) => length))).toBeGreaterThan(3);
  const [ownPages, ownActions, ownHandlers] = found;
  for (const who of OUTSIDERS) {
    for (const { path } of ownPages) {
      const { status, text } = await ask(filled(path, ids.listing), who);
      // A browser can ask for a page without its layout, so the layout's refusal is not enough.
      const refusals = text.match(/:E\{\\"digest\\":\\"NEXT_REDIRECT;replace;\/landlord\/sign-in/g)?.length;
      expect.soft([status, refusals > 1, text.includes(SECRET)], path).toEqual([307, true, false]);
    }
    for (const action of ownActions)
      expect
        .soft(await answerOf(action, who, FORMS[action.name]?.()[0]), action.name)
        .toContain('Sign in to your workspace');
    for (const { path, method } of ownHandlers)
      expect.soft((await ask(filled(path, ids.attachment), who, { method })).status, path).toBe(401);
  }
});

test('every page and download opens a record for its owner alone, and shows no application', async () => {
  const reads = [...pages(), ...handlers().filter(({ method }) => method === 'GET')].filter(
    (route) => (isInWorkspace(route) || isTenants(route)) && !route.path.includes('[...'),
  );
  for (const route of reads) {
    const [owner, other] = sidesOf(route);
    const hasId = /\[(?!token)/.test(route.path);
    let opened = 0;
    // A list may take a record's id in its query.
    for (const id of hasId ? Object.values(ids) : [isTenants(route) ? ids.conversation : ids.landlord]) {
      const read = (who) => ask(`${filled(route.path, id, who)}?c=${id}&landlord=${id}&copy=${ids.hidden}`, who);
      const own = await read(owner);
      expect.soft(own.text, route.path).not.toContain(DESKS_SECRET);
      if (own.status !== 200) continue;
      opened++;
      const { status, text } = await read(other);
      expect.soft(text, route.path).not.toContain(SECRET);
      if (hasId) expect.soft(status, route.path).toBe(404);
    }
    expect.soft(opened, route.path).toBeGreaterThan(0);
  }
  const thread = `/sites/lofts/my/${tokens.tenant}?c=${ids.conversation}`;
  expect((await ask(thread)).text).toContain(`${SECRET} words`);
  expect((await ask(thread.replace(/.{4}\?/, 'AAAA?'))).text).not.toContain(SECRET);
});

test('every action answers another’s record as it does none, changes nothing, and answers its owner otherwise', async () => {
  expect
    .soft(
      ownActions()
        .map(({ name }) => name)
        .sort(),
    )
    .toEqual(Object.keys(FORMS).sort());
  const tries = Object.entries(FORMS).flatMap(([name, forms]) =>
    forms().map((fields) => ({ action: ownActions().find((action) => action.name === name), fields })),
  );
  for (const tried of tries) {
    const { action, fields } = tried;
    const [, other] = sidesOf(action);
    const unknown = JSON.parse(JSON.stringify(fields).replace(UUID, () => randomUUID()));
    tried.refusal = await answerOf(action, other, fields);
    expect.soft(tried.refusal, action.name).toMatch(/^"problem":"(?!The site could not)/);
    expect.soft(await answerOf(action, other, unknown), action.name).toBe(tried.refusal);
  }
  const sheet = { sourceId: ids.source };
  expect((await post('/api/landlord/sheets', 'rival', sheet)).status).toBe(404);
  expect(await contents()).toEqual(untouched);

  expect((await post('/api/landlord/sheets', 'owner', sheet)).text).toContain('Choose a file');
  for (const { action, fields, refusal } of tries)
    expect.soft(await answerOf(action, sidesOf(action)[0], fields), action.name).not.toBe(refusal);
});

test('a shortlist’s page, actions and handlers open to its own link, and not to a tenant’s', async () => {
  const made = await post('/api/shortlists', 'visitor', { listingIds: [ids.listing] });
  tokens.team = JSON.parse(made.text).path.split('/')[2];
  const [ownActions, ownHandlers] = [actions(), handlers()].map((all) => all.filter(isShortlists));
  expect(Math.min(ownActions.length, ownHandlers.length)).toBeGreaterThan(3);
  for (const who of ['team', 'tenant']) {
    const answers = [(await ask(`/sites/lofts/shortlist/${tokens[who]}`, who)).text];
    for (const action of ownActions) answers.push(await answerOf(action, who, {}));
    for (const { path, method } of ownHandlers) {
      const address = filled(path, ids.listing, who);
      answers.push((await (method === 'GET' ? ask(address, who) : post(address, who, {}))).text);
    }
    const refusals = answers.map((text) => /This link no longer works|^\{"stamp":null/.test(text));
    expect(refusals, who).toEqual(answers.map(() => who !== 'team'));
  }
});
