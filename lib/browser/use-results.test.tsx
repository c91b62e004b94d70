import { act, fireEvent, renderHook } from '@testing-library/react';
import { useResults } from './use-results';

/** The query that Next has heard of. */
let mockHeard;
jest.mock('next/navigation', () => ({ usePathname: () => '/', useSearchParams: () => mockHeard }));

const first = { address: '/?type=loft', view: { title: 'All Spaces' } };
const [queens, cheap] = [{ title: 'Spaces in Queens' }, { title: 'Spaces in Queens', total: 1 }];

function opened() {
  mockHeard = 'type=loft';
  history.replaceState(null, '', first.address);
  document.title = 'Lofts';
  return renderHook(() => useResults(first, 'Site'));
}

test('the newest results stay while Next hears of the search before them', () => {
  const { result, rerender } = opened();
  const { show } = result.current;
  act(() => show('/?borough=queens', queens));
  act(() => show('/?borough=queens&maxPrice=900', cheap));
  for (mockHeard of ['borough=queens', 'borough=queens&maxPrice=900']) {
    rerender();
    expect(result.current.view).toBe(cheap);
  }
});

test('Back before Next has heard brings the earlier results and title back', () => {
  const { result } = opened();
  act(() => result.current.show('/?borough=queens', queens));
  expect(document.title).toBe('Spaces in Queens | Site');
  fireEvent.popState(window);
  expect([result.current.view, document.title]).toEqual([first.view, 'Lofts']);
});
