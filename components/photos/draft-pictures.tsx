import { useState, type ReactNode } from 'react';
import { Kept } from '#components/forms/kept';
import { PictureList } from './picture-list';

export type ChosenPicture = { file: File; url: string };

type Props<Picture> = {
  name: string;
  noun: string;
  limit: number;
  maxBytes: number;
  pictures: Picture[];
  details?(picture: Picture, title: string): ReactNode;
  onAdd(chosen: ChosenPicture[]): void;
  onChange(pictures: Picture[]): void;
};

/** Those that every browser can show. */
const TYPES = ['image/jpeg', 'image/png', 'image/webp'];

const preview = ({ url }: { url: string }, title: string) => (
  <a href={url} target="_blank" draggable={false} className="block -outline-offset-2">
    <img src={url} alt={title} draggable={false} className="aspect-3/2 w-full bg-mat object-contain" />
  </a>
);

/** Pictures that stay in the browser until their form is sent. */
export function DraftPictures<Picture extends { url: string }>({ name, maxBytes, onAdd, ...list }: Props<Picture>) {
  const [problems, setProblems] = useState<string[]>([]);
  const { pictures, limit } = list;
  const megabytes = maxBytes / 2 ** 20;

  function add(files: File[]) {
    const chosen: ChosenPicture[] = [];
    const leftOut: string[] = [];
    for (const file of files) {
      if (!TYPES.includes(file.type)) leftOut.push(`${file.name} is not a JPEG, PNG or WebP, and was left out.`);
      else if (file.size > maxBytes) leftOut.push(`${file.name} is over ${megabytes} MB, and was left out.`);
      else if (pictures.length + chosen.length >= limit) leftOut.push(`There is no room for ${file.name}.`);
      else chosen.push({ file, url: URL.createObjectURL(file) });
    }
    setProblems(leftOut);
    onAdd(chosen);
  }

  const hint = `Up to ${limit}, as JPEG, PNG or WebP, of at most ${megabytes} MB each`;
  return (
    <>
      <Kept name={name} label="Pictures" value={pictures} onRestore={list.onChange} />
      <PictureList
        {...{ ...list, preview, problems }}
        cover={pictures[0]}
        chooser={{ name, hint, accept: TYPES.join() }}
        onFiles={add}
      />
    </>
  );
}
