import os from 'node:os';
import { startSite } from '../e2e/support/site';
import { startBareApp } from './bare-app';
import { burst } from './burst';
import { IMPORT_PARTS } from './imports';
import * as pages from './pages';
import { scale } from './scale';

const PARTS = ['script', 'lighthouse', 'throughput', 'burst', 'scale', 'memory', ...Object.keys(IMPORT_PARTS)];
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (!parts.every((part) => PARTS.includes(part))) {
  console.error(`The parts are ${PARTS.join(', ')}.`);
  process.exit(1);
}
console.log(`${os.availableParallelism()} cores, Node ${process.versions.node}, load ${os.loadavg()[0].toFixed(1)}`);

const pageParts = parts.filter((part) => part in pages);
if (pageParts.length > 0) {
  console.log('The sample site, against a bare Next.js app');
  const bare = await startBareApp();
  const site = await startSite({ SAMPLE_DATA: '1', TRUST_PROXY: '1' });
  try {
    for (const part of pageParts) await pages[part]({ site, bare });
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
for (const part of parts) await IMPORT_PARTS[part]?.();
