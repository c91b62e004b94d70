import type { NextRequest, NextResponse } from 'next/server';
import type { Client } from '#lib/gateways/supabase/clients';
import { sessionClient, type SessionCookies } from '#lib/gateways/supabase/session-client';

/** For the middleware: checks the session, and puts refreshed cookies on the request and on whatever `respond` gives. */
export async function withSession(
  request: NextRequest,
  personOf: (database: Client) => Promise<object | null>,
  respond: (isLetIn: boolean) => NextResponse,
) {
  const refreshed: Parameters<NonNullable<SessionCookies['setAll']>>[] = [];
  const person = await personOf(
    sessionClient({
      getAll: () => request.cookies.getAll(),
      setAll(cookies, headers) {
        for (const { name, value } of cookies) request.cookies.set(name, value);
        refreshed.push([cookies, headers]);
      },
    }),
  );

  const response = respond(person !== null);
  for (const [cookies, headers] of refreshed) {
    for (const { name, value, options } of cookies) response.cookies.set(name, value, options);
    for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
  }
  return response;
}
