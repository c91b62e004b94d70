import { act, fireEvent, render, screen } from '@testing-library/react';
import { SiteContext } from '#lib/browser/site-context';
import { waitingToasts } from '#lib/browser/toasts';
import { aListing } from '#lib/domain/listings/fixtures/listing';
import { ListingCard } from './listing-card';

const SITE = { name: 'Lofts', url: 'https://example.com', today: '2026-03-29' };
const photos = [{ file: 'abc', width: 1600, height: 1000 }];

function show(fields, { notepad_enabled = true } = {}) {
  const browserSite = {
    contact_phone: '212-555-0100',
    leasing_email: 'leasing@example.com',
    live: { notepad_enabled },
  };
  render(
    <SiteContext value={browserSite}>
      <ListingCard listing={aListing(fields)} site={SITE} />
    </SiteContext>,
  );
  return screen.getByRole('article');
}
const wait = (milliseconds) => act(() => jest.advanceTimersByTime(milliseconds));

beforeEach(() => {
  jest.useFakeTimers();
  global.fetch = jest.fn(() => new Promise(() => {}));
  waitingToasts.set([]);
});

test('says what is unknown, and makes nothing up', () => {
  const card = show({ rent: null, monthlyRent: null, squareFeet: null, rentPerSqFt: null });
  for (const text of ['Price on request', 'Size on request', 'No photo']) expect(card).toHaveTextContent(text);
  expect(card).not.toHaveTextContent(/\$|min walk/);
});

test('draws a space with no photo to scale', () => {
  show({ squareFeet: 1200 });
  const [floor, taxi] = screen
    .getByRole('img', { name: 'No photo. 1,200 sq ft drawn to scale' })
    .querySelectorAll('rect');
  const area = (shape) => shape.getAttribute('width') * shape.getAttribute('height');
  expect((area(floor) / area(taxi)) * 16 * 6).toBeCloseTo(1200, -1);
});

test('strikes through the old price', () => {
  expect(show({ reducedRent: 4200, rent: 4200 })).toHaveTextContent('$4,200/mo, was $4,500');
  expect(screen.getByText('$4,500').tagName).toBe('S');
});

test("a landlord's listing is direct from management", () => {
  const card = show({
    contact: { company: 'Example Lofts', role: 'Owner', email: 'owner@example.com', phone: '718-555-0101' },
  });
  expect(card).toHaveTextContent('Direct from Management · Example Lofts · Owner');
  expect(screen.getByRole('link', { name: 'Email' }).href).toMatch(/^mailto:owner@example.com\?/);
  expect(screen.getByRole('link', { name: 'Call' }).href).toBe('tel:+17185550101');
});

test('Email goes to the leasing desk, is recorded, and shows as clicked for two seconds', () => {
  show({});
  const email = screen.getByRole('link', { name: 'Email' });
  expect(email.href).toMatch(/^mailto:leasing@example.com\?/);
  email.addEventListener('click', (event) => event.preventDefault());
  fireEvent.click(email);
  expect(fetch.mock.calls[0][0]).toBe('/api/track/email-click');
  wait(1999);
  expect(email).toHaveTextContent('Opened');
  wait(1);
  expect(email).toHaveTextContent('Email');
});

test('Add to List toggles', () => {
  show({});
  fireEvent.click(screen.getByRole('button', { name: 'Add to List' }));
  fireEvent.click(screen.getByRole('button', { name: 'Added' }));
  expect(waitingToasts.get()).toMatchObject([
    { message: 'Added to your list', duration: 1800 },
    { message: 'Removed from your list', duration: 1200 },
  ]);
});

test('with My List switched off, Add to List says that it is coming back', () => {
  show({}, { notepad_enabled: false });
  fireEvent.click(screen.getByRole('button', { name: 'Add to List' }));
  expect(waitingToasts.get()).toMatchObject([
    { message: "We'll bring this feature back very soon. We are working on improving it." },
  ]);
});

test('the photo blocks right-click, dragging and copy shortcuts', () => {
  show({ photos });
  const photo = screen.getByRole('button', { name: /^Zoom/ });
  const allowed = [
    fireEvent.contextMenu(photo),
    fireEvent.dragStart(photo),
    ...[...'cspu'].map((key) => fireEvent.keyDown(photo, { key, ctrlKey: true })),
  ];
  expect(allowed).not.toContain(true);
  expect(fireEvent.keyDown(photo, { key: 'Tab' })).toBe(true);
});

test('a broken photo is tried again after half a second, then says so', () => {
  const card = show({ photos });
  const first = card.querySelector('img');
  fireEvent.error(first);
  wait(500);
  expect(card.querySelector('img')).not.toBe(first);
  fireEvent.error(card.querySelector('img'));
  wait(1);
  expect(card).toHaveTextContent('Image Failed to Load');
});
