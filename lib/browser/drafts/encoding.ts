import { isSecret } from '#lib/domain/forms/secrets';

/** Twelve hex digits that tell texts apart. `crypto.subtle` is missing on plain http. */
export function fingerprint(text: string) {
  const lane = (prime: number) => {
    let hash = 1;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(at), prime);
    return (hash >>> 8).toString(16).padStart(6, '0');
  };
  return lane(0x85ebca6b) + lane(0xc2b2ae35);
}

const PREVIEW = 'blob:';

/** JSON without secrets. A file is only named in it, and is added to `files`. */
export const encode = (value: unknown, files?: Map<string, File>) =>
  JSON.stringify(value ?? null, (name, part: unknown) => {
    if (isSecret(name)) return undefined;
    if (name === 'url' && String(part).startsWith(PREVIEW)) return PREVIEW;
    if (!(part instanceof File)) return part;
    const $file = fingerprint([part.name, part.size, part.lastModified].join());
    files?.set($file, part);
    return { $file };
  });

type Part = { $file?: string; file?: File; url?: string } | null;

/** A picture gets a new preview. A file that is gone is left out of its list. */
export const decode = (text: string, files: Map<string, File>): unknown =>
  JSON.parse(text, (_name, part: Part) => {
    if (Array.isArray(part)) return part.filter(() => true);
    if (part?.$file) return files.get(part.$file);
    return part?.url === PREVIEW ? part.file && { ...part, url: URL.createObjectURL(part.file) } : part;
  });
