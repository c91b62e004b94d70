import { pageAfterSignIn, signInPageFor } from './sign-in';

test('signing in returns to the admin page that was asked for, with its query', () => {
  const next = new URL(signInPageFor('/admin/inquiries?q=a%26b&status=new'), 'http://localhost').searchParams.get(
    'next',
  );
  expect(pageAfterSignIn(next)).toBe('/admin/inquiries?q=a%26b&status=new');
  expect(signInPageFor('/admin/outbox?_rsc=1x')).toBe('/admin/sign-in?next=%2Fadmin%2Foutbox');
  expect(signInPageFor('/admin')).toBe('/admin/sign-in');
});

test.each([
  'https://elsewhere.example/admin/outbox',
  '//elsewhere.example/admin/outbox',
  '/\\elsewhere.example/admin/outbox',
  '/\t/elsewhere.example/admin/outbox',
  '/admin/..//elsewhere.example',
  '/admin/%2e%2e/api/unsubscribe',
  '/administrator',
  '/admin/sign-in?next=/admin/sign-in',
  'javascript:alert(1)',
  'http://',
  null,
])('%j leads to the dashboard', (asked) => expect(pageAfterSignIn(asked)).toBe('/admin/dashboard'));
