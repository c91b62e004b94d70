import { handler, readJson } from '#lib/server/http/handler';
import { addPhoto } from '#lib/server/shortlists/photos';

export const POST = handler(async (request, { params }: { params: Promise<{ token: string }> }) => {
  const input = await readJson(request);
  return Response.json({ id: await addPhoto((await params).token, input) }, { status: 201 });
});
