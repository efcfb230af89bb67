/** The one in that language, or else the first: handout.md if there is one. */
export function handoutFor<Handout extends { language: string | null }>(
  handouts: readonly Handout[],
  language: string,
): Handout | undefined {
  return handouts.find((each) => each.language === language) ?? handouts[0];
}
