/** A mistake of whoever runs the command. Its message names the cause and the fix, and is printed without a stack. */
export class UserError extends Error {}

export const MOST_PROBLEMS_LISTED = 20;

/** `problems` are indented lines, each of which says where in the file it is. */
export function unusableFile(name: string, problems: readonly string[]): UserError {
  const more = problems.length - MOST_PROBLEMS_LISTED;
  const lines = [...problems.slice(0, MOST_PROBLEMS_LISTED), ...(more > 0 ? [`  And ${more} more.`] : [])];
  return new UserError(`${name} cannot be used as it is:\n${lines.join("\n")}`);
}
