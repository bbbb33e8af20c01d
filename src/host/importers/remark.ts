import { shorten } from "../../reports/layout/text-layout.ts";
import { squash } from "../../rules/marks/find-marks.ts";
import { unusableFile } from "../user-error.ts";

/** Something to say about a line of an imported file, or about the lines up to `last`. */
export interface Remark {
  line: number;
  last?: number;
  says: string;
}

/** What a reader has to say about a file that it could use. */
export interface Remarks {
  path: string;
  /** Whether its text was converted from another format, so that a line's number would mean nothing to its owner. */
  converted: boolean;
  /** What is not in the game. */
  leftOut: Remark[];
  /** What is in the game, but could have been meant otherwise. */
  toCheck: Remark[];
}

export function listRemarks({ converted }: Remarks, remarks: readonly Remark[]): string[] {
  return remarks
    .toSorted((a, b) => a.line - b.line)
    .map(({ line, last = line, says }) => {
      const where = last > line ? `Lines ${line}-${last}` : `Line ${line}`;
      return converted ? `  ${says}` : `  ${where}: ${says}`;
    });
}

export function refuseIfAny(file: Remarks, problems: readonly Remark[]): void {
  if (problems.length > 0) throw unusableFile(file.path, listRemarks(file, problems));
}

export function quotedStart(text: string): string {
  return `"${shorten(squash(text.trim().slice(0, 200)), 50)}"`;
}
