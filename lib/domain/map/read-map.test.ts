import { mapUrl } from './map-url';
import { readMap, submittedMapUrl } from './read-map';

const bounds = [-74.01, 40.7, -73.95, 40.75];
const read = (url) => readMap(new URLSearchParams(url.split('?')[1]));

test('an address carries the filters, the order, the view and the open pin', () => {
  const search = { neighborhood: ['dumbo'], maxPrice: 5000, amenities: ['kitchen'], sort: 'price-asc', page: 2 };
  const view = { bounds, pin: [-73.987654, 40.703, -73.987654, 40.703] };
  expect(read(mapUrl({ ...search, group: 'featured', pageSize: 5 }, view))).toEqual({ search, view, problems: [] });
});

test.each(['soho', '1,2,3', '-73,40,-74,41', '-74,40,-73,99', '1e9,0,1e9,0'])('reports bounds=%s', (text) => {
  const { view, problems } = read(`/map?bounds=${text}`);
  expect(view.bounds).toBeUndefined();
  expect(problems).toEqual([{ field: 'bounds', message: 'bounds must be west,south,east,north in degrees' }]);
});

test('new filters keep the view, unless they name another place', () => {
  const submit = (fields) =>
    submittedMapUrl(
      new URLSearchParams({ ...fields, map: mapUrl({ borough: ['brooklyn'], page: 3 }, { bounds }) }),
      '2026-12-30',
    );
  expect(submit({ borough: 'brooklyn', price: '0-2500' })).toBe(`/map?borough=brooklyn&maxPrice=2500&bounds=${bounds}`);
  expect(submit({ borough: 'queens' })).toBe('/map?borough=queens');
  expect(submit({ borough: 'brooklyn', q: 'office in soho' })).toBe(
    '/map?neighborhood=soho&type=office&typed=office+in+soho',
  );
});
