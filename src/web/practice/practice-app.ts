import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import { actorAt, currentPlayers, isAddress, mainAddress } from "../../game/people.ts";
import { openNumbers } from "../../game/proposal.ts";
import { isStillToCome, passTime, UNTIL } from "../../practice/clock.ts";
import { PostRoom } from "../../practice/post-room.ts";
import type { PracticeGame } from "../../practice/practice-game.ts";
import type { PracticeMail } from "../../practice/practice-mail.ts";
import { takeOthersTurns } from "../../practice/stand-ins.ts";
import { replyTo, type UnsentMail, unsentMailSchema } from "../../practice/unsent-mail.ts";
import { workingLines } from "../../practice/working-lines.ts";
import { actionViews } from "../../reports/holdings/mechanics-view.ts";
import { say, TEMPLATES } from "../../reports/wording/templates.ts";
import { MAX_MAIL_BYTES, MAX_MAIL_MEGABYTES } from "../../speaker/policy.ts";
import { pagesApp } from "../site/pages-app.ts";
import { everyone, homeOf, type PracticePage, personAt, renderPractice, withVoteLinks } from "./practice-pages.ts";
import type { MailboxOwner, PracticeViews } from "./practice-views.ts";
import { sameOriginOnly } from "./same-origin.ts";

const HEADERS = {
  // Mail is styled inline. No page runs a script.
  "Content-Security-Policy":
    "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
};

const clockSchema = z.object({
  /** The game's time when the page was made. */
  now: z.coerce.number().catch(0),
  until: z.enum(UNTIL).catch("deadline"),
  address: z.string().catch(""),
});

/** Everyone's mailbox, a clock to turn, and the public pages under `/site/`. The front page offers `otherGame`. */
export function practiceApp(practice: PracticeGame, otherGame: PracticeViews["front"]["otherGame"] = null): Hono {
  const { store } = practice;
  if (!store.game.practice) throw new Error("A real game has no practice controls");
  const postRoom = new PostRoom(practice);
  // Mail is unread if it has come since the game was opened, until it is looked at.
  const openedAt = practice.now;
  const seen = new Set<string>();
  const isUnread = ({ id, date, fromSpeaker }: PracticeMail): boolean =>
    fromSpeaker && date > openedAt && !seen.has(id);

  /** Whose mailbox was last looked at, for mail that comes from the editor. */
  let lastPlayer: string | null = null;

  const addressIn = (context: Context): string =>
    postRoom.addresses.current((context.req.param("address") ?? "").toLowerCase());
  const personIn = (context: Context): MailboxOwner => personAt(practice, addressIn(context));
  const show = async (context: Context, page: PracticePage): Promise<Response> => {
    const address = addressIn(context);
    if (actorAt(store.game, address).player) lastPlayer = address;
    const visit = { address, path: context.req.path, stale: context.req.query("stale") !== undefined };
    const html = await renderPractice(practice, postRoom, page, visit);
    return context.html(html, page.template === "missing" ? 404 : 200, HEADERS);
  };
  const write = (context: Context, mail: UnsentMail): Promise<Response> => {
    const { game } = store;
    const { player } = actorAt(game, addressIn(context));
    const actions = player ? workingLines(game, player, practice.now) : [];
    const view = { ...mail, actions, person: personIn(context), form: randomUUID(), open: openNumbers(game) };
    return show(context, { template: "write", title: say("practice", "write"), view });
  };
  const mailIn = async (context: Context): Promise<PracticeMail | undefined> =>
    (await postRoom.mailOf(addressIn(context))).find(({ id }) => id === context.req.param("id"));

  const app = new Hono();
  const tooLarge = say("practice", "too-large", { megabytes: MAX_MAIL_MEGABYTES });
  app.use(sameOriginOnly, bodyLimit({ maxSize: MAX_MAIL_BYTES, onError: (context) => context.text(tooLarge, 413) }));
  app.use(oneAtATime(() => practice.settle()));
  app.notFound((context) => show(context, { template: "missing", title: say("page", "missing"), view: {} }));
  app.route("/site", pagesApp(store, "/"));
  app.get("/practice.css", (context) =>
    context.body(readFileSync(`${TEMPLATES}practice/practice.css`, "utf8"), 200, { "Content-Type": "text/css" }),
  );
  app.get("/", (context) => {
    const view = { people: everyone(practice), actions: actionViews(store.game), otherGame };
    return show(context, { template: "front", title: say("practice", "front"), view });
  });

  app.post("/clock", async (context) => {
    const { now, until, address } = clockSchema.parse(await context.req.parseBody());
    const [home, isCurrent] = [isAddress(address) ? homeOf(address) : "/", isStillToCome(practice, until, now)];
    if (isCurrent) await passTime(practice, postRoom, until, address);
    return context.redirect(isCurrent ? home : `${home}?stale`, 303);
  });
  app.get("/write", (context) => {
    const { game } = store;
    const [moderator] = context.req.query("text")?.startsWith("settle ") ? game.moderators : [];
    const writer = moderator ?? lastPlayer ?? currentPlayers(game).map(mainAddress)[0];
    return context.redirect(writer ? `${homeOf(writer)}write${new URL(context.req.url).search}` : "/", 303);
  });

  app.use("/as/:address/*", async (context, next) => (isAddress(addressIn(context)) ? next() : context.notFound()));
  app.get("/as/:address/", async (context) => {
    const mails = (await postRoom.mailOf(addressIn(context))).map((mail) => ({ ...mail, unread: isUnread(mail) }));
    const view = { mails, person: personIn(context), unanswered: context.req.query("unanswered") !== undefined };
    return show(context, { template: "mailbox", title: say("practice", "mailbox", view.person), view });
  });
  app.get("/as/:address/write", (context) => write(context, unsentMailSchema.parse(context.req.query())));
  app.post("/as/:address/write", async (context) => {
    const address = addressIn(context);
    const fields = await context.req.parseBody();
    const receipt = await postRoom.send(address, unsentMailSchema.parse(fields), String(fields.form ?? ""));
    await takeOthersTurns(practice, postRoom, address);
    return context.redirect(homeOf(address) + (receipt?.id ?? "?unanswered"), 303);
  });
  app.get("/as/:address/:id", async (context) => {
    const mail = await mailIn(context);
    if (!mail) return context.notFound();
    seen.add(mail.id);
    const asText = context.req.query("as") === "text";
    const html = mail.html && !asText ? withVoteLinks(mail.html, addressIn(context)) : null;
    const title = mail.subject || say("practice", "no-subject");
    return show(context, { template: "mail", title, view: { mail, html, person: personIn(context) } });
  });
  app.get("/as/:address/:id/reply", async (context) => {
    const mail = await mailIn(context);
    return mail ? write(context, replyTo(mail)) : context.notFound();
  });
  return app;
}

/** The Speaker does one thing at a time. Before each request it takes up whatever the command line has done. */
function oneAtATime(catchUp: () => Promise<void>): MiddlewareHandler {
  let last: Promise<unknown> = Promise.resolve();
  return (_, next) => {
    const turn = last.then(catchUp).then(next);
    last = turn.catch(() => {});
    return turn;
  };
}
