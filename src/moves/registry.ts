import type { Verb } from "./verb.ts";
import { adjustScoreVerb } from "./verbs/correcting/adjust-score.ts";
import { adjustHoldingVerb, setHoldingVerb } from "./verbs/correcting/correct-holding.ts";
import { enterProposalVerb } from "./verbs/correcting/enter-proposal.ts";
import { enterRulingVerb } from "./verbs/correcting/enter-ruling.ts";
import { enterVoteVerb } from "./verbs/correcting/enter-vote.ts";
import { recountVerb } from "./verbs/correcting/recount.ts";
import { voidProposalVerb } from "./verbs/correcting/void-proposal.ts";
import { voidVoteVerb } from "./verbs/correcting/void-vote.ts";
import { changeAnnounceToVerb, changeDebateVerb, changeSiteVerb } from "./verbs/membership/change-channel.ts";
import { confirmVerb } from "./verbs/membership/confirm.ts";
import { copiesVerb } from "./verbs/membership/copies.ts";
import { idleVerb } from "./verbs/membership/idle.ts";
import { joinVerb } from "./verbs/membership/join.ts";
import { leaveVerb } from "./verbs/membership/leave.ts";
import { addAddressVerb, changeAddressVerb } from "./verbs/membership/new-address.ts";
import { newKeysVerb } from "./verbs/membership/new-keys.ts";
import { remindersVerb } from "./verbs/membership/reminders.ts";
import { removeAddressVerb } from "./verbs/membership/remove-address.ts";
import { returnVerb } from "./verbs/membership/return.ts";
import { unsubscribeVerb } from "./verbs/membership/unsubscribe.ts";
import { watchVerb } from "./verbs/membership/watch.ts";
import { addNoteVerb } from "./verbs/moderating-play/add-note.ts";
import { advanceVerb } from "./verbs/moderating-play/advance.ts";
import { decideVerb } from "./verbs/moderating-play/decide.ts";
import { declareWinnerVerb } from "./verbs/moderating-play/declare-winner.ts";
import { editRulesVerb } from "./verbs/moderating-play/edit-rules.ts";
import { extendDeadlineVerb } from "./verbs/moderating-play/extend-deadline.ts";
import { fileRulingVerb } from "./verbs/moderating-play/file-ruling.ts";
import { fileTaskVerb } from "./verbs/moderating-play/file-task.ts";
import { pauseVerb } from "./verbs/moderating-play/pause.ts";
import { reassignVerb } from "./verbs/moderating-play/reassign.ts";
import { resumeVerb } from "./verbs/moderating-play/resume.ts";
import { retryVerb } from "./verbs/moderating-play/retry.ts";
import { settleVerb } from "./verbs/moderating-play/settle.ts";
import { addPlayerVerb } from "./verbs/moderating-players/add-player.ts";
import { approveVerb } from "./verbs/moderating-players/approve.ts";
import { declineVerb } from "./verbs/moderating-players/decline.ts";
import { handOverVerb } from "./verbs/moderating-players/hand-over.ts";
import { removePlayerVerb } from "./verbs/moderating-players/remove-player.ts";
import { renamePlayerVerb } from "./verbs/moderating-players/rename-player.ts";
import { setAddressVerb } from "./verbs/moderating-players/set-address.ts";
import { announceVerb } from "./verbs/playing/announce.ts";
import { answerVerb } from "./verbs/playing/answer.ts";
import { appealVerb } from "./verbs/playing/appeal.ts";
import { draftVerb } from "./verbs/playing/draft.ts";
import { pointOfOrderVerb } from "./verbs/playing/point-of-order.ts";
import { previewVerb } from "./verbs/playing/preview.ts";
import { retractVerb } from "./verbs/playing/retract.ts";
import { reviseVerb } from "./verbs/playing/revise.ts";
import { rollVerb } from "./verbs/playing/roll.ts";
import { rulingVerb } from "./verbs/playing/ruling.ts";
import { withdrawVerb } from "./verbs/playing/withdraw.ts";
import { QUERY_VERBS } from "./verbs/queries.ts";

/** Every command, in the order in which help lists them. docs/commands.md is checked against this. */
export const VERBS: readonly Verb[] = [
  ...QUERY_VERBS,
  previewVerb,
  reviseVerb,
  draftVerb,
  withdrawVerb,
  retractVerb,
  answerVerb,
  announceVerb,
  rollVerb,
  pointOfOrderVerb,
  rulingVerb,
  appealVerb,
  confirmVerb,
  joinVerb,
  leaveVerb,
  idleVerb,
  returnVerb,
  watchVerb,
  unsubscribeVerb,
  remindersVerb,
  copiesVerb,
  addAddressVerb,
  changeAddressVerb,
  removeAddressVerb,
  newKeysVerb,
  approveVerb,
  declineVerb,
  addPlayerVerb,
  removePlayerVerb,
  renamePlayerVerb,
  setAddressVerb,
  adjustScoreVerb,
  adjustHoldingVerb,
  setHoldingVerb,
  declareWinnerVerb,
  enterVoteVerb,
  voidVoteVerb,
  enterProposalVerb,
  voidProposalVerb,
  editRulesVerb,
  settleVerb,
  decideVerb,
  recountVerb,
  addNoteVerb,
  extendDeadlineVerb,
  pauseVerb,
  resumeVerb,
  advanceVerb,
  handOverVerb,
  changeAnnounceToVerb,
  changeDebateVerb,
  changeSiteVerb,
  reassignVerb,
  enterRulingVerb,
  fileRulingVerb,
  fileTaskVerb,
  retryVerb,
];
