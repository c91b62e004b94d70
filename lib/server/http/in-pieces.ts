const PIECE_BYTES = 256 * 1024;

/**
 * Vercel refuses a reply of over 4.5 MB unless it is streamed. Documents, sheets, photos, tables and sitemaps can all
 * be larger, so every reply but JSON, which is paged, goes out in pieces and with no stated length.
 */
export function inPieces(response: Response) {
  if (!response.body || response.headers.get('content-type')?.startsWith('application/json')) return response;
  const pieces = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      for (let at = 0; at < chunk.length; at += PIECE_BYTES) stream.enqueue(chunk.subarray(at, at + PIECE_BYTES));
    },
  });
  const streamed = new Response(response.body.pipeThrough(pieces), response);
  streamed.headers.delete('content-length');
  return streamed;
}
