import os from 'node:os';
import { scratchFolder } from '../e2e/support/data-folder';
import { startSite } from '../e2e/support/site';
import { newDatabase, startPostgres } from '../supabase/tests/postgres';
import { startBareApp } from './bare-app';
import { burst } from './burst';
import { filterChange } from './filter-change';
import { IMPORT_PARTS } from './imports';
import { requestsPerSecond } from './load';
import { lighthouse, script, searches, throughput } from './pages';
import { scale } from './scale';
import { workspace } from './workspace';

const SAMPLE_SITE = { SAMPLE_DATA: '1', TRUST_PROXY: '1' };

async function searchOnPostgres({ bare }) {
  const postgres = await startPostgres({ flushes: true });
  const DATABASE_URL = await newDatabase('migrated', postgres.port);
  const site = await startSite({ ...SAMPLE_SITE, DATA_DIR: scratchFolder(), DATABASE_URL });
  console.log(`On PostgreSQL ${postgres.version}`);
  await searches(site, await requestsPerSecond(() => bare.url)).finally(() => site.stop().then(postgres.stop));
}

const PAGE_PARTS = {
  script,
  lighthouse,
  throughput,
  'filter-change': filterChange,
  'search-postgres': searchOnPostgres,
};
const PARTS = [...Object.keys(PAGE_PARTS), 'burst', 'scale', 'memory', 'workspace', ...Object.keys(IMPORT_PARTS)];
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (!parts.every((part) => PARTS.includes(part))) {
  console.error(`The parts are ${PARTS.join(', ')}.`);
  process.exit(1);
}
console.log(`${os.availableParallelism()} cores, Node ${process.versions.node}, load ${os.loadavg()[0].toFixed(1)}`);

const pageParts = parts.filter((part) => part in PAGE_PARTS);
if (pageParts.length > 0) {
  console.log('The sample site, against a bare Next.js app');
  const bare = await startBareApp();
  const site = await startSite(SAMPLE_SITE);
  try {
    for (const part of pageParts) await PAGE_PARTS[part]({ site, bare });
  } finally {
    await Promise.all([site.stop(), bare.stop()]);
  }
}
if (parts.includes('burst')) {
  const site = await startSite({ SAMPLE_DATA: '1' });
  await burst(site).finally(site.stop);
}
if (parts.includes('scale') || parts.includes('memory')) {
  console.log('50,000 listings, against 5,000');
  await scale(parts);
}
if (parts.includes('workspace')) await workspace();
for (const part of parts) await IMPORT_PARTS[part]?.();
