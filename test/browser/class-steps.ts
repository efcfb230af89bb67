/** On the join page. */
export async function joinAs(page, name) {
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".part").first().waitFor();
}

export const tileOf = (wall, name) => wall.getByRole("article", { name });
