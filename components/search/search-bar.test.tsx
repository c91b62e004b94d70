import { act, fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { getJson } from '#lib/browser/get-json';
import { controlsOf } from '#lib/domain/search/controls';
import { SearchBar } from './search-bar';

jest.mock('next/navigation', () => ({ useRouter: () => ({ push: jest.fn() }) }));
jest.mock('#lib/browser/get-json');
jest.mock('#lib/browser/tracking');

const catalogue = { boroughs: ['Queens'], areas: [] };
const bar = (show?) => <SearchBar controls={controlsOf({}, catalogue)} {...{ catalogue, show }} />;

test.each([
  ['the visitor stays', 1, () => {}],
  ['another page is open', 0, ({ unmount }) => unmount()],
  ['Back was pressed', 0, () => fireEvent.popState(window)],
])('a slow reply, when %s, is shown %i times', async (_, times, meanwhile) => {
  let reply;
  jest.mocked(getJson).mockReturnValue(new Promise((resolve) => (reply = resolve)));
  const show = jest.fn();
  const page = render(bar(show));
  fireEvent.change(screen.getByLabelText('Borough'), { target: { value: 'queens' } });
  meanwhile(page);
  await act(async () => reply({ address: '/?borough=queens', view: {} }));
  expect(show).toHaveBeenCalledTimes(times);
  expect(document.querySelector('[aria-busy=true]')).toBeNull();
});

test('words typed before the script came are kept', () => {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(bar());
  const box = screen.getByRole<HTMLInputElement>('searchbox');
  box.value = 'loft in Dumbo';
  render(bar(), { container, hydrate: true }).rerender(bar());
  expect(box.value).toBe('loft in Dumbo');
});

test.each([
  ['queens', 1],
  ['', 0],
])('a menu that shows "%s" when the script comes is applied %i times', async (borough, times) => {
  jest.mocked(getJson).mockReset();
  jest.mocked(getJson).mockResolvedValue({ address: '/?borough=queens', view: {} });
  const show = jest.fn();
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(bar(show));
  container.querySelector('select').value = borough;
  await act(async () => render(bar(show), { container, hydrate: true }));
  expect(show).toHaveBeenCalledTimes(times);
});

test('a chip that is removed while another is on its way does not bring that one back', async () => {
  let reply;
  jest.mocked(getJson).mockReset();
  jest.mocked(getJson).mockImplementation(() => new Promise((resolve) => (reply = resolve)));
  const withChips = (chips) => (
    <SearchBar controls={controlsOf({}, catalogue)} {...{ catalogue, chips }} show={() => page.rerender(after)} />
  );
  const after = withChips([{ label: 'Office', href: '/?sort=newest' }]);
  const page = render(
    withChips([
      { label: 'Queens', href: '/?type=office&sort=newest' },
      { label: 'Office', href: '/?borough=queens&sort=newest' },
    ]),
  );
  for (const name of ['Remove Queens', 'Remove Office']) fireEvent.click(screen.getByRole('link', { name }));
  await act(async () => reply({ address: '/?type=office&sort=newest', view: {} }));
  const asked = jest.mocked(getJson).mock.calls.map(([url]) => new URL(url, location.href).searchParams.get('address'));
  expect(asked).toEqual(['/?type=office&sort=newest', '/?sort=newest']);
});
