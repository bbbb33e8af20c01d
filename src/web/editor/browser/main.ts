import type { EditorGame } from "../../../reports/pages/editor-game.ts";
import { say } from "../../../reports/wording/templates.ts";
import { recipeNamed } from "../../../rules/recipes/book.ts";
import type { Recipe } from "../../../rules/recipes/recipe.ts";
import { editsOfCards } from "../card-edits.ts";
import { composeEdits, usualTitle, usualType, whatIsLacking } from "../compose-mail.ts";
import { publicGame } from "../public-game.ts";
import { problem } from "../sentence.ts";
import { speakersNotes } from "../speakers-notes.ts";
import { blankWork, type CardValues, recipeCard, ruleCard, type Work } from "../work.ts";
import { type Card, makeCard } from "./cards.ts";
import { bind, element, field, part } from "./elements.ts";
import { copyBody, showMail, showNotes, toggleNotes } from "./mail-panel.ts";
import { originalOf, showOriginal } from "./original-panel.ts";
import { setUpRecipeList } from "./recipe-list.ts";
import { allWork, forgetWork, loadWork, onSavedElsewhere, saveWork, setWorkOfTab, workOfTab } from "./saved-work.ts";
import { TrialPanel } from "./trial-panel.ts";
import { followTyping } from "./typing.ts";

const form = part<HTMLFormElement>(document, "editor");
const game: EditorGame = JSON.parse(form.dataset.game ?? "");
const copyOfGame = publicGame(game);
const trial = new TrialPanel(game);
const cards = new Map<CardValues, Card>();
let work = newWork();

function newWork(): Work {
  return blankWork(Math.random().toString(36).slice(2));
}

/** Whether it is a draft or a settlement that a link began. That link stays in the address bar, and is its id. */
function beganByLink({ id }: Work): boolean {
  return id.includes("=");
}

function open(opened: Work): void {
  work = opened;
  if (!beganByLink(work)) setWorkOfTab(work.id);
  history.replaceState(null, "", beganByLink(work) ? `#${work.id}` : location.pathname);
  cards.clear();
  part(form, "cards").replaceChildren();
  for (const name of ["original", "heading-fields"]) bind(part(form, name), work);
  for (const values of work.cards) showCard(values);
  foldChoices();
  show();
}

/** Once there is a card, the ways to add another make room for what comes next. */
function foldChoices(): void {
  part<HTMLDetailsElement>(form, "more").open = work.cards.length === 0;
}

function showCard(values: CardValues): void {
  const remove = (): void => {
    work.cards.splice(work.cards.indexOf(values), 1);
    cards.delete(values);
    card.element.remove();
    foldChoices();
    changed();
    part(form, work.cards.length > 0 ? "adding" : "choose").focus({ preventScroll: true });
  };
  const card = makeCard(game, values, { remove, addRecipe });
  cards.set(values, card);
  part(form, "cards").append(card.element);
}

function addCard(values: CardValues): void {
  if (!cards.has(values)) {
    work.cards.push(values);
    showCard(values);
  }
  foldChoices();
  changed();
  const added = cards.get(values)?.element;
  // Only a blank card gets the caret. Any other is read first, and a phone's keyboard would cover it.
  const isBlank = values.kind !== "recipe" && values.text === "";
  (isBlank ? added?.querySelector<HTMLElement>("[name]") : added)?.focus({ preventScroll: true });
  added?.scrollIntoView({ block: "start" });
}

function addRecipe({ name }: Recipe): void {
  addCard(recipeCard(name));
}

function editRule(id: number): void {
  const rule = game.rules.find((one) => one.id === id);
  if (rule) addCard(work.cards.find((card) => card.kind === "rule" && card.original?.id === id) ?? ruleCard(rule));
}

/** Whatever a draft or a settlement leaves out is dropped, so it starts from the parts that can be applied. */
function usableCards(of: Work): CardValues[] {
  const text = originalOf(game, of)?.usable;
  return text ? [{ kind: "instructions", text }] : [];
}

function changed(): void {
  saveWork(work);
  show();
}

function show(): void {
  part(form, "writing").hidden = work.sent;
  part(form, "sent").hidden = !work.sent;
  const isEmpty = work.cards.length === 0;
  part(form, "clear").hidden = work.sent || isEmpty;
  for (const name of ["adding", "account", "trial", "heading-fields"]) part(form, name).hidden = isEmpty;
  part(form, "purpose").hidden = beganByLink(work);
  for (const one of form.querySelectorAll<HTMLElement>("[data-purpose]"))
    one.hidden = one.dataset.purpose !== work.purpose;
  const edits = editsOfCards(game, work.cards);
  field(form, "usual-title").placeholder = usualTitle(edits);
  field(form, "type").placeholder = usualType(edits);
  showOriginal(game, work);
  for (const [index, ofCard] of edits.entries()) [...cards.values()][index]?.refresh(ofCard);
  const mail = composeEdits(game, work, edits);
  const problems = edits.flatMap((ofCard) => (ofCard.problem ? problem(ofCard.problem) : []));
  const { notes, canApply } =
    mail && problems.length === 0
      ? speakersNotes(copyOfGame, mail.source, work.purpose !== "settle")
      : { notes: problems, canApply: false };
  showNotes(notes);
  trial.offer(mail && canApply ? mail.source : null);
  showMail(game.address, mail, isEmpty ? null : whatIsLacking(work, edits, mail));
  showOtherWork();
}

function showOtherWork(): void {
  const others = allWork().filter(({ id, sent }) => id !== work.id || (sent && !work.sent));
  const items = others.map((other) => {
    const onclick = (): void => open({ ...other, sent: false });
    const button = element(
      "button",
      { type: "button", className: "quiet", onclick },
      say("editor", "other-work", other),
    );
    return element("li", {}, button);
  });
  part(form, "other-work").replaceChildren(...items);
  part(form, "other-work").hidden = items.length === 0;
}

/** Work that has been sent is opened again only on request. */
function unsent(id: string | null): Work | null {
  const saved = id === null ? null : loadWork(id);
  return saved?.sent ? null : saved;
}

/**
 * Links say in the fragment what to begin with: `#rule=ID`, `#new`, `#recipe=Money`, `#settle=101` or `#draft=101`.
 * The last may add `&text=` and the words of a proposal that is not published.
 */
function followLink(): void {
  const link = new URLSearchParams(location.hash.slice(1));
  const purpose = (["settle", "draft"] as const).find((one) => link.has(one));
  if (purpose) {
    const number = link.get(purpose) ?? "";
    const fresh = { ...blankWork(`${purpose}=${number}`), purpose, number, original: link.get("text") ?? "" };
    open(unsent(fresh.id) ?? { ...fresh, cards: usableCards(fresh) });
    return;
  }
  open(unsent(workOfTab()) ?? (beganByLink(work) || work.sent ? newWork() : work));
  if (link.has("rule")) editRule(Number(link.get("rule")));
  if (link.has("new")) addCard(ruleCard(null));
  const { name } = recipeNamed(link.get("recipe") ?? "") ?? {};
  if (name) addCard(work.cards.find((card) => card.kind === "recipe" && card.recipe === name) ?? recipeCard(name));
}

function markSent(sent: boolean): void {
  work.sent = sent;
  changed();
}

const BUTTONS: Record<string, () => unknown> = {
  edit: () => editRule(Number(field(form, "choose").value)),
  add: () => addCard(ruleCard(null)),
  instruct: () => addCard({ kind: "instructions", text: "" }),
  "take-usable": () => usableCards(work).map(addCard),
  unfold: toggleNotes,
  send: () => markSent(true),
  copy() {
    markSent(true);
    copyBody();
  },
  unsend: () => markSent(false),
  next: () => open(newWork()),
  clear() {
    if (!confirm(say("editor", "clear"))) return;
    forgetWork(work.id);
    if (beganByLink(work)) followLink();
    else open(newWork());
  },
};

for (const [name, press] of Object.entries(BUTTONS)) part(form, name).addEventListener("click", press);
part(form, "body").addEventListener("copy", () => saveWork({ ...work, sent: true }));
for (const name of ["original", "cards", "heading-fields"]) followTyping(part(form, name), changed);
setUpRecipeList(part(form, "recipe-list"), addRecipe);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", () => location.hash === "#main" || followLink());
onSavedElsewhere((id) => (id === work.id ? open(loadWork(id) ?? newWork()) : showOtherWork()));
form.hidden = false;
followLink();
