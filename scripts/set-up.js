// Brings a checkout to where it can run. Plain Node, since it must work before anything is installed.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { nodeProblem } from "./node-version.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const MAIN = join(ROOT, "dist/cli/main.js");

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

/** Output goes to standard error, which leaves standard output to the program and to `npm pack`. */
export function succeeds(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down in the environment. */
export function npm(...args) {
  const flags = ["--global=false", "--dry-run=false", "--prefix=.", "--no-audit", "--no-fund"];
  // npm 11 also passes down --allow-scripts, which it then refuses in a project.
  const env = { ...process.env, npm_config_allow_scripts: undefined };
  if (succeeds("npm", [...args, ...flags], { env, shell: process.platform === "win32" })) return;
  fail(
    `\n"npm ${args[0]}" failed, for the reason above. It needs the npm registry and, where SQLite has to be ` +
      "compiled, python3, make and g++ (on Debian: sudo apt-get install python3 make g++).",
  );
}

export function install() {
  const unfit = nodeProblem(process.versions.node);
  if (unfit) fail(unfit);
  if (!packagesAreInstalled()) {
    console.error("Installing packages. This takes a few minutes where SQLite has to be compiled.");
    npm("ci", "--include=dev");
  }
  if (!sqliteLoads()) {
    console.error("Building SQLite for this version of Node. This can take a few minutes.");
    npm("rebuild", "better-sqlite3", "--ignore-scripts=false");
  }
}

function packagesAreInstalled() {
  return Object.entries(readJson("package-lock.json").packages).every(([folder, { version, optional }]) => {
    const manifest = join(folder, "package.json");
    return folder === "" || optional || (existsSync(join(ROOT, manifest)) && readJson(manifest).version === version);
  });
}

/** In a process of its own, since a binary made for another Node can crash whoever loads it. */
function sqliteLoads() {
  return succeeds(process.execPath, ["--eval", "new (require('better-sqlite3'))(':memory:')"], { stdio: "ignore" });
}

export function build() {
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  if (!succeeds(process.execPath, ["scripts/bundle.js"])) fail("\nThe build failed, for the reason above.");
  chmodSync(MAIN, 0o755);
}

/** Besides the code, the editor's script holds the recipes, the phrases and the parts that those render. */
const BUILT_FROM = ["src", "data/recipes", "templates/phrases", "templates/parts"];

export function buildIfStale() {
  // Folders count too: deleting a file changes its folder's time.
  const inside = (folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path));
  const inputs = ["scripts/bundle.js", "scripts/bundle-editor.js", ...BUILT_FROM, ...BUILT_FROM.flatMap(inside)];
  const builtAt = existsSync(MAIN) ? statSync(MAIN).mtimeMs : 0;
  if (inputs.some((path) => statSync(join(ROOT, path)).mtimeMs > builtAt)) build();
}

/** Runs a program in this process, so that signals and the exit status need no passing on. */
export async function runHere(program, ...args) {
  process.argv.splice(1, 1, program, ...args);
  await import(pathToFileURL(program).href);
}

export function runVitest(...args) {
  return runHere(join(ROOT, "node_modules/vitest/vitest.mjs"), "run", ...args);
}
