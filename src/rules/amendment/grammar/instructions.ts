import { CARDINAL } from "../../../text/numbers.ts";
import { oneOf, phrase } from "../../../text/patterns.ts";
import type { Instruction } from "../instruction.ts";
import type { Scanner } from "../structure/scanner.ts";
import { LINKING_WORDS, RULE } from "../words.ts";
import { EDIT_OPENING, readEdits } from "./edits.ts";
import { ENACTMENT_OPENING, readEnactment } from "./enactment.ts";
import { type EditSentence, type Focus, NO_FOCUS } from "./focus.ts";
import { RE_ENACTMENT_OPENING, readReEnactment, readUndoing, UNDOING_OPENING } from "./going-back.ts";
import { RECIPE_OPENING, readRecipe } from "./recipes.ts";
import {
  OVERRULING_OPENING,
  readOverruling,
  readSection,
  readTask,
  SECTION_OPENING,
  TASK_OPENING,
} from "./short-instructions.ts";
import { readTableSentence, TABLE_OPENING } from "./table-sentences.ts";
import {
  AWARD_OPENING,
  GRANT_OPENING,
  readAwards,
  readGrantSentence,
  readSetting,
  SETTING_OPENING,
} from "./terms-and-awards.ts";

interface InstructionKind {
  /** How it starts, closely enough that undelimited text ends before it, and that text which holds it is a doubt. */
  opening: string;
  /** Its opening is so like ordinary prose that it counts only in a game with holdings. */
  needsHoldings?: true;
  read: (scanner: Scanner, focus: Focus) => EditSentence | null;
}

/** Every kind of instruction, in the order in which they are tried. Nothing else says what starts one. */
const KINDS: InstructionKind[] = [
  { opening: SECTION_OPENING, read: standalone(readSection) },
  { opening: OVERRULING_OPENING, read: standalone(readOverruling) },
  { opening: RECIPE_OPENING, read: standalone(readRecipe) },
  { opening: UNDOING_OPENING, read: standalone(readUndoing) },
  { opening: RE_ENACTMENT_OPENING, read: standalone(readReEnactment) },
  { opening: TASK_OPENING, read: standalone(readTask) },
  { opening: SETTING_OPENING, read: standalone(readSetting) },
  { opening: TABLE_OPENING, read: readTableSentence },
  { opening: AWARD_OPENING, read: standalone(readAwards) },
  { opening: GRANT_OPENING, read: standalone(readGrantSentence), needsHoldings: true },
  { opening: ENACTMENT_OPENING, read: standalone(readEnactment) },
  { opening: EDIT_OPENING, read: readEdits },
];

const anyOf = (kinds: InstructionKind[]): RegExp =>
  phrase(LINKING_WORDS + oneOf(...kinds.map(({ opening }) => opening)));
const ANY_OPENING = anyOf(KINDS);
const PLAIN_OPENING = anyOf(KINDS.filter(({ needsHoldings }) => !needsHoldings));

export function openingOfInstructions(hasHoldings: boolean): RegExp {
  return hasHoldings ? ANY_OPENING : PLAIN_OPENING;
}

export const I_PROPOSE =
  "(?:i|we)(?: hereby|(?:['’]d| would)(?: like to)?)? (?:propose|move|suggest|submit a proposal)";
const CHANGES = "the following(?: (?:rule )?(?:changes?|amendments?))?(?: to the rule(?:s|set))?";
const COUNTED_CHANGES = `${CARDINAL} (?:small |minor )?(?:changes|amendments|fixes|tweaks)`;
const NEW_RULES = String.raw`(?:enact|add|create) (?:the following|these|${CARDINAL})(?: new)? rules(?=:-?\s+${RULE})`;
const MAKE_CHANGES = `(?:make|apply) ${CHANGES}(?:,? in order)?|amend the rule(?:s|set) as follows`;
/** Words that only say that instructions follow. */
export const PREAMBLE = phrase(
  String.raw`(?:${I_PROPOSE}(?: ${CHANGES})?|${MAKE_CHANGES}|${COUNTED_CHANGES}|${NEW_RULES}|be it enacted)(?::-?|(?=\n\n))`,
);

const IF_ADOPTED = "(?:if|when) this (?:proposal )?(?:passes|is adopted),|upon adoption,";
const LEAD_IN = phrase(
  `${LINKING_WORDS}(?:${I_PROPOSE}(?: to|(?: that)?(?: we)?) |(?:${IF_ADOPTED}) |(?:i )?hereby )?(?=\\S)`,
);

/** The sentence of instructions that starts here, if every word of it is understood. */
export function readInstructions(scanner: Scanner, focus: Focus): EditSentence | null {
  return scanner.attempt(() => {
    scanner.take(LEAD_IN);
    for (const { read } of KINDS) {
      const found = scanner.attempt(() => read(scanner, focus));
      if (found) return found;
    }
    return null;
  });
}

/** For a kind that neither takes its rule from earlier sentences nor leaves one for later ones. */
function standalone(read: (scanner: Scanner) => Instruction | Instruction[] | null): InstructionKind["read"] {
  return (scanner) => {
    const found = read(scanner);
    return found && { instructions: [found].flat(), focus: NO_FOCUS };
  };
}
