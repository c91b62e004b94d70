/** Presses a page's name in the admin menu, after unfolding its group. */
export async function openFromMenu(page, name) {
  const menu = page.getByRole('navigation', { name: 'Admin', exact: true });
  const group = menu.locator('details', { has: page.locator(`a:text-is("${name}")`) });
  if ((await group.getAttribute('open')) === null) await group.locator('summary').click();
  await menu.getByRole('link', { name, exact: true }).click();
}
