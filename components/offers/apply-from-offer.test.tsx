import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { postJson } from '#lib/browser/post-json';
import { ApplyFromOffer } from './apply-from-offer';

const mockRouter = { refresh: jest.fn() };
jest.mock('next/navigation', () => ({ useRouter: () => mockRouter, usePathname: () => '/' }));
jest.mock('#lib/browser/post-json');
jest.mock('#components/site/toasts', () => ({ __esModule: true, default: () => null }));

const answers = {
  desiredLeaseLength: '2 years',
  moveInDate: '2099-02-01',
  firstName: 'A',
  lastName: 'Tenant',
  email: 'a@example.com',
  phone: '718 555 0143',
};
const APPLYING = {
  space: { id: 'space', address: '20 Jay St', unit: '210', floor: null, rent: 4500, isSample: false },
  invitation: {
    offerId: 'offer',
    url: '/own',
    answers,
    terms: {
      canApply: true,
      takesPayment: false,
      fees: { fee: 100_00, deposit: 500_00 },
      retentionDays: 90,
      admin: null,
    },
  },
  sent: null,
};

test('with payments off it names no fee, goes to the tenant’s own route, and gives way to its state', async () => {
  postJson.mockResolvedValue({ token: null });
  const press = async (name) => userEvent.click(await screen.findByRole('button', { name }, { timeout: 20_000 }));
  const { rerender } = render(<ApplyFromOffer {...APPLYING} />);
  await press('Continue to the application');
  expect(await screen.findByRole('dialog', {}, { timeout: 20_000 })).not.toHaveTextContent('$100');
  await press('Start application');
  await press('Review and sign');
  expect(screen.getByRole('dialog')).not.toHaveTextContent('$100');
  await userEvent.type(screen.getByLabelText(/Signature/), 'A');
  await press('Submit application');
  await waitFor(() => expect(mockRouter.refresh).toHaveBeenCalled(), { timeout: 20_000 });
  expect(postJson).toHaveBeenCalledWith('/own', expect.objectContaining(answers), expect.anything());

  rerender(<ApplyFromOffer {...APPLYING} sent={{ title: 'We have it', isDue: false, href: '/state' }} />);
  expect(await screen.findByRole('link', { name: 'See where it stands' })).toHaveFocus();
  expect(screen.queryByRole('button')).toBeNull();
}, 60_000);
