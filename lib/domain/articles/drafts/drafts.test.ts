import { shownFigures } from '#lib/domain/market/figures';
import { readSelection } from '#lib/domain/market/selection';
import { cleanUp } from '../clean-up';
import { renderMarkdown } from '../markdown';
import { figureTip, TIP_ANGLES } from './figure-tips';
import { marketReport } from './market-report';
import { topicDraft } from './topic-draft';

const figures = (sampleSize, medianRate, more = {}) => ({
  ...shownFigures(),
  ...{ sampleSize, medianRate, lowRate: medianRate - 10, highRate: medianRate + 20, medianRent: 4200 },
  ...more,
});
const month = (day, medianRate, sampleSize) => ({ day, part: 'all', medianRate, sampleSize });

const market = (place, { isSample = false, ...more } = {}) => ({
  site: { name: 'Lofts', today: '2026-12-25', catalogue: { isSample } },
  selection: readSelection(new URLSearchParams({ place })),
  summary: {
    city: figures(40, 50),
    boroughs: {},
    neighborhoods: {
      dumbo: figures(12, 60, { daysSampleSize: 6, medianDays: 41 }),
      bushwick: figures(9, 35),
      gowanus: figures(4, 20),
      soho: figures(7, 90),
    },
  },
  report: { snapshots: [], signed: {} },
  history: { days: [], months: [] },
  ...more,
});
const sections = ({ body }) => renderMarkdown(body).headings.map(({ text }) => text);

test('a report gives the figures with their source, date and sample size, and leaves out what is unknown', () => {
  const report = marketReport(market('dumbo'));
  expect(report).toMatchObject({
    title: 'DUMBO office and loft rents, December 2026',
    listingQuery: 'neighborhood=dumbo',
    isSample: false,
  });
  expect(report.body).toContain('between $50.00 and $80.00 per sq ft a year');
  expect(report.body).toContain('*Source: Listings on Lofts · Dec 25, 2026 · 12 listings.*');
  expect(report.body).toContain('from $35.00 in Bushwick to $60.00 in DUMBO');
  expect(report.body).not.toMatch(/Gowanus|SoHo|Sample data/);
  expect(sections(report)).toEqual([
    'What landlords are asking',
    'How neighborhoods compare',
    'How these figures were made',
  ]);
});

test('asking rents, signed leases and each publisher stay apart', () => {
  const snapshot = { neighborhood_slug: 'dumbo', period: 'Q3 2026', as_of: '2026-09-30', sample_size: null };
  const measures = { asking_rent: 71, rent_growth: null, vacancy_rate: null, available_space: null };
  const report = marketReport(
    market('dumbo', {
      history: {
        days: ['2026-11-30', '2026-12-25'],
        months: [month('2026-11-30', 50, 8), month('2026-12-25', 60, 12)],
      },
      report: {
        signed: { dumbo: { sampleSize: 5, medianRate: 55, sources: ['A broker'], latest: '2026-12-01' } },
        snapshots: [{ ...snapshot, ...measures, publisher: '[A*B](/x)' }],
      },
    }),
  );
  expect(report.body).toContain('The median rose 20.0%');
  expect(report.body).toContain('Signed leases reported by A broker · Dec 1, 2026 · 5 leases.');
  expect(report.body).toContain('Sep 30, 2026 · sample size not stated. Over 30 days old.');
  expect(sections(report)).toContain('As reported by [A*B](/x)');
});

test('too few listings give a reason instead of a figure', () => {
  expect(() => marketReport(market('gowanus'))).toThrow('The site has 4 listings with a rent and a size in Gowanus');
  expect(() => marketReport(market('bronx'))).toThrow('has 0 listings');
  expect(() => figureTip(market('soho'), 'timing')).toThrow('0 listings with a listing date');
  expect(() => figureTip(market('soho'), 'lowest')).toThrow('Fewer than two Manhattan neighborhoods');
});

test('a budget is divided by the yearly rate', () => {
  expect(figureTip(market('dumbo'), 'budget').body).toContain('| $5,000 | 1,000 | 750 to 1,200 |');
});

test.each(['report', ...Object.keys(TIP_ANGLES)])('%s from sample figures says so at every source', (angle) => {
  const sample = market('dumbo', { isSample: true });
  const draft = angle === 'report' ? marketReport(sample) : figureTip(sample, angle);
  expect(draft.isSample).toBe(true);
  expect(new Set(draft.body.match(/^\*.*Source:/gm))).toEqual(new Set(['*Sample data. Source:']));
  expect(draft.body).not.toMatch(/undefined|null|NaN/);
  expect(cleanUp(draft).fixes).toEqual([]);
});

test("a model's answer becomes a titled draft that lists its sources", () => {
  const text = '<think>Notes</think>\n```markdown\n# **Kilns** in lofts\n\nAsk about power[web:2].\n\n##Vents\n```';
  const sources = [
    { number: 2, title: 'Fire [code]', url: 'https://example.com/a_(b)' },
    { number: 3, title: 'Not a page', url: 'javascript:x' },
  ];
  expect(topicDraft('tip', 'kilns', { text, sources })).toMatchObject({
    title: 'Kilns in lofts',
    body: 'Ask about power[2].\n\n## Vents\n\n## Sources\n\n- [2] [Fire \\[code\\]](<https://example.com/a_(b)>)',
    draftedBy: 'model',
  });
  expect(topicDraft('tip', 'Kilns', { text: 'Ask first.', sources: [] })).toMatchObject({
    title: 'Kilns',
    body: 'Ask first.',
  });
});
