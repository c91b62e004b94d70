import { signToken } from '#lib/server/http/tokens';
import { logProblem } from './log';

jest.mock('./settings', () => ({ serverSettings: () => ({ APP_SECRET: 'secret' }) }));

function logged(...args) {
  const write = jest.spyOn(console, 'error').mockImplementation(() => {});
  logProblem(...args);
  const [[line]] = write.mock.calls;
  write.mockRestore();
  expect(line).not.toContain('\n');
  return JSON.parse(line);
}

test('a problem is one JSON line that keeps ids, paths and dates', () => {
  const details = {
    id: '12345678-1234-4123-8123-123456789012',
    path: '/listings/20-jay-st-210-2026-12-25',
    attempt: 3,
  };
  expect(logged('job-failed', new Error('No\nanswer'), details)).toEqual({
    at: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
    event: 'job-failed',
    cause: 'No\nanswer',
    ...details,
  });
});

test.each([
  ['550 <ana.ruiz+x@example.com> refused', '550 <[e-mail]> refused'],
  ['/hello/ana%40example.com', '/hello/[e-mail]'],
  ['invalid input "078-05-1120"', 'invalid input "[number]"'],
  ['EIN 12-3456789, SSN 078051120', 'EIN [number], SSN [number]'],
  ['call (212) 555-0100', 'call [number]'],
  ['from 203.0.113.9', 'from [address]'],
  ['/my/cut-in-the-mi', '/my/[token]'],
  [`/alerts/${signToken('alerts', '7')}`, '/alerts/[token]'],
])('%s is masked', (text, masked) => {
  expect(logged('failed', text, { path: text })).toMatchObject({ cause: masked, path: masked });
});
