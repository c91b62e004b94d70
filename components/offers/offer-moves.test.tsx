import { render, screen } from '@testing-library/react';
import { Sharing } from './offer-moves';

jest.mock('next/navigation', () => ({ useRouter: () => ({}), usePathname: () => '/' }));

const SIGNED = { id: 'a', number: 1, state: 'signed', space: { squareFeet: 1000 }, tenantConsents: true };

test.each([
  ['desk', true, false, []],
  ['desk', true, true, ['Keep the terms private']],
  ['desk', false, false, ['Agree to share the terms']],
  ['landlord', true, false, ['Agree to share the terms']],
])(
  'the %s (a landlord answers: %s, and has consented: %s) is offered %j',
  (reader, hasLandlord, hostConsents, buttons) => {
    render(
      <Sharing
        offer={{ ...SIGNED, hostConsents }}
        {...{ reader, hasLandlord }}
        fields={{}}
        letters=""
        action={async () => ({})}
      />,
    );
    expect(screen.queryAllByRole('button').map(({ textContent }) => textContent)).toEqual(buttons);
  },
);
