import { CONDITION_OR_TIME_WORD } from "../../text/conditions.ts";
import { EVERY_PLAYER, finderOfNames } from "../../text/names.ts";
import { nearest } from "../../text/typos.ts";
import { Cursor } from "../formula/cursor.ts";
import { isToken } from "../formula/tokens.ts";
import { unknownHolding } from "../formula/unknown-names.ts";
import { LIMITS } from "../limits.ts";
import type { Wording } from "../rule.ts";
import { declaredIn } from "./declarations.ts";
import { squash } from "./find-marks.ts";
import type { FindMade, Grant } from "./grants.ts";
import { plainWords, quotedWords, readAmount, readHeld } from "./held.ts";
import { type Declared, findHolding, type Holding, type ThingKind } from "./holding.ts";
import { type MarkProblem, malformed, orProblem, suggesting } from "./mark-problem.ts";
import { playerOwner, THE_GAME, thingOwner } from "./owner.ts";
import { type Held, wordKey } from "./values.ts";

const HAS_CONDITION = new RegExp(` ${CONDITION_OR_TIME_WORD} `, "i");
const GOES_ON = /[,;:()"“”]| (?:and|but|or|after|for) /i;

/** Null where the words are not of a grant's shape at all. */
type GrantRead = { grant: Grant } | { problem: MarkProblem } | null;

type Named = readonly { id: number; name: string }[];

const NAMES_THE_GAME = /^the game$/i;
const LONGEST_LINE = 1000;

/** Reads an instruction of a proposal. */
export function readGrant(
  line: string,
  rules: readonly Wording[],
  players: Named,
  findMade: FindMade = () => null,
): GrantRead {
  const [, verb = "", rest = ""] = /^(award|give|grant|take|set) (.+)$/i.exec(squash(line)) ?? [];
  if (!verb || line.length > LONGEST_LINE) return null;
  const declared = declaredIn(rules);
  const reader = new GrantReader(rest, declared, players, findMade);
  return tryReading(() => {
    if (!/^set$/i.test(verb)) return reader.transfer(/^take$/i.test(verb) ? "take" : "add");
    const grant = reader.setting("to");
    if (grant && declared.keptUnder(grant.holding)?.isScore) {
      malformed({ reason: "score-not-set", name: grant.name, instead: `Award ${players[0]?.name ?? "Bo"} 5 points` });
    }
    return grant;
  });
}

/** Reads what follows the moderator's `set`, or `adjust` where `by` is the joining word. */
export function readCorrection(
  text: string,
  joiner: "to" | "by",
  declared: Declared,
  players: Named,
  findMade: FindMade,
): GrantRead {
  return tryReading(() => new GrantReader(squash(text), declared, players, findMade).setting(joiner));
}

function tryReading(read: () => Grant | null): GrantRead {
  const { read: grant, problem } = orProblem(read);
  return problem ? { problem } : grant && { grant };
}

/** `5 Shells`, `a Shell`, `"Hat" in Cargo`. */
function readGoods(text: string): { written: string; name: string; areThings: boolean } | null {
  const { things, bag } = /^(?<things>["“].*["”]) in (?<bag>.+)$/i.exec(text)?.groups ?? {};
  const [, first = "", noun] = /^(\S+) (.+)$/.exec(text) ?? [];
  const count = readAmount(first) !== null || /^\d/.test(first) ? first : null;
  const [written, name] = things ? [things, bag] : [count, noun];
  return written && name ? { written, name, areThings: !!things } : null;
}

function unknownThing(kind: ThingKind, name: string): never {
  const names = [...kind.listed.values()].map((thing) => thing.name);
  const meant = nearest(name.replace(/^the /i, ""), names);
  return malformed({ reason: "no-such-thing", kind: kind.name, name, ...suggesting(meant) });
}

type Place = { holding: Holding; owner: Grant["owner"] };

/** Reads from left to right. A name may have a word such as "of" or "to" in it, so the longest one that is known is meant. */
class GrantReader {
  private readonly cursor: Cursor;
  private readonly declared: Declared;
  private readonly players: Named;
  private readonly findMade: FindMade;

  constructor(text: string, declared: Declared, players: Named, findMade: FindMade) {
    this.cursor = new Cursor(text);
    this.declared = declared;
    this.players = players;
    this.findMade = findMade;
  }

  /** `Warden to Carol`, `Home Port of Bo to "Calais"`, `Bo's Home Port to Calais`. */
  setting(joiner: "to" | "by"): Grant | null {
    const joiners = this.placesOf(joiner);
    if (joiners.length === 0) return null;
    const { holding, owner } = this.place(joiners);
    const { key, name, kind } = holding;
    if (joiner === "by" && kind !== "number") {
      malformed({ reason: "cannot-add", name, is: kind, instead: `set ${this.cursor.written(0)} to …` });
    }
    this.cursor.take(joiner);
    const verb = joiner === "to" ? "set" : "add";
    return { verb, holding: key, name, owner, value: this.value(holding, this.rest()) };
  }

  /** `Bo 5 Shells`, `5 Shells to Bo`, `2 Shells from Bo`, `5 to the Pot`. */
  transfer(verb: "add" | "take"): Grant | null {
    const { cursor } = this;
    const end = cursor.tokens.length;
    const [joiner] = this.placesOf(verb === "add" ? "to" : "from");
    const goodsAt = verb === "add" ? this.wordStarts().filter((at) => readGoods(cursor.written(at, end))) : [];
    const isOwnerFirst = goodsAt.some((at) => at > (joiner ?? 0) && this.isOwner(cursor.written(0, at)));
    if (joiner === undefined || isOwnerFirst) {
      const who = goodsAt.length > 0 && this.name(goodsAt, (name) => this.isOwner(name));
      return who ? this.goodsOf(verb, this.rest(), who) : null;
    }
    cursor.at = joiner + 1;
    const [what, who] = [cursor.written(0, joiner), this.rest()];
    const { read: place, problem } = orProblem(() => this.place([end]));
    const grant = (place && this.intoPlace(verb, what, place)) || this.goodsOf(verb, what, who);
    const isPlainAmount = readAmount(what) !== null;
    return grant ?? (isPlainAmount && problem && problem.reason !== "unknown-holding" ? malformed(problem) : null);
  }

  /** The tokens after this one that follow a space. */
  private wordStarts(): number[] {
    const { tokens, source, at: here } = this.cursor;
    return tokens.flatMap(({ start }, at) => (at > here && source[start - 1] === " " ? at : []));
  }

  /** Where any of these stands as a word of its own, with more after it. */
  private placesOf(...words: string[]): number[] {
    const { tokens, source } = this.cursor;
    return this.wordStarts().filter((at) => isToken(tokens[at], ...words) && source[tokens[at]?.end ?? 0] === " ");
  }

  /** Takes the words up to the last of `ends` at which they are known, or else up to the first. */
  private name(ends: readonly number[], isKnown: (name: string) => boolean): string {
    const { cursor } = this;
    const first = cursor.at;
    const ahead = ends.filter((at) => at > first).sort((a, b) => a - b);
    cursor.at = ahead.findLast((at) => isKnown(cursor.written(first, at))) ?? ahead[0] ?? cursor.tokens.length;
    return cursor.written(first);
  }

  private rest(): string {
    return this.cursor.written(this.cursor.at, this.cursor.tokens.length);
  }

  private goodsOf(verb: "add" | "take", what: string, who: string): Grant | null {
    const goods = readGoods(what);
    if (!goods) return null;
    const { holding, owner } = this.placeOf(goods.name, who);
    if (holding.kind === "bag" && !goods.areThings) malformed({ reason: "bad-value", name: holding.name, is: "bag" });
    return { verb, holding: holding.key, name: holding.name, owner, value: this.amount(holding, goods.written) };
  }

  private intoPlace(verb: "add" | "take", what: string, { holding, owner }: Place): Grant | null {
    if (holding.kind === "bag" && !/^["“]/.test(what)) return null;
    // "5 Shells to the Pot".
    const [, count = "", noun = ""] = /^(\S+) (.+)$/.exec(what) ?? [];
    const amount = holding.kind === "number" && this.isHolding(noun) ? count : what;
    return { verb, holding: holding.key, name: holding.name, owner, value: this.amount(holding, amount) };
  }

  private amount(holding: Holding, written: string): Held {
    const { name, kind } = holding;
    if (kind !== "number" && kind !== "bag") malformed({ reason: "cannot-add", name, is: kind });
    return this.value(holding, String((kind === "number" && readAmount(written)) || written));
  }

  private value(holding: Holding, written: string): Held {
    const { name, kind } = holding;
    const value = readHeld(holding, written, (player) => this.player(player));
    const isUnquoted =
      kind === "words" ? quotedWords(written) === null : kind === "bag" && !/^["“].*["”]$/.test(written);
    // Without quotation marks, nothing shows where the value ends and the rest of a sentence begins.
    const runsOn = HAS_CONDITION.test(written) || (kind === "words" && GOES_ON.test(written));
    if (value && !(isUnquoted && runsOn)) return value;
    if (kind === "player" && !value) return this.unknownPlayer(written);
    const quoted = isUnquoted && written.length <= LIMITS.words ? `"${written}"` : undefined;
    return malformed({ reason: "bad-value", name, is: kind, ...suggesting(quoted) });
  }

  /** `the Pot`, `Shells of Bo` or `Bo's Shells`, up to one of `ends`. */
  private place(ends: readonly number[]): Place {
    const { cursor } = this;
    const first = cursor.at;
    const [isHolding, isOwner] = [(name: string) => this.isHolding(name), (name: string) => this.isOwner(name)];
    const name = this.name([...ends, ...this.placesOf("of", "for")], isHolding);
    const [alone] = this.holdingsCalled(name);
    const possessives = cursor.tokens.flatMap(({ kind }, at) => (kind === "possessive" && at > first ? at : []));
    const isOwned = possessives.some((at) => at < Math.min(...ends) || isOwner(cursor.written(first, at)));
    if (!alone && isOwned) {
      cursor.at = first;
      const who = this.name(possessives, isOwner);
      cursor.at++;
      return this.placeOf(this.name(ends, isHolding), who);
    }
    if (cursor.take("of", "for")) return this.placeOf(name, this.name(ends, isOwner));
    if (!alone) return unknownHolding(name, this.declared);
    if (alone.owner === "game") return { holding: alone, owner: THE_GAME };
    const each = alone.thingKind ?? "player";
    return malformed({ reason: "needs-holder", name: alone.name, each, instead: `${alone.name} of every ${each}` });
  }

  private isHolding(name: string): boolean {
    return this.holdingsCalled(name).length > 0;
  }

  private isOwner(who: string): boolean {
    if (NAMES_THE_GAME.test(who) || EVERY_PLAYER.test(who) || this.player(who) !== null) return true;
    return this.declared.thingKinds.some((kind) => this.thing(kind, who));
  }

  /** Players, the game and several kinds of thing may each have a holding of one name. */
  private holdingsCalled(name: string): Holding[] {
    const lists = [this.declared.all, ...this.declared.thingKinds.map(({ holdings }) => [...holdings.values()])];
    return lists.flatMap((holdings) => findHolding(holdings, name) ?? []);
  }

  private placeOf(name: string, who: string): Place {
    const tried = this.holdingsCalled(name).map((holding) =>
      orProblem(() => ({ holding, owner: this.owner(holding, who) })),
    );
    const [place, other] = tried.flatMap(({ read }) => read ?? []);
    if (!place) {
      const problems = tried.flatMap(({ problem }) => problem ?? []);
      const problem = problems.find((each) => "instead" in each) ?? problems[0];
      return problem ? malformed(problem) : unknownHolding(name, this.declared);
    }
    const { holding, owner } = place;
    if (other && owner.is === "thing")
      malformed({ reason: "two-things", name: owner.name, instead: `${owner.kind} ${owner.name}` });
    if (holding.fact) malformed({ reason: "fact-by-hand", name: holding.name, rule: holding.rule });
    return place;
  }

  private owner({ name, owner, thingKind }: Holding, who: string): Grant["owner"] {
    if (owner === "game") return NAMES_THE_GAME.test(who) ? THE_GAME : malformed({ reason: "has-no-holder", name });
    const kind = thingKind && this.declared.thingKind(thingKind);
    if (kind) return this.thing(kind, who) ?? unknownThing(kind, who);
    if (EVERY_PLAYER.test(who)) return { is: "every player" };
    return playerOwner(this.player(who) ?? this.unknownPlayer(who));
  }

  /** `Mill`, `the Mill`, `Plot Mill` or `every Plot`. */
  private thing(kind: ThingKind, who: string): Grant["owner"] | null {
    const [, all] = /^(?:every|each|all) (.+)$/i.exec(who) ?? [];
    if (all && this.declared.thingKind(all) === kind) return { is: "every thing", kind: kind.name };
    const bare = who.replace(/^the /i, "");
    const afterKind = wordKey(bare).startsWith(`${wordKey(kind.name)} `) ? [bare.slice(kind.name.length)] : [];
    for (const written of [who, bare, ...afterKind].map(plainWords)) {
      const name = kind.listed.get(wordKey(written))?.name ?? this.findMade(kind, written);
      if (name !== null) return thingOwner(kind, name);
    }
    return null;
  }

  private player(written: string): number | null {
    return finderOfNames(this.players)(plainWords(written))?.id ?? null;
  }

  private unknownPlayer(name: string): never {
    const names = this.players.map((player) => player.name);
    return malformed({ reason: "unknown-holder", name, ...suggesting(nearest(name, names)) });
  }
}
