import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { Refusal } from '#lib/domain/refusal';

/** Asks on the terminal, and shows nothing of the answer. Empty when there is no terminal. */
export async function askSecretly(question: string) {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return '';
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  process.stderr.write(`${question} `);
  try {
    // Ctrl-C and Ctrl-D end the lines.
    for await (const line of terminal) return line.trim();
    throw new Refusal('Stopped. Nothing was changed.');
  } finally {
    terminal.close();
    process.stderr.write('\n');
  }
}
