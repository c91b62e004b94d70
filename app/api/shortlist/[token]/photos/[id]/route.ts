import { handler } from '#lib/server/http/handler';
import { readPhoto } from '#lib/server/shortlists/photos';

export const GET = handler(async ({ nextUrl }, { params }: { params: Promise<{ token: string; id: string }> }) => {
  const { token, id } = await params;
  const photo = await readPhoto(token, id, nextUrl.searchParams.get('size'));
  return new Response(photo, { headers: { 'content-type': 'image/webp' } });
});
