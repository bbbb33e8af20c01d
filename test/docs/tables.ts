/** The rows of the page's table whose header starts with `heading`, each as a list of its cells. */
export function rowsUnder(page: string, heading: string): string[][] {
  const [table] = page.split(`\n| ${heading} |`)[1].split("\n\n");
  const [_header, _rule, ...rows] = table.split("\n");
  return rows.map((row) => row.split(/ ?\| ?/).slice(1, -1));
}

/** A cell without the backticks around it. */
export const bare = (cell: string) => cell.replace(/^`(.*)`$/, "$1");
