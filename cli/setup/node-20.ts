import WebSocket from 'ws';

/** Call before supabase-js loads. On Node 20 it asks for a WebSocket that nothing here uses, and warns on stderr. */
export function supportNode20() {
  if (!('WebSocket' in globalThis)) Object.assign(globalThis, { WebSocket });
  console.warn = withoutNode20Warning(console.warn);
}

export function withoutNode20Warning(warn: typeof console.warn): typeof console.warn {
  return (...parts: unknown[]) => String(parts[0]).includes('Node.js 20 and below') || warn(...parts);
}
