import { createServerClient } from '@supabase/ssr';
import { joinBackend } from '#cli/backend/join';
import { supportNode20 } from '#cli/setup/node-20';
import { startSite } from '../e2e/support/site';
import { percentile, timedGet } from './load';
import { number, report, reportRatio } from './report';
import { seedWorkspace } from './workspace-seed';

const SIZES = [
  { spaces: 2000, conversations: 5000 },
  { spaces: 200, conversations: 500 },
];
const WARM_UPS = 8;
const REQUESTS_EACH = 80;

async function cookieOf(site, { email, password }) {
  const { env, leave } = await joinBackend(process.cwd(), site.env.DATA_DIR);
  const jar = [];
  const client = createServerClient(env.SUPABASE_URL, env.SUPABASE_PUBLISHABLE_KEY, {
    cookieOptions: { name: 'sb-session' },
    cookies: { getAll: () => [], setAll: (all) => void jar.push(...all) },
  });
  const { error } = await client.auth.signInWithPassword({ email, password }).finally(leave);
  if (error) throw error;
  return jar.map(({ name, value }) => `${name}=${value}`).join('; ');
}

/** Each request for a conversation or for figures is for another one. */
async function openWorkspace(site, { spaces, conversations }) {
  const member = await seedWorkspace(site, spaces, conversations);
  const some = async (rows) => {
    const found = await site.sql(`select id from ${rows} order by id limit ${WARM_UPS + REQUESTS_EACH}`);
    return () => found.pop().id;
  };
  const [conversation, space] = [await some('conversations'), await some(`listings where status <> 'leased'`)];
  const pages = {
    Today: () => '/landlord',
    Spaces: () => '/landlord/spaces',
    Messages: () => '/landlord/messages',
    'A conversation': () => `/landlord/messages/${conversation()}`,
    'A space’s figures': () => `/landlord/spaces/${space()}/figures`,
  };
  return { url: site.url, cookie: await cookieOf(site, member), pages };
}

/** The two sites take turns at each request, so that a busy moment slows both. */
async function compareTimes(workspaces) {
  for (const name of Object.keys(workspaces[0].pages)) {
    const times = workspaces.map(() => []);
    for (let request = -WARM_UPS; request < REQUESTS_EACH; request++) {
      for (const [index, { url, cookie, pages }] of workspaces.entries()) {
        const { status, ms } = await timedGet(url + pages[name](), { cookie });
        if (status !== 200) throw new Error(`${name} answered ${status}`);
        if (request >= 0) times[index].push(ms);
      }
    }
    reportRatio(`${name}, p95`, ...times.map((each) => percentile(each, 0.95)), 'ms', { atMost: 2 });
  }
}

export async function workspace() {
  console.log('A landlord with 2,000 spaces and 5,000 conversations, against 200 and 500');
  supportNode20();
  const [began, sites] = [performance.now(), []];
  const seconds = () => `${number((performance.now() - began) / 1000)} s`;
  try {
    while (sites.length < SIZES.length) sites.push(await startSite({ TRUST_PROXY: '1' }));
    const workspaces = await Promise.all(sites.map((site, index) => openWorkspace(site, SIZES[index])));
    report('Ready after', seconds());
    await compareTimes(workspaces);
    report('Done after', seconds());
  } finally {
    for (const site of sites) await site.stop();
  }
}
