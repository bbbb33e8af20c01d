import { type Call, type Formula, type Group, isGiven } from "./tree.ts";

/** In words that are read back as the same formula. */
export function printFormula(formula: Formula): string {
  const parts = "parts" in formula && formula.is !== "call" ? formula.parts.map(printFormula) : [];
  switch (formula.is) {
    case "number":
      return formula.digits;
    case "text":
      return printText(formula.text);
    case "given":
      return formula.name;
    case "local":
      return formula.local.name;
    case "held":
      return `${printOwner(formula.owner)}${formula.name}`;
    case "call":
      return `${formula.name}(${printInside(formula)})`;
    case "not":
      return `not ${parts[0]}`;
    case "negative":
      return `-${parts[0]}`;
    case "arithmetic":
      return parts.join(` ${formula.operator} `);
    case "copies":
      return parts.join(" x ");
    case "and":
    case "or":
      return parts.join(` ${formula.is} `);
    case "comparison":
      return parts.reduce((chain, part, at) => `${chain} ${formula.operators[at - 1]} ${part}`);
    case "if":
      return `if ${parts[0]} then ${parts[1]} else ${parts[2]}`;
    case "brackets":
      return `(${parts.join(", ")})`;
  }
}

export function printText(text: string): string {
  return /["“”]/.test(text) ? `«${text}»` : `"${text}"`;
}

export function printGroup({ name, where }: Group): string {
  return where ? `${name} where ${printFormula(where)}` : name;
}

function printOwner(owner: Formula | null): string {
  if (!owner || (owner.is === "local" && owner.local.from === "unnamed")) return "";
  return isGiven(owner, "you") ? "your " : isGiven(owner, "they") ? "their " : `${printFormula(owner)}'s `;
}

function printInside({ row, parts, group }: Call): string {
  const printed = parts.map(printFormula);
  const where = group?.where ? [printFormula(group.where)] : [];
  if (!group || row.group === "successor") return [...printed, ...where].join(", ");
  const isAllPlayers = !group.kind && !group.where;
  if (row.group !== "selection") return isAllPlayers ? `${printed[0]}` : `${printed[0]} of ${printGroup(group)}`;
  // `count(players where X)` is written `count(X)`.
  if (!group.kind && group.where && parts.length === 0) return printFormula(group.where);
  return [printGroup(group), ...printed].join(" by ");
}
