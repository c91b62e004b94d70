import { json } from 'node:stream/consumers';
import { authConfig } from '#lib/gateways/supabase/auth-config';
import { startHttpDouble } from '../../e2e/support/loopback';
import { configureAuth } from './supabase';

jest.mock('#cli/setup/environment', () => ({ PACKAGE_ROOT: process.cwd() }));

let config;
let patches;
let api;

/** A new Free project, which refuses mail templates until it has a mail server. */
beforeEach(async () => {
  config = {
    disable_signup: false,
    smtp_host: null,
    mailer_otp_exp: 3600,
    mailer_otp_length: 6,
    password_min_length: 12,
  };
  patches = [];
  Object.assign(process.env, { SITE_URL: 'https://lofts.test', SMTP_URL: '', MAIL_FROM: '' });
  api = await startHttpDouble(async (request, response) => {
    if (request.url !== '/v1/projects/abc/config/auth' || request.headers.authorization !== 'Bearer token')
      return response.writeHead(401).end('{"message": "Unauthorized"}');
    if (request.method === 'PATCH') {
      const changes = await json(request);
      if (changes.mailer_templates_recovery_content && !config.smtp_host) return response.writeHead(400).end('{}');
      patches.push(changes);
      Object.assign(config, changes);
    }
    response.end(JSON.stringify(config));
  });
});
afterEach(() => api.stop());

async function run(token = 'token') {
  const lines = [];
  await configureAuth(authConfig('abc', token, api.url), (line) => lines.push(line));
  return lines.join('\n');
}

test('closes sign-ups on a new project, adds the reset mail once it can, and then changes nothing', async () => {
  expect(await run()).toContain('Reset mail: not set up');
  expect(patches.splice(0)).toEqual([{ disable_signup: true, site_url: 'https://lofts.test', mailer_otp_length: 10 }]);

  Object.assign(process.env, { SMTP_URL: 'smtp://me:se%40cret@mail.test', MAIL_FROM: 'site@lofts.test' });
  expect(await run()).not.toContain('cret');
  expect(patches.splice(0)).toMatchObject([
    { smtp_host: 'mail.test', smtp_port: '587', smtp_user: 'me', smtp_pass: 'se@cret' },
    { mailer_templates_recovery_content: expect.stringContaining('/reset-password?token_hash=') },
  ]);

  process.env.SMTP_URL = 'smtp://other.test';
  await run();
  expect(patches).toEqual([]);
});

test("gives Supabase's reason for a refusal", () => expect(run('wrong')).rejects.toThrow('answered 401: Unauthorized'));
