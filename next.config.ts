import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import type { NextConfig } from 'next';
import { PHASE_PRODUCTION_BUILD } from 'next/constants';
import { addCompileHints } from './lib/gateways/compile-hints';
import { OPENFREEMAP_ORIGIN } from './lib/domain/map/tiles';
import { FONT_FILES } from './lib/gateways/pdf/font-files';
import { bundleReader, UNBUNDLED_PACKAGES } from './lib/gateways/reader/bundle';
import { UTILITY_ROUTES } from './lib/domain/routes/utility-routes';

// No nonces: they would make every page dynamic.
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-inline'${process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  // On every page, since a link to the map does not load a new document.
  `connect-src 'self' ${OPENFREEMAP_ORIGIN}`,
  "worker-src 'self'",
  "media-src 'self' https:",
  'frame-src https://www.youtube-nocookie.com https://player.vimeo.com https://drive.google.com',
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

// An installed package is built in a copy whose dependencies are links: see cli/launcher/workspace.ts.
const root = process.env.BUILD_ROOT ?? process.cwd();

const config: NextConfig = {
  agentRules: false,
  // For /api/health. A function on Vercel has no copy of the folder.
  env: { MIGRATION_FILES: fs.readdirSync('supabase/migrations').join() },
  poweredByHeader: false,
  // The launcher compresses, and so does Vercel.
  compress: false,
  // Otherwise /_next/image would decode and resize any photo in the web process, for anyone who asked.
  images: { unoptimized: true },
  // Polled every few seconds, so they would bury the rest of the development log. A tenant's path is a secret.
  logging: { incomingRequests: { ignore: [/^\/api\/(internal|presence)/, /\/(my|shortlist)\//] } },
  turbopack: { root },
  // They read files from beside their source.
  serverExternalPackages: ['pdfkit', 'fontkit'],
  outputFileTracingRoot: root,
  // Tracing would find neither what only a reader's process loads, nor a letter's fonts.
  outputFileTracingIncludes: {
    '/**': UNBUNDLED_PACKAGES.map((name) => `./node_modules/${name}/**`),
    '/api/**/letters/*': Object.values(FONT_FILES).map((file) => `./node_modules/${file}`),
  },
  // Metadata goes in <head> for every visitor, not only for known crawlers.
  htmlLimitedBots: /.*/,
  // Without this, a server bound to 127.0.0.1 takes the middleware's rewrites for another host and proxies to itself.
  skipProxyUrlNormalize: true,
  // Pages are cached in bounded memory. The disk cache would be shared between data folders and outlive expiries.
  cacheMaxMemorySize: 48 * 1024 * 1024,
  experimental: {
    isrFlushToDisk: false,
    // Loading every route would hold up the first request for seconds.
    preloadEntriesOnStart: false,
    // Fewer, larger scripts: on a phone, a request costs more than a few kilobytes.
    turbopackChunking: { minChunkSize: 60_000 },
  },
  redirects: async () =>
    Object.entries(UTILITY_ROUTES).map(([source, destination]) => ({ source, destination, permanent: true })),
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        { key: 'Content-Security-Policy', value: CONTENT_SECURITY_POLICY },
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'Referrer-Policy', value: 'strict-origin-when-cross-origin' },
        { key: 'Permissions-Policy', value: 'camera=(), microphone=(), geolocation=()' },
      ],
    },
    ...['/:api(api)?/my/:secret+', '/:api(api)?/shortlist/:secret+', '/landlord/sign-in/link'].map((source) => ({
      source,
      headers: [
        // With no-referrer, a form that is posted without script would name no origin, and be refused.
        { key: 'Referrer-Policy', value: 'strict-origin' },
        { key: 'X-Robots-Tag', value: 'noindex, nofollow' },
      ],
    })),
  ],
};

async function runAfterProductionCompile({ distDir }: { distDir: string }) {
  addCompileHints(distDir);
  // A type error fails the build. Next's own check would use ESLint's TypeScript, which takes ten times as long.
  execFileSync(process.execPath, ['node_modules/typescript-native/bin/tsc', '--noEmit'], { stdio: 'inherit' });
}

/** A build carries the program that reads sheets and pictures, so it runs wherever the build does. */
export default async function configFor(phase: string): Promise<NextConfig> {
  if (phase !== PHASE_PRODUCTION_BUILD) return config;
  const defineServer = { 'process.env.READER_PROGRAM': await bundleReader(process.cwd()) };
  return {
    ...config,
    compiler: { defineServer, runAfterProductionCompile },
    typescript: { ignoreBuildErrors: true },
  };
}
