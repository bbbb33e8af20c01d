import { actorAt, isAddress, isMember } from "../../game/people.ts";
import type { Message } from "../../mail/message.ts";
import type { Store } from "../../store/store.ts";
import { isSpeakers } from "../keys.ts";
import type { Policy } from "../policy.ts";
import { isNamedList, mayBeList } from "./lists.ts";

type Ignored = "automatic" | "no-sender";

/** Why a mail is neither acted on nor answered, if its headers alone show that. */
export function whyIgnored(store: Store, policy: Policy, { automatic, from, list }: Message): Ignored | null {
  const { game } = store;
  const [sender] = from;
  if (automatic || isSpeakers(sender ?? list?.sentAs ?? "", game.address)) return "automatic";
  if (!sender || from.length > 1 || !isAddress(sender)) return "no-sender";
  const isList = isMember(actorAt(game, sender)) ? isNamedList(game, policy, sender) : mayBeList(store, policy, sender);
  return isList ? "no-sender" : null;
}
