import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { pipeline } from 'node:stream';

/** Below those that the system hands out, one of which it might give to another process before this one is used. */
export async function freePort() {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    const server = net.createServer().listen(port, '127.0.0.1');
    const isFree = await once(server, 'listening').then(Boolean, () => false);
    if (isFree) return once(server.close(), 'close').then(() => port);
  }
}

/** A stand-in for an outside service. */
export async function startHttpDouble(respond) {
  const server = http.createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  return { host, url: `http://${host}`, stop: () => (server.closeAllConnections(), server.close()) };
}

/** A way to a loopback service that a test can cut, as an outage does, and mend. */
export async function startCuttableLink(serviceUrl) {
  const sockets = new Set();
  let isCut = false;
  const server = net.createServer((socket) => {
    if (isCut) return socket.destroy();
    const service = net.connect(new URL(serviceUrl).port, '127.0.0.1');
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    pipeline(socket, service, socket, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    mend: () => (isCut = false),
    stop: () => (cut(), server.close()),
  };
}
