import { readStored, writeStored } from '../storage';
import { decode, encode, fingerprint } from './encoding';

/** `from` is the fingerprint of what the field held before, by which a change to the record is noticed. */
export type Change = { name: string; from: string; value: unknown };

/** `key` goes with every try at sending, until one is known to have arrived. */
export type Draft = { key: string; changes: Change[]; hasLostFiles?: boolean };

type Stored = { key: string; changes: string; files: string[]; until: number };

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const LASTS = { admin: 7 * DAY, visitor: DAY, keyAlone: 10 * MINUTE };

const PREFIX = { any: 'draft:', admin: 'draft:admin:', visitor: 'draft:visitor:', private: 'draft:private:' };
const OWNER = 'drafts_of';

/** Private drafts whole, and those that the browser would not store. */
const inMemory = new Map<string, Draft>();
let isSwept = false;

const areaOf = (id: string) => (id.startsWith(PREFIX.private) ? 'sessionStorage' : 'localStorage');
const stored = (id: string) => readStored(areaOf(id), id) as Stored | null | undefined;
const isExpired = (id: string) => Number(stored(id)?.until) < Date.now();
const fileStore = () => import('./files');

/** A fingerprint, since a page's address or a form's fields may hold a token. */
export const draftId = (name: string, isPrivate?: boolean) =>
  PREFIX[isPrivate ? 'private' : /^\/(admin|landlord)(\/|$)/.test(location.pathname) ? 'admin' : 'visitor'] +
  fingerprint(name);

/** Stores a draft's text, and then its files if they have changed. */
function store(id: string, record?: Stored, files = new Map<string, File>()) {
  const before = String(stored(id)?.files ?? []);
  const isStored = writeStored(areaOf(id), id, record);
  if (isStored && areaOf(id) === 'localStorage' && before !== String([...files.keys()]))
    // Files that cannot be stored are asked for again when the draft is restored.
    fileStore()
      .then(({ keepFiles }) => keepFiles(id, files))
      .catch(() => {});
  return isStored;
}

export function dropDraft(id: string) {
  inMemory.delete(id);
  store(id);
}

function dropDrafts(isOver: (id: string) => boolean) {
  const ids = [...inMemory.keys()];
  try {
    ids.push(...Object.keys(localStorage), ...Object.keys(sessionStorage));
  } catch {}
  for (const id of ids) if (id.startsWith(PREFIX.any) && isOver(id)) dropDraft(id);
}

/** False when the draft would not outlive a reload. */
export function writeDraft(id: string, draft: Draft) {
  const isAdmins = id.startsWith(PREFIX.admin);
  // Signed out, perhaps in another tab.
  if (isAdmins && readStored('localStorage', OWNER) === false) return true;
  const files = new Map<string, File>();
  const changes = encode(draft.changes, files);
  const until = Date.now() + LASTS[draft.changes.length === 0 ? 'keyAlone' : isAdmins ? 'admin' : 'visitor'];
  const isStored = store(id, { key: draft.key, changes, files: [...files.keys()], until }, files);
  if (isStored && areaOf(id) === 'localStorage') inMemory.delete(id);
  else inMemory.set(id, draft);
  return isStored;
}

export async function readDraft(id: string): Promise<Draft | undefined> {
  if (isExpired(id)) dropDraft(id);
  if (!isSwept) dropDrafts(isExpired);
  isSwept = true;
  const found = stored(id);
  if (inMemory.has(id) || !found) return inMemory.get(id);
  let files = new Map<string, File>();
  try {
    if (found.files.length > 0) files = await (await fileStore()).readFiles(id, found.files);
  } catch {}
  const changes = decode(found.changes, files) as Change[];
  return { key: found.key, changes, hasLostFiles: files.size < found.files.length };
}

/** Admins' and landlords' drafts are those of who is signed in, and end when that is someone else, or `false` for nobody. */
export function setDraftOwner(admin: string | false) {
  if (readStored('localStorage', OWNER) !== admin) dropDrafts((id) => id.startsWith(PREFIX.admin));
  writeStored('localStorage', OWNER, admin);
}
