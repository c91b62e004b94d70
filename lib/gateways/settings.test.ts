import { parseSettings, settings } from './settings';

test("the site's address follows the port, and an empty value is no value", () => {
  expect(parseSettings({ PORT: '4000', SITE_URL: '' }).SITE_URL).toBe('http://localhost:4000');
  expect(parseSettings({ SITE_URL: 'https://example.com/' }).SITE_URL).toBe('https://example.com');
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a number from 1 to 65535'],
  [{ OFFLINE: 'yes' }, 'OFFLINE must be 0 or 1'],
  [{ SITE_URL: 'example.com' }, 'SITE_URL must start with http:// or https://'],
  [{ SMTP_URL: 'https://example.com' }, 'SMTP_URL must start with smtp:// or smtps://'],
  [{ ADMIN_PASSWORD: 'short' }, 'ADMIN_PASSWORD must have at least 8 characters'],
  [{ STRIPE_API_ORIGIN: 'https://example.com' }, 'STRIPE_API_ORIGIN must be a loopback address'],
  [{ STRIPE_API_ORIGIN: 'nonsense' }, 'STRIPE_API_ORIGIN must start with http:// or https://'],
  [{ STRIPE_API_ORIGIN: 'http://127.0.0.1:9', STRIPE_SECRET_KEY: 'sk_live_a' }, 'cannot be used with a live key'],
])('refuses %j by name', (env, message) => expect(() => parseSettings(env)).toThrow(message));

test("reads Supabase's older key names", () => {
  expect(parseSettings({ SUPABASE_ANON_KEY: 'a', SUPABASE_SERVICE_ROLE_KEY: 'b' })).toMatchObject({
    SUPABASE_PUBLISHABLE_KEY: 'a',
    SUPABASE_SECRET_KEY: 'b',
  });
});

test('parses the environment again only after it has changed', () => {
  expect(settings()).toBe(settings());
  process.env.PORT = 'eighty';
  expect(settings).toThrow('PORT');
  process.env.PORT = '4001';
  expect(settings().PORT).toBe(4001);
});
