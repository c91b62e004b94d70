import type { NextRequest } from 'next/server';
import { Refusal } from '#lib/domain/refusal';
import { errorResponse, handler, readBody } from './handler';

// Next's own limit for an action.
const MAX_FORM_BYTES = 2 ** 20;

const PAGE_METHODS = ['GET', 'HEAD', 'POST'];

const check = handler<void>(async (request) => {
  const body = new Response(await readBody(request, MAX_FORM_BYTES), { headers: request.headers });
  // An action that takes no form, such as signing out, is sent its arguments as a JSON list.
  const isList = request.headers.get('content-type')?.startsWith('text/plain');
  const reading = isList ? body.json().then(Array.isArray) : body.formData().then(Boolean);
  if (!(await reading.catch(() => false))) throw new Refusal('The request must be a form.');
  return new Response(null, { status: 204 });
});

/**
 * For the middleware: the answer to a write that no action should see, or null. Next would answer 500 to one that is
 * oversized, malformed or from another site, would not count a flood, and would render the page for any method.
 */
export async function refuseBadForm(request: NextRequest) {
  if (!PAGE_METHODS.includes(request.method)) {
    const refusal = errorResponse(405, `A page does not take ${request.method}.`);
    refusal.headers.set('allow', PAGE_METHODS.join(', '));
    return refusal;
  }
  const verdict = request.method === 'POST' ? await check(request) : null;
  return verdict?.ok ? null : verdict;
}
