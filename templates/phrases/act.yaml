# Actions, announcements and rolls: what was done, or why it was not.

# Changes to holdings.
whose: "{% if yours %}Your{% elsif owner %}{{ owner }}'s{% else %}The{% endif %} {{ name }}"
went: "{{ place }} went from {{ before }} to {{ after }}."
now-is: "{{ place }} is now {{ after }}, and was {{ before }}."
bag-changed: >-
  {{ place }}{% if gained != "" %} gained {{ gained }}{% endif %}{% if gained != "" and lost != "" %} and{% endif %}{% if lost
  != "" %} lost {{ lost }}{% endif %}{% if had > 0 %}, {% if gained == "" %}leaving{% else %}making{% endif %} {% if after.size > 80
  %}{{ size }} things{% else %}{{ after }}{% endif %}{% endif %}.
began: "{{ place }} began as {{ after }}."
ended: "{{ place }} ended as {{ before }}."
made: "{{ name }} was made."
made-with: "{{ name }} was made: {{ held | list }}."
starts-with: "its {{ name }} is {{ value }}"
removed: "{{ name }} was removed."

# Dice.
threw: "A die of {{ sides }} sides showed {{ face }} ({{ label }})."
drew: >-
  {{ drawn }} was drawn by lot from {{ sides | count: 'player' }}{% if sides > 1 %}, as number {{ face }} in the order of
  joining{% endif %} ({{ label }}).
fell-on: "{{ fellOn }} was drawn by lot, as number {{ face }} of {{ sides }} ({{ label }})."
more-throws: "There were {{ count | count: 'more throw' }}."
more-effects: "Timed effects threw dice {{ count | count: 'more time' }}."
seal: "So that anyone can check the throws later, the SHA-256 hash of the seed for {{ round }}'s dice is {{ hash }}"
seed: "The seed for {{ round }}'s dice was {{ seed }}"

# The receipt for an action.
taken: '"{{ line }}", by Rule {{ rule }}.'
way: "The way was {{ stops }}."
by-rule: "By Rule {{ rule }}: {{ what }}"
unchanged: "No holding changed."
unseen: "It reached another player's {{ names | list }}, which is secret."
stopped: "It ended early, since it goes on only if {{ condition }}.{% for fact in facts %} {{ fact }}{% endfor %}"
cut-short: 'It ended at "{{ step }}": {{ why }}'
told: "A message has been sent to {{ names | list }}."
reminded: "The moderator has been told."
kept-secret: "Nobody else is told."
corrected: "All will be told, with your reason."
to-be-announced: "All will be told within a day."

# Refusals.
refused: "Nothing was done, by Rule {{ rule }}: {{ why }}"
used-up: >-
  you may do this {{ allowance }}, and have done so{% case per %}{% when "day" %} today{% when "round" %} this {{ unit
  }}{% endcase %}.
too-soon: "you may do this {{ allowance }}, and can do so again on {{ at | when: zone }}."
unmet: "it works only if {{ condition }}.{% for fact in facts %} {{ fact }}{% endfor %}"
passed-over: >-
  {% if by == rule %}that rule{% else %}Rule {{ by }} says that it{% endif %} applies only if {{ condition }}.{% for fact in
  facts %} {{ fact }}{% endfor %}
fact: "{{ place }} is {{ value }}."
bag-fact: "In {{ place }} there is {{ value | shorten: 200 }}."
that-number: "that number"
not-enough: "it takes {{ wanted }} from {{ place }}, and {{ who }} {% if has %}only {{ has }}{% else %}none{% endif %}."
you-have: "you have"
has: "{{ who }} has"
negative: "it would take less than nothing from {{ name }}."
no-room: >-
  {% if isBag %}{{ name }} would hold more than {{ limits.bag }} things{% else %}{{ name }} would go beyond {{ limits.number
  }}{% endif %}.
nobody: "{{ who }} is nobody."
no-such-thing: >-
  no {{ kinds | list: "or" }} is called "{{ name }}".{% if nearest.size > 0 %} The nearest {% if nearest.size > 1 %}are{% else
  %}is{% endif %} {{ nearest | list }}.{% endif %}
name-taken: 'the {{ kind }} "{{ name }}" exists already.'
listed-thing: 'the {{ kind }} "{{ name }}" is listed in a table, so only an amendment can remove it.'
delay-out-of-range: >-
  a {{ delay }} may last {% if delay == "question" %}from an hour to{% else %}at most{% endif %} {{ days }} days.
too-many-delays: >-
  {% if delay == "wait" %}one player may have at most {{ limits.waits }} waits running{% else %}one player may have at
  most {{ limits.questions.each }} open questions, and the game {{ limits.questions.all }}{% endif %}.
not-undecided: "Proposal {{ proposal }} is not one that has been made and is still undecided."
holding-gone: "a holding or a kind of thing that it needs is gone."
formula: "a formula failed, since {{ why }}."
secret-cause: "its cause is left out, since it concerns a secret holding."
ambiguous: >-
  This line can be read in two ways, so it did nothing. {% if first == second %}It fits Rule {{ rule }}'s "{{ first }}" in
  more than one way{% if rule != otherRule %}, as it does Rule {{ otherRule }}'s{% endif %}. Try putting names and words in
  quotation marks, or ask the moderator.{% else %}It fits Rule {{ rule }}'s "{{ first }}" and Rule {{ otherRule }}'s "{{ second }}".
  Ask the moderator, or propose to reword one.{% endif %}
near: >-
  This is close to an action of Rule {{ rule }}, but did nothing. {% if why %}{{ why }} {% endif %}Write it as
  "{{ form }}"{% if example != form %}, as in "{{ example }}"{% endif %}.
bad-amount: '"{{ written }}" is not a whole number from 1 to {{ limits.number }}.'
bad-proposal: '"{{ written }}" is not the number of a proposal.'
bad-player: >-
  No player is called "{{ written }}".{% if nearest.size > 0 %} Did you mean {{ nearest | list: "or" }}?{% endif %}
bad-choice: >-
  "{{ written }}" is not one of its choices.{% if nearest.size > 0 %} Did you mean {{ nearest | list: "or" }}?{% endif %}
bad-thing: >-
  No {{ kind }} is called "{{ written }}".{% if nearest.size > 0 %} Did you mean {{ nearest | list: "or" }}?{% endif %}
bad-words: >-
  Its words may have at most {{ limits.words }} characters, and need quotation marks if they could be a question or a
  condition.
only-proposed: "That action is in Proposal {{ proposal }}, which has not taken effect, so it did nothing."
gone: "No rule in force has this action any more."
by-hand: "Nothing was changed: {{ why }}"
no-change: "Nothing was changed, since that is how it stands already."
bad-dice: "A roll has from 1 to {{ dice }} dice, each of 2 to {{ sides }} sides."

# What all are told.
action: "{{ name }}: {{ line }}."
announcement: '{{ name }} announces: "{{ words }}"'
roll: >-
  {{ name }} rolls {{ dice }}{% if words %} for {{ words }}{% endif %}, and gets {{ total }}{% if faces.size > 1 or total !=
  faces.first %} ({{ sum }}){% endif %}. {% if faces.size > 1 %}The dice are {{ first }} to {{ last }}{% else %}The die is {{
  first }}{% endif %}.
effect: "Rule {{ rule }}{% if name %}, for {{ name }}{% endif %}:"
announced: 'Your announcement, "{{ words }}", is stamped {{ at | when: zone }}. All will be told within a day, and so will the moderator.'

# For the moderator.
task-announcement: >-
  On {{ at | when: zone }}, {{ name }} announced "{{ words }}", for you to carry out. To change a holding, send "adjust" or "set".
task-reminder: 'Rule {{ rule }} reminds you, after "{{ line }}" by {{ name }}: {{ text }}'
task-effect: >-
  Rule {{ rule }} reminds you, {{ when }}{% if
  names.size > 0 %} (for {{ names | list }}){% endif %}: {{ text }}
task-failure: >-
  A timed effect of Rule {{ rule }} failed {{ when }}{% if
  names.size > 0 %} for {{ names | list }}{% endif %}, and was undone. At "{{ step }}", {{ why }} If the rule
  calls for it, mend the holdings with "adjust" or "set".
task-untested-repeal: >-
  Rule {{ rule }} was not repealed {{ when }}, since its condition "{{ step }}" could not be worked out: {{ why }}
  If the rule should have ended, repeal it with "edit rules".
occasion: >-
  {% case when %}{% when "vote" %}after the vote on Proposal {{ proposal }}{% when "round" %}at the end of {{ round }}{%
  when "midnight" %}at midnight in {{ round }}{% when "joining" %}on a player's joining{% when "enactment" %}on its
  enactment{% when "wait" %}after its wait{% when "question" %}after its question{% else %}after an action{% endcase %}
task-more: "{{ count | count: 'earlier announcement or reminder is', 'earlier announcements and reminders are' }} left out of this list. All were in the daily mails."

# What one may still do.
usable-again: "again on {{ at | when: zone }}"
uses-left: >-
  {% if left == 0 %}no uses{% else %}{{ left | count: "use" }}{% endif %} left {% case per %}{% when "day" %}today{% when "game"
  %}in this game{% else %}this {{ unit }}{% endcase %}
