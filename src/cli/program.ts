import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import type { DirOption } from "../host/game-folder.ts";
import type { Settings } from "../host/settings/settings.ts";
import type { ImportOptions } from "../host/setup/imports.ts";
import { UserError } from "../host/user-error.ts";
import { VERBS } from "../moves/registry.ts";
import type { Verb } from "../moves/verb.ts";
import { sayHelp } from "../reports/wording/templates.ts";
import type { Store } from "../store/store.ts";
import { groupBy } from "../text/group-by.ts";
import type { CommandOptions } from "./game-commands.ts";

const SERVING = "Serving a game:";
const TOOLS = "The host's tools:";
const BY_MAIL_TOO = "Commands that also work by mail:";
const OTHER_FORMS = { markdown: "as Markdown", csv: "as CSV, with addresses" };

/** Each command loads its own code when it runs, since the libraries are slow to start. */
export function program(): Command {
  const { version, description } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const root = new Command("nomic-speaker").description(description).version(version).showSuggestionAfterError();
  // Shorter names leave room to wrap what each command does.
  root.configureHelp({
    subcommandTerm: (one) => `${one.name()} ${one.usage()}`.replace(/ \[(?:options|words...)\]/g, ""),
  });
  const command = (group: string, usage: string, summary: string): Command =>
    root
      .command(usage)
      .helpGroup(group)
      .description(summary)
      .option("--dir <dir>", `the game's folder (default: GAME_DIR, or else data/game)`);
  addServing((usage, summary) => command(SERVING, usage, summary));
  addTools((usage, summary) => command(TOOLS, usage, summary));
  addGameCommands((usage, summary) => command(BY_MAIL_TOO, usage, summary));
  return root;
}

type Define = (usage: string, summary: string) => Command;

async function loadSettings(): Promise<Settings> {
  return (await import("../host/settings/settings.ts")).readSettings();
}

async function inGame<T>(options: DirOption, work: (store: Store) => T | Promise<T>): Promise<T> {
  return (await import("../host/game-folder.ts")).withGame(options, work);
}

/** Aborts at SIGTERM or SIGINT. Under npm, one Ctrl-C can arrive twice. */
function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGTERM", "SIGINT"]) process.on(name, () => controller.abort());
  return controller.signal;
}

const rulesOption = (): Option =>
  new Option(
    "--rules <file>",
    "take the rules from text, Markdown, a saved web page, Word or a folder; give it once for each volume",
  ).argParser((path, earlier: string[] | undefined) => [...(earlier ?? []), path]);

const rosterOption = (): Option =>
  new Option("--roster <file>", "take the players and their scores from a CSV file or a spreadsheet");

function addServing(command: Define): void {
  command("init [game.yaml]", "creates a game, from a game file or else by asking a few questions")
    .addOption(rulesOption())
    .addOption(rosterOption())
    .option("--check", "report what would be created, and create nothing")
    .action(async (file: string | undefined, options: DirOption) => {
      if (!(await (await import("./init.ts")).init(file, options))) process.exitCode = 1;
    });
  command(
    "start",
    "serves the game, creating it from game.yaml if need be; with no mail settings, opens a practice game",
  ).action(async (options: DirOption) => {
    const signal = stopSignal();
    await (await import("./start.ts")).start(options, await loadSettings(), signal);
  });
  command("run", "serves the game by IMAP and SMTP")
    .option("--once", "read all mail, do what is due, send, and exit")
    .action(async (options: DirOption) => {
      const settings = await loadSettings();
      await (await import("./run.ts")).run(options, settings, stopSignal());
    });
  command("doctor", "tries the mail settings, and says what to change").action(async (options: DirOption) => {
    if (!(await (await import("./doctor.ts")).examine(options))) process.exitCode = 1;
  });
  command("login", "signs the game's account in at Google or Microsoft, in a browser, and stores its token")
    .option("--no-browser", "only print the address at which to sign in")
    .action(async (options: DirOption & { browser: boolean }) => (await import("./login.ts")).login(options));
  command("service", "writes the file that keeps the game running on this machine, and says how to start it")
    .addOption(
      new Option(
        "--for <manager>",
        "default: launchd on macOS, or else systemd; cron prints a line for crontab",
      ).choices(["systemd", "systemd-user", "launchd", "cron"]),
    )
    .action(async (options: DirOption) => console.log(await (await import("./service.ts")).service(options)));
  command("rehearse <game.yaml> [mail...]", "plays saved mail through a new practice game, and sends nothing")
    .addOption(rulesOption())
    .addOption(rosterOption())
    .option("--until <time>", "then run the clock to this time, such as 2030-01-21T09:00:00Z")
    .action(async (file: string, mails: string[], options: DirOption & ImportOptions & { until?: string }) => {
      // The usual folder is for the real game, which a rehearsal there would keep out.
      const dir = options.dir ?? (await import("../host/settings/given-values.ts")).readGameDir();
      if (dir === null) throw new UserError("Name a new folder for the rehearsal, as in: --dir rehearsal");
      const until = options.until
        ? (await import("../host/game-file/game-schema.ts")).time.safeParse(options.until)
        : null;
      if (until?.error) throw new UserError(`--until ${until.error.issues[0]?.message}`);
      console.log(await (await import("./rehearse.ts")).rehearse(file, mails, until?.data ?? null, dir, options));
    });
}

function addTools(command: Define): void {
  const tools = (): Promise<typeof import("./host-tools.ts")> => import("./host-tools.ts");
  command("export", "prints the whole game as JSON, secret ballots included").action(async (options: DirOption) => {
    await inGame(options, (await tools()).printExport);
  });
  command("publish <out>", "writes the public pages into a folder, as static files").action(
    async (out: string, options: DirOption) => {
      const { publish } = await import("./publish.ts");
      console.log(await inGame(options, (store) => publish(store, out)));
    },
  );
  command("explain <file.eml>", "shows how a mail would be read, and changes nothing").action(
    async (file: string, options: DirOption) => {
      const { explain } = await import("./explain.ts");
      process.stdout.write(await inGame(options, async (store) => explain(store, await loadSettings(), file)));
    },
  );
  command("original <number> [voter...]", "prints the mail behind a proposal, or behind a vote on it")
    .option("--mail", "the number is a mail's own, as for one that is set aside")
    .action(async (number: string, voter: string[], options: DirOption & { mail?: boolean }) => {
      const { originalMail, storedMail } = await tools();
      const find = options.mail ? storedMail : originalMail;
      process.stdout.write(await inGame(options, (store) => find(store, number, voter.join(" "))));
    });
  command("backup <out>", "copies the game to a new folder or .sqlite file; safe while it is served").action(
    async (out: string, options: DirOption) => {
      const { backUp } = await tools();
      console.log(await inGame(options, (store) => backUp(store, out)));
    },
  );
  command("verify", "replays the event log, and names any difference from what is stored").action(
    async (options: DirOption) => console.log(await inGame(options, (await tools()).verifyGame)),
  );
}

/** The host is a moderator but no player, and has no mail to confirm or unsubscribe from. */
function isForHost({ who, query, isModeratorsAct }: Verb): boolean {
  return who === "moderator" || isModeratorsAct !== undefined || (who === "member" && query === true);
}

/** The verbs that start with one word are one command on the command line. */
function addGameCommands(command: Define): void {
  for (const [word, verbs] of groupBy(VERBS.filter(isForHost), ({ name }) => name.split(" ")[0] ?? name)) {
    const usages = verbs.map(({ usage }) => usage);
    const summary = verbs.map(({ name, usage }) => `${usage}: ${sayHelp(name)}`).join("\n");
    const defined = command(`${word} [words...]`, summary);
    if (verbs.some(({ reason }) => reason)) {
      defined.option("--reason <reason>", 'why; the same as ending with "because ..."');
    }
    if (verbs.some(({ text }) => text)) {
      defined.option("--text <text>", "what would follow the command's line in a mail");
      defined.option("--file <file>", "the same from a file, or with - from standard input");
    }
    if (verbs.every(({ editsRules }) => editsRules)) {
      defined.option("--dry-run", "show all that it would do, and change nothing");
    }
    const alsoAs = verbs.find((verb) => verb.alsoAs)?.alsoAs;
    if (alsoAs) defined.option(`--${alsoAs}`, OTHER_FORMS[alsoAs]);
    defined.action(async (words: string[], options: CommandOptions) => {
      const { gameCommand } = await import("./game-commands.ts");
      process.stdout.write(await gameCommand([word, ...words], usages, options));
    });
  }
}
