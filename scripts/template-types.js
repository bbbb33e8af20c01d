// Turns the code in each Eta template into a function of its view, for the compiler to check. Run it before tsc.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const TEMPLATES = new URL("../templates/", import.meta.url);
const VIEWS = { site: "SiteViews", "site/parts": "PartViews", practice: "PracticeViews" };
const TAG = /<%([=~]?)(.*?)%>/gs;

function asFunction(folder, file) {
  const name = file.replace(".eta", "");
  const tags = readFileSync(new URL(`${folder}/${file}`, TEMPLATES), "utf8").matchAll(TAG);
  const code = [...tags].map(([, prints, code]) => (prints ? `print(${code});` : code));
  return `// templates/${folder}/${file}\n(it: ${VIEWS[folder]}["${name}"]) => {\n${code.join("\n")}\n};\n`;
}

const functions = Object.keys(VIEWS).flatMap((folder) =>
  readdirSync(new URL(folder, TEMPLATES))
    .filter((file) => file.endsWith(".eta"))
    .map((file) => asFunction(folder, file)),
);

writeFileSync(
  new URL("templates.generated.ts", import.meta.url),
  `// Written by scripts/template-types.js from templates/.
import type { Helpers } from "../src/reports/pages/engine.ts";
import type { PartViews, SiteViews } from "../src/reports/pages/views.ts";
import type { PracticeViews } from "../src/web/practice/practice-views.ts";

declare function print(value: string | number | null | undefined): void;

({ root, game, part, inline, prose, excerpts, capital, when, roundName, ruleHref, count, list, signed, shorten }: Helpers) => {
${functions.join("\n")}};
`,
);
