const ARTICLES = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv'.split(' ');
const BIS = 'https://a810-bisweb.nyc.gov/bisweb';
const ZOLA = 'https://zola.planning.nyc.gov';

/** Section 123-21 is in Article XII, Chapter 3. */
export function sectionUrl(section: string) {
  const place = parseInt(section);
  return `https://zr.planning.nyc.gov/article-${ARTICLES[Math.floor(place / 10) - 1]}/chapter-${place % 10}/${section}`;
}

/** The city's own pages for a lot and a building, as far as their numbers are known. */
export function cityLinks(bbl: string | null, bin: string | null) {
  const [borough, block, lot] =
    /^(\d)(\d{5})(\d{4})$/
      .exec(bbl ?? '')
      ?.slice(1)
      .map(Number) ?? [];
  const links = [
    borough
      ? { text: 'This lot on ZoLa, the city’s zoning map', href: `${ZOLA}/l/lot/${borough}/${block}/${lot}` }
      : { text: 'Look it up on ZoLa, the city’s zoning map', href: ZOLA },
  ];
  if (borough)
    links.push({
      text: 'Department of Buildings records',
      href: `${BIS}/PropertyBrowseByBBLServlet?allborough=${borough}&allblock=${block}&alllot=${lot}`,
    });
  if (bin)
    links.push({ text: 'Certificates of occupancy', href: `${BIS}/COsByLocationServlet?requestid=1&allbin=${bin}` });
  return links;
}
