import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { decideReply } from '#lib/domain/chat/decide-reply';
import { PARAPHRASES, UNANSWERED } from '#lib/domain/chat/fixtures/questions';
import { matchFaq } from '#lib/domain/chat/match-faq';
import { importCsv, testBackend, newAdmin, newStranger } from '../../../supabase/tests/backend';
import { answerMessage, tryMessage } from './answer-message';
import { attachQuestion, deleteFaq, dismissQuestions, saveFaq, switchFaq } from './edit-faqs';
import { readAllFaqs, readUnknownQuestions } from './queries';

jest.mock('next/cache', () => ({ ...jest.requireActual('next/cache'), unstable_cache: (query) => query }));

const CONFLICT = { status: 409, field: 'version' };
const backend = testBackend();
let admin, tenant;

beforeAll(async () => {
  [admin, tenant] = [await newAdmin(), await newStranger()];
});

const waiting = async () => (await readUnknownQuestions(admin.database, '', 1)).rows;
const stored = async (question) => (await readAllFaqs(admin.database)).find((faq) => faq.question === question);
const ask = (...questions) =>
  backend.sql(`insert into unknown_questions (question, user_context) select unnest($1::text[]), 'chat'`, [questions]);
const faq = { question: 'Is there a rooftop apiary?', answer: 'At two buildings.', is_active: 'on' };

test('starts with answers that each wording reaches, and that take nothing from each other', async () => {
  const faqs = await readAllFaqs(admin.database);
  const missed = faqs.flatMap(({ question, phrasings, answer }) =>
    [question, ...phrasings].filter((text) => decideReply(text, faqs, '2026-12-30').text !== answer),
  );
  const taken = Object.entries(PARAPHRASES).flatMap(([question, texts]) =>
    texts.filter((text) => matchFaq(text, faqs)?.question !== question),
  );
  const worded = faqs.flatMap(({ phrasings }) => phrasings);
  const guessed = UNANSWERED.filter((text) => !worded.includes(text) && matchFaq(text, faqs));
  expect({ missed, taken, guessed }).toEqual({ missed: [], taken: [], guessed: [] });
  expect((await tryMessage('can I book a viewing')).answer.text).toContain('Request a tour');
  expect((await tryMessage('how do I get alerts')).answer.text).toContain('Save as alert');
});

test('answers most questions in other words than its own, and passes on their near misses', async () => {
  const faqs = await readAllFaqs(admin.database);
  const [, ...groups] = readFileSync('lib/domain/chat/fixtures/faq-questions.txt', 'utf8').split('## ');
  const score = { right: 0, wrong: 0, missed: 0, declined: 0 };
  for (const [heading, ...texts] of groups.map((group) => group.trim().split('\n'))) {
    const wanted = faqs.find(({ question }) => question === heading)?.answer;
    for (const { kind, text } of texts.map((asked) => decideReply(asked, faqs, '2026-12-30'))) {
      if (kind === 'unknown') score[wanted ? 'missed' : 'declined']++;
      else score[wanted && text === wanted ? 'right' : 'wrong']++;
    }
  }
  expect(score.right).toBeGreaterThanOrEqual(67);
  expect(score.wrong).toBeLessThanOrEqual(1);
});

test('gives the application fee and deposit as they are in the settings', async () => {
  await backend.sql(`select change_settings('{"application_fee": 40, "application_deposit": 250}')`);
  expect((await tryMessage('Is there an application fee?')).answer.text).toContain(
    'page. The application fee is $40, or $290 with an optional refundable deposit of $250. The first',
  );
});

test('says what the business is in the owner’s words', async () => {
  await backend.sql(`select change_settings('{"legal_standing": "{name} is a broker.", "services": "Leasing"}')`);
  expect((await tryMessage('Are you a brokerage?')).answer.text).toBe(
    'NYC Creative Lofts is a broker. Our services: Leasing.',
  );
  await backend.sql(`select change_settings('{"tenant_claim": "One month’s rent, on signing"}')`);
  expect((await tryMessage('Is there a broker fee?')).answer.text).toMatch(/^One month’s rent, on signing\. We/);
});

test('turns every asking of an unknown question into one answer, and trying records nothing', async () => {
  expect((await tryMessage(faq.question)).kind).toBe('unknown');
  expect(await waiting()).toEqual([]);
  await ask(faq.question, 'is there a rooftop apiary', 'Got bees?', 'zzz zzz zzz');
  const [asked] = await waiting();
  expect(asked.times).toBe(2);
  await saveFaq(admin, { ...faq, settles: asked.id });
  expect(await tryMessage(faq.question)).toMatchObject({
    answer: { text: faq.answer },
    faq: { question: faq.question },
  });

  const [bees] = (await readUnknownQuestions(admin.database, 'BEES', 1)).rows;
  await attachQuestion(admin, { id: (await stored(faq.question)).id, settles: bees.id });
  expect((await tryMessage('Got bees?')).answer.text).toBe(faq.answer);
  expect((await dismissQuestions(admin, { ids: (await waiting())[0].id })).done).toBe(
    'Dismissed 1 unanswered question.',
  );
  expect(await waiting()).toEqual([]);
});

test('refuses a second copy, and any change made from an older version', async () => {
  await expect(saveFaq(admin, faq)).rejects.toMatchObject({ field: 'question' });
  const { id, version } = await stored(faq.question);
  await switchFaq(admin, { id, version });
  expect((await tryMessage(faq.question)).kind).toBe('unknown');
  for (const change of [saveFaq, switchFaq, deleteFaq])
    await expect(change(admin, { ...faq, id, version })).rejects.toMatchObject(CONFLICT);
  await deleteFaq(admin, { id, version: version + 1 });
  expect(await stored(faq.question)).toBeUndefined();
});

test('warns of a question that the chatbot reads as a search', async () => {
  expect((await saveFaq(admin, { ...faq, question: 'Office in SoHo under $5,000' })).done).toContain(
    'replies differently',
  );
});

test('a signed-in non-admin cannot change an answer or a question', async () => {
  await expect(saveFaq(tenant, { question: 'Why?', answer: 'So.' })).rejects.toMatchObject({ status: 403 });
  await expect(deleteFaq(tenant, { id: randomUUID(), version: 1 })).rejects.toMatchObject({ status: 403 });
  await expect(dismissQuestions(tenant, { ids: randomUUID() })).rejects.toMatchObject({ status: 403 });
});

describe('a conversation', () => {
  const say = (message, context = {}) => answerMessage({ message, ...context }, new Headers());
  const rents = ({ listings }) => listings.map(({ price }) => price).sort((a, b) => a - b);

  beforeAll(async () => {
    const rows = [2000, 2100, 2200, 2300, 2400].map(
      (rent, at) => `20 Jay St #${at + 1},DUMBO,${rent},${500 + at * 100}`,
    );
    await importCsv(['Address,Area,Rent,Size', ...rows, '540 President St #1,Gowanus,1500,400'].join('\n'));
  });

  test('follows up the search that the browser carries', async () => {
    const { search, text, ...first } = await say('loft in Dumbo under $2,250 with gargoyles');
    expect(text).toMatch(/^I found 3 available spaces for DUMBO.*I set aside: gargoyles/);
    expect(rents(first)).toEqual([2000, 2100, 2200]);
    expect(rents(await say('what about Gowanus?', { search }))).toEqual([1500]);
    expect(await say('cheaper?', { search })).toMatchObject({
      text: expect.stringContaining('so I looked across the city'),
      listings: [{ price: 1500 }],
    });
    expect((await say('bigger', { search })).text).toMatch(/^I found no available space .*701/);
    await expect(say('cheaper?', { search: 'maxPrice=lots' })).rejects.toMatchObject({ field: 'search' });
  });

  test('answers from the open listing and the market, and offers to pass on the rest', async () => {
    const [{ slug: listing }] = await backend.sql(`select slug from listings where unit = '3'`);
    expect((await say('how much is it?', { listing })).text).toContain('$2,200 a month');
    expect(rents(await say('anything bigger?', { listing }))).toEqual([2300, 2400]);
    expect((await say('are dogs ok?', { listing })).passOn).toMatchObject({
      question: 'are dogs ok?',
      listing: { slug: listing },
    });
    expect((await say('Is tax included', { listing: 'gone' })).passOn).toEqual({ question: 'Is tax included' });
    expect((await say('average rent in Dumbo')).text).toContain('$2,200 a month, from 5 listings');
  });
});
