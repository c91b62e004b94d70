import { errorResponse, handler } from '#lib/server/http/handler';
import { getPhoto } from '#lib/server/photos/queries';

export const GET = handler(async (_request, { params }: { params: Promise<{ name: string }> }) => {
  const photo = await getPhoto((await params).name);
  if (!photo) return errorResponse(404, 'There is no such photo.');
  return new Response(photo.body, {
    headers: { 'content-type': photo.type, 'cache-control': 'public, max-age=31536000, s-maxage=31536000, immutable' },
  });
});
