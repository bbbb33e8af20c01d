/** Joins sentences, leaving out those that have nothing to say. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** A sentence for each of the first few items, and then one for how many more there are, if there are any. */
export function sayFirstFew<Item>(
  items: readonly Item[],
  most: number,
  sayOne: (item: Item, at: number) => string,
  sayMore: (count: number) => string,
): string[] {
  const said = items.slice(0, most).map(sayOne);
  return items.length > most ? [...said, sayMore(items.length - most)] : said;
}
