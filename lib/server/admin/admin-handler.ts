import type { NextRequest } from 'next/server';
import { handler } from '#lib/server/http/handler';
import type { Admin } from './current-admin';
import { requireAdminRequest } from './session';

/** Every admin route handler goes through this. Nothing that it answers may be kept by a cache. */
export const adminHandler = <Context>(
  respond: (admin: Admin, request: NextRequest, context: Context) => Promise<Response>,
) =>
  handler<Context>(async (request, context) => {
    const response = await respond(await requireAdminRequest(), request, context);
    response.headers.set('cache-control', 'private, no-store');
    return response;
  });
