import { sectionUrl } from '#lib/domain/zoning/city-links';
import type { Note } from '#lib/domain/zoning/verdicts';

export function SectionLink({ section }: { section: string }) {
  return <a href={sectionUrl(section)} className="link whitespace-nowrap">{`§ ${section}`}</a>;
}

export function CitedNote({ text, section }: Note) {
  return (
    <>
      {`${text} `}
      {section && <SectionLink section={section} />}
    </>
  );
}
