import http from 'node:http';

// The local backend never closes an idle connection, so none is closed under a request.
const agent = new http.Agent({ keepAlive: true });

/** Calls the local backend's functions over plain HTTP, which costs a fraction of `fetch`. All else goes to `usual`. */
export const localFetch =
  (usual: typeof fetch, timeoutMs: number): typeof fetch =>
  (url, init) => {
    const { method, body, signal } = init ?? {};
    if (typeof url !== 'string' || !/^http:.*\/rest\/v1\/rpc\//.test(url) || typeof body !== 'string' || signal)
      return usual(url, init);

    return new Promise((resolve, reject) => {
      const headers = Object.fromEntries(new Headers(init?.headers));
      const request = http.request(url, { method, headers, agent, timeout: timeoutMs }, (reply) => {
        const chunks: Buffer[] = [];
        reply.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
        reply.on('end', () => {
          const given = Object.entries(reply.headers).map(([name, value]): [string, string] => [name, String(value)]);
          resolve(
            new Response(chunks.length > 0 ? Buffer.concat(chunks) : null, {
              status: reply.statusCode,
              headers: given,
            }),
          );
        });
      });
      request.on('timeout', () => request.destroy(new Error('The local backend did not answer in time')));
      request.on('error', reject).end(body);
    });
  };
