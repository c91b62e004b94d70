import { NextRequest } from 'next/server';
import { refuseBadForm } from './form-guard';

const ask = (method) => refuseBadForm(new NextRequest('http://localhost/?type=loft', { method }));

test.each(['PUT', 'PATCH', 'DELETE', 'OPTIONS'])('%s runs no search', async (method) => {
  const { status, headers } = await ask(method);
  expect([status, headers.get('allow')]).toEqual([405, 'GET, HEAD, POST']);
});

test.each(['GET', 'HEAD'])('%s goes on to the page', async (method) => expect(await ask(method)).toBeNull());
