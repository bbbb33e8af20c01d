import { hash, randomUUID } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { UserError } from "../../host/user-error.ts";

const LAST_LINE = /(?<=\n)(?:<!--|\/\*) nomic-speaker [0-9a-f]+ (?:-->|\*\/)\n$/;
const OUR_KINDS = /\.(?:html|svg|css|js)$/;

/** A last line that fits this text at this path alone, so that a page which was edited or copied no longer bears it. */
function stamped(path: string, text: string): string {
  const stamp = `nomic-speaker ${hash("sha256", `${path}\n${text}`).slice(0, 16)}`;
  return `${text}${/\.(?:css|js)$/.test(path) ? `/* ${stamp} */` : `<!-- ${stamp} -->`}\n`;
}

/** Git may change the line ends of a site that is kept in it. */
function withPlainLineEnds(text: string): string {
  return text.includes("\r") ? text.replace(/\r+\n/g, "\n") : text;
}

/**
 * A folder that the site may share with other files. Each file shows by its stamp whether it is ours,
 * so there is no list that an interrupted run could leave out of date.
 */
export class SiteFolder {
  readonly root: string;
  readonly #folders: readonly string[];
  readonly #draft = `.${randomUUID()}.tmp`;
  readonly #isNew = new Map<string, boolean>();

  /** `folders` are those in it that the site uses. */
  constructor(root: string, folders: readonly string[]) {
    this.#folders = folders;
    this.root = resolve(root);
  }

  /** What is at `path`, if it is a file as we wrote it. */
  #ours(path: string): string | null {
    const file = join(this.root, path);
    if (!OUR_KINDS.test(path) || !lstatSync(file, { throwIfNoEntry: false })?.isFile()) return null;
    const text = withPlainLineEnds(readFileSync(file, "utf8"));
    return text === stamped(path, text.replace(LAST_LINE, "")) ? text : null;
  }

  /** Refuses a path that something else has taken, and otherwise returns what is there now. */
  claim(path: string): string | null {
    const file = join(this.root, path);
    if (!lstatSync(file, { throwIfNoEntry: false })) return null;
    const text = this.#ours(path);
    if (text !== null) return text;
    throw new UserError(
      `${file} is in the way: nomic-speaker did not write it, or it has been edited since. ` +
        "It is left as it is. Move it, or publish to another folder.",
    );
  }

  /** Says whether the file changed. A reader sees the old file or the new, never half of one. */
  write(path: string, contents: string): boolean {
    const text = stamped(path, withPlainLineEnds(`${contents.trimEnd()}\n`));
    const [file, folder] = [`${this.root}/${path}`, `${this.root}/${dirname(path)}`];
    // Nothing can be in the way in a folder that has only just been made.
    if (!this.#isNew.get(folder) && this.claim(path) === text) return false;
    if (!this.#isNew.has(folder)) this.#isNew.set(folder, mkdirSync(folder, { recursive: true }) !== undefined);
    const draft = `${folder}/${this.#draft}`;
    try {
      writeFileSync(draft, text, { flag: "wx" });
      renameSync(draft, file);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
    return true;
  }

  /** Everything at the top and in the site's folders, whether ours or not. */
  list(): string[] {
    return ["", ...this.#folders.map((folder) => `${folder}/`)]
      .filter((folder) => existsSync(join(this.root, folder, "/")))
      .flatMap((folder) => readdirSync(join(this.root, folder)).map((name) => folder + name));
  }

  /** Changes whenever a file is added, removed or replaced, since that changes the time of its folder. */
  state(): string {
    const time = (folder: string): unknown =>
      statSync(join(this.root, folder), { bigint: true, throwIfNoEntry: false })?.ctimeNs;
    return ["", ...this.#folders].map(time).join();
  }

  removeIfOurs(path: string): boolean {
    if (this.#ours(path) === null) return false;
    rmSync(join(this.root, path));
    return true;
  }
}
