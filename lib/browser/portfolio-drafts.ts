import { uploadFile } from './upload-file';

/** A picture in a form: a `file` just chosen, or a stored one. */
export type DraftWork = { url: string; caption: string; file?: File };

/** The server takes an upload only once, so each try sends the files afresh. */
export async function uploadWorks(drafts: DraftWork[], onPicture?: (number: number) => void) {
  const works = [];
  for (const [index, { caption, file }] of drafts.entries()) {
    onPicture?.(index + 1);
    works.push({ caption, upload: file && (await uploadFile(file)) });
  }
  return works;
}
