import { addDays, daysBetween } from '#lib/domain/calendar';
import { SPACE_TYPES, STATUSES } from '#lib/domain/listings/space';
import { drawPicture } from '#lib/drawings/draw-picture';
import { sampleCatalogue } from './index';

const TODAY = '2026-03-01';
const spaces = sampleCatalogue(TODAY);
const distinct = (read) => new Set(spaces.map(read));
const count = (matches) => spaces.filter(matches).length;
const age = (space) => daysBetween(space.dateListed, TODAY);

test('300 distinct spaces in 80 buildings cover every neighborhood, status and type', () => {
  expect(distinct((space) => `${space.address} ${space.unit}`).size).toBe(300);
  expect(distinct((space) => space.address).size).toBe(80);
  expect(distinct((space) => space.neighborhoodSlug).size).toBe(30);
  expect(distinct((space) => space.status)).toEqual(new Set(STATUSES));
  expect(distinct((space) => space.type)).toEqual(new Set(SPACE_TYPES));
});

test('another day moves the dates and nothing else', () => {
  const undated = (catalogue) => JSON.stringify(catalogue).replace(/\d{4}-\d\d-\d\d/g, '');
  expect(undated(sampleCatalogue('2028-02-29'))).toBe(undated(spaces));
});

test('every group of the home page has spaces in it', () => {
  expect(spaces.slice(0, 10).every((space) => space.status === 'available' && space.imageUrls.length)).toBe(true);
  expect(count((space) => space.featured && space.imageUrls.length)).toBe(9);
  expect(count((space) => space.featured === '1st' && age(space) <= 60)).toBe(3);
  expect(count((space) => space.status === 'available' && age(space) <= 1)).toBeGreaterThanOrEqual(3);
  expect(count((space) => space.status === 'available' && age(space) <= 14)).toBeGreaterThanOrEqual(12);
  expect(count((space) => space.reducedRent && space.reducedRent < space.monthlyRent)).toBe(20);
  expect(count((space) => space.status === 'coming-soon' && space.availableDate > TODAY)).toBe(24);
  expect(count((space) => space.status === 'pending')).toBe(15);
  expect(count((space) => space.status === 'leased' && space.type === 'loft')).toBeGreaterThan(50);
  expect(count((space) => space.pinnedUntil > TODAY)).toBe(2);
  expect(count((space) => space.imageUrls.length === 0)).toBe(9);
  expect(count((space) => space.monthlyRent === null)).toBe(4);
  expect(count((space) => space.squareFeet === null)).toBe(3);
});

test('a history runs for two years, a day at a time, and ends as the listing stands', () => {
  for (const { history, status, monthlyRent, reducedRent, dateListed } of spaces) {
    const dates = history.map((entry) => entry.date);
    expect(dates).toEqual([...new Set(dates)].sort());
    expect(dates[0]).toBe(addDays(TODAY, -730));
    expect(dates.at(-1) <= TODAY).toBe(true);
    expect(history.at(-1)).toMatchObject({ status, monthlyRent: reducedRent ?? monthlyRent });
    expect(history[dates.indexOf(dateListed) - 1].status).toBe('leased');
  }
});

test('rents lie between $15 and $140 a square foot', () => {
  const rates = spaces
    .filter((space) => space.monthlyRent && space.squareFeet)
    .map((space) => (space.monthlyRent * 12) / space.squareFeet);
  expect(Math.min(...rates)).toBeGreaterThan(15);
  expect(Math.max(...rates)).toBeLessThan(140);
});

test('contacts reach nobody', () => {
  for (const { contact } of spaces.filter((space) => space.contact)) {
    expect(`${contact.company} ${contact.phone} ${contact.email}`).toMatch(
      /^Sample .+ (212|718)-555-01\d\d \w+@example\.com$/,
    );
  }
});

test('every space is placed, and descriptions name the nearest station', () => {
  expect(count((space) => space.latitude && space.longitude)).toBe(300);
  const inDumbo = spaces.filter((space) => space.neighborhoodSlug === 'dumbo');
  expect(inDumbo.map((space) => space.description).join()).toContain('York St');
});

test('a gallery opens indoors, ends with the building, and can be drawn', () => {
  for (const { imageUrls, floorPlanUrl } of spaces.slice(0, 10)) {
    expect(imageUrls[0]).toMatch(/interior|office/);
    expect(imageUrls.at(-1)).toMatch(/facade|tower/);
    for (const url of [...imageUrls, floorPlanUrl].filter(Boolean))
      expect(drawPicture(url.replace('/photos/', ''))).toMatch(/^<svg/);
  }
});
