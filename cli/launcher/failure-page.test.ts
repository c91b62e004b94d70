import { startHttpDouble } from '../../e2e/support/loopback';
import { replaceBareFailure } from './failure-page';

async function replyTo(status, headers) {
  const server = await startHttpDouble((_request, response) => {
    replaceBareFailure(response);
    response.statusCode = status;
    response.setHeaders(new Headers(headers)).writeHead(status);
    response.end('Internal Server Error');
  });
  const reply = await fetch(server.url);
  const text = await reply.text();
  await server.stop();
  return { status: reply.status, headers: Object.fromEntries(reply.headers), text };
}

test('a failure with no type becomes a page that is not cached and offers another try', async () => {
  expect(await replyTo(500, { 'content-length': '21' })).toMatchObject({
    status: 500,
    headers: { 'content-type': 'text/html', 'cache-control': 'no-store', 'retry-after': '10' },
    text: expect.stringMatching(/Something went wrong.*Try Again.*<\/html>$/s),
  });
});

test.each([
  [500, { 'content-type': 'application/json' }],
  [404, {}],
])('a %i with %j is left as it is', async (status, headers) => {
  expect(await replyTo(status, headers)).toMatchObject({ status, text: 'Internal Server Error' });
});
