// A lock is a file that names a process and a loopback port on which it listens. The port tells a live
// owner from a reused process id, and lets other processes ask the owner for its address and hold it open.
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { createFileOnce } from './create-file-once';

type Owner = { pid: number; port: number };

export function lockOwner(file: string): Owner | null {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8')) as Owner;
  } catch {
    return null;
  }
}

async function connectTo(owner: Owner | null): Promise<net.Socket | null> {
  if (!owner) return null;
  try {
    process.kill(owner.pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return null;
  }
  return new Promise((resolve) => {
    const socket = net.connect(owner.port, '127.0.0.1', () => resolve(socket)).on('error', () => resolve(null));
  });
}

export async function isLockHeld(file: string) {
  return Boolean((await connectTo(lockOwner(file)))?.destroy());
}

async function claim(file: string, record: string): Promise<boolean> {
  if (createFileOnce(file, record)) return true;
  const owner = lockOwner(file);
  const connection = await connectTo(owner);
  connection?.destroy();
  if (connection) return false;

  // Takeovers take turns through a lock of their own, so that two cannot both replace the dead owner.
  const turn = `${file}.takeover`;
  if (!(await claim(turn, record))) return false;
  try {
    if (JSON.stringify(lockOwner(file)) !== JSON.stringify(owner)) return false;
    fs.rmSync(file, { force: true });
    return createFileOnce(file, record);
  } finally {
    fs.rmSync(turn);
  }
}

/** Null when a live process has the lock. `onVisit` gets each process that connects to the owner. */
export async function takeLock(file: string, onVisit: (socket: net.Socket) => void = (socket) => socket.end()) {
  const server = net.createServer({ allowHalfOpen: true }, (socket) => onVisit(socket.on('error', () => {}).resume()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const owner: Owner = { pid: process.pid, port: (server.address() as net.AddressInfo).port };

  if (!(await claim(file, JSON.stringify(owner)))) {
    server.close();
    return null;
  }
  const release = () => {
    process.off('exit', release);
    fs.rmSync(file, { force: true });
    server.close();
  };
  process.on('exit', release);
  return { release };
}

/** Connects to the lock's owner and waits for the address that it sends. Null when there is no owner to send one. */
export async function visitLock(file: string): Promise<{ socket: net.Socket; url: string } | null> {
  const socket = await connectTo(lockOwner(file));
  if (!socket) return null;
  return new Promise((resolve) => {
    socket.once('data', (url) => resolve({ socket, url: url.toString() })).once('close', () => resolve(null));
  });
}
