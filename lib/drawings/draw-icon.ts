/** public/icon.svg, in the colour that its name gives. */
export function drawIcon(name: string) {
  const colour = /^icon-([0-9a-f]{6})\.svg$/.exec(name)?.[1];
  return (
    colour &&
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="4" fill="#${colour}"/><path d="M8 26V13a8 7 0 0 1 16 0v13zM13.3 6.5V26M18.7 6.5V26M8 14h16M8 20h16" fill="none" stroke="#f7f3ec" stroke-width="1.8"/></svg>`
  );
}
