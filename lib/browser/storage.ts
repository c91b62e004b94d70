type Area = 'localStorage' | 'sessionStorage';

// Browsers can deny storage, or run out of it. The page then works from memory.

/** Undefined when there is no value, and null when it is not JSON. */
export function readStored(area: Area, key: string): unknown {
  try {
    const text = window[area].getItem(key);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return null;
  }
}

/** False when the browser refuses. */
export function writeStored(area: Area, key: string, value: unknown) {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** crypto.randomUUID is missing on plain http, such as a phone trying the site over the local network. */
export function randomId() {
  const hex = [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

let unstoredVisitId: string | undefined;

/** Random, and gone when the tab closes. */
export function visitId() {
  const stored = readStored('sessionStorage', 'visit_id');
  if (typeof stored === 'string') return stored;
  writeStored('sessionStorage', 'visit_id', (unstoredVisitId ??= randomId()));
  return unstoredVisitId;
}
