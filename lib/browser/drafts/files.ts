import { createStore, delMany, getMany, keys, setMany } from 'idb-keyval';

let opened: ReturnType<typeof createStore> | undefined;
const store = () => (opened ??= createStore('drafts', 'files'));

let lastTurn: Promise<unknown> = Promise.resolve();
/** One at a time, so that a draft that is dropped while its pictures are written leaves none behind. */
const inTurn = <Result>(step: () => Promise<Result>) => (lastTurn = lastTurn.then(step, step)) as Promise<Result>;

/** Leaves the draft with just these files. */
export const keepFiles = (draft: string, files: Map<string, File>) =>
  inTurn(async () => {
    const wanted = new Map([...files].map(([id, file]) => [`${draft}/${id}`, file]));
    const stored = (await keys<string>(store())).filter((key) => key.startsWith(`${draft}/`));
    const unwanted = stored.filter((key) => !wanted.has(key));
    const missing = [...wanted].filter(([key]) => !stored.includes(key));
    await Promise.all([delMany(unwanted, store()), setMany(missing, store())]);
  });

export const readFiles = (draft: string, ids: string[]) =>
  inTurn(async () => {
    const found = await getMany<File | undefined>(
      ids.map((id) => `${draft}/${id}`),
      store(),
    );
    // Copied into memory, since a stored file can no longer be read once its draft is dropped.
    const files = new Map<string, File>();
    for (const [index, file] of found.entries())
      if (file) files.set(ids[index]!, new File([await file.arrayBuffer()], file.name, file));
    return files;
  });
