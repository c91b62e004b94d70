import { keepStampWithTeam } from './save-team';

const mockJar = new Map();
jest.mock('next/headers', () => ({ cookies: async () => mockJar }));

test.each([
  [{}, {}],
  [{ team: 'homes' }, { team: 'homes', team_stamp: expect.stringMatching(/^\w+$/) }],
  [
    { team: 'homes', team_stamp: 'first' },
    { team: 'homes', team_stamp: 'first' },
  ],
  [{ team_stamp: 'first' }, {}],
])('a browser with the cookies %j has a stamp only with a team', async (before, after) => {
  mockJar.clear();
  for (const [name, value] of Object.entries(before)) mockJar.set(name, value);
  await keepStampWithTeam();
  await keepStampWithTeam();
  expect(Object.fromEntries(mockJar)).toEqual(after);
});
