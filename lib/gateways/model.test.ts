import { json } from 'node:stream/consumers';
import { startHttpDouble } from '../../e2e/support/loopback';
import { askModel, checkModel, modelStatus } from './model';

const PROMPT = { instructions: 'Be brief.', input: 'Loss factor', maySearch: true };
const original = { ...process.env };
let double, reply, asked;

beforeAll(async () => {
  double = await startHttpDouble(async (request, response) => {
    asked = { path: request.url, authorization: request.headers.authorization, body: await json(request) };
    response.writeHead(reply.status ?? 200).end(JSON.stringify(reply.body));
  });
});
afterAll(() => double.stop());
beforeEach(() =>
  Object.assign(process.env, { MODEL_URL: `${double.url}/v1/`, MODEL_NAME: 'small', MODEL_KEY: 'k-123' }),
);
afterEach(() => (process.env = { ...original }));

test('a base address is asked for a chat completion', async () => {
  const choices = [{ finish_reason: 'length', message: { content: 'Text[1]' } }];
  reply = { body: { choices, citations: ['https://example.com/a'] } };
  expect(await askModel(PROMPT)).toEqual({
    text: 'Text[1]',
    sources: [{ number: 1, title: 'https://example.com/a', url: 'https://example.com/a' }],
    isCutShort: true,
  });
  expect(asked).toMatchObject({
    path: '/v1/chat/completions',
    authorization: 'Bearer k-123',
    body: { model: 'small', messages: [{ content: 'Be brief.' }, { role: 'user', content: 'Loss factor' }] },
  });
});

test("a Responses address is asked in that format, with Perplexity's search", async () => {
  Object.assign(process.env, { MODEL_URL: `${double.url}/v1/responses`, MODEL_NAME: 'perplexity/sonar' });
  const output = [
    { type: 'search_results', results: [{ id: 4, title: 'A page', url: 'https://example.com/a', snippet: '' }] },
    { type: 'message', content: [{ type: 'output_text', text: 'Text' }] },
  ];
  reply = { body: { status: 'completed', output } };
  expect(await askModel(PROMPT)).toMatchObject({ text: 'Text', sources: [{ number: 4, title: 'A page' }] });
  expect(asked.body).toMatchObject({ input: 'Loss factor', tools: [{ type: 'web_search' }] });

  expect((await checkModel()).state).toBe('working');
  expect(asked.body.tools).toBeUndefined();
});

test.each([
  [{ status: 401, body: { error: { message: 'Bad key k-123' } } }, /answered 401: Bad key \(the key\)\.$/],
  [{ status: 429, body: {} }, /answered 429/],
  [{ body: '<html>' }, /no text in OpenAI's format/],
  [{ body: { choices: [] } }, /no text/],
])('the check says what went wrong: %j', async (given, message) => {
  reply = given;
  expect(await checkModel()).toEqual({ state: 'failing', message: expect.stringMatching(message) });
});

test('a model that is unset, or elsewhere while offline, is not ready', async () => {
  process.env.MODEL_URL = 'https://model.invalid';
  expect(modelStatus()).toEqual({
    isReady: false,
    reason: 'The site is set to work offline, so model.invalid is not contacted.',
  });
  process.env.MODEL_URL = '';
  expect(await checkModel()).toMatchObject({
    state: 'not-set-up',
    message: expect.stringContaining('No writing model'),
  });
});
