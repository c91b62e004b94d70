import { render, screen } from '@testing-library/react';
import { IfTeam } from '#components/transit/own-commute';
import { postJson } from '#lib/browser/post-json';
import Presence from './presence';

jest.mock('next/navigation', () => ({ usePathname: () => '/' }));
jest.mock('../../lib/browser/post-json');

test('a stamp that comes with the check-in shows the team on the open page', async () => {
  const reply = Promise.resolve().then(() => {
    document.cookie = 'team_stamp=1';
    return { activeUsers: 1 };
  });
  postJson.mockReturnValue(reply);
  render(
    <>
      <IfTeam otherwise="No team">A team</IfTeam>
      <Presence onLive={() => {}} />
    </>,
  );
  expect(screen.getByText('No team')).toBeVisible();
  expect(await screen.findByText('A team')).toBeVisible();
});
