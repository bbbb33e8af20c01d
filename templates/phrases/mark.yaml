# What is wrong with a [[name: value]] mark, or with a change to a holding by hand. Each follows a colon.
problem: >-
  {% if place %}in "{{ place }}", {% endif %}{{ why }}{% if instead %} The nearest that would work is:
  {{ instead }}{% endif %}
malformed: "a mark is written [[name: value]], with a colon and two closing brackets."
unknown-term: >-
  there is no term called "{{ name }}".{% unless instead %} Send "terms" for the list of them. Words that are only for
  players to read need no double square brackets.{% endunless %}
bad-choice: "its value must be {{ choices | list: 'or' }}."
bad-week-end: "it needs a weekday, a time and a time zone, such as Monday 09:00 Europe/London."
bad-duration: "it needs a length of time, such as 3 days or 36 hours."
duration-out-of-range: "a length of time must be between an hour and 90 days."
bad-share: 'it needs a share, such as "two thirds" or "more than half of the voters", or else a formula.'
bad-section: "it needs the number of a section, such as 1.4. In a formula, put each number in quotation marks."
bad-names: 'it needs players'' names with commas between them, or "as joined" or "alphabetical".'

# Limits.
too-long: "a formula may have at most {{ limit }} characters."
number-too-large: "a number that is held must lie between -{{ limit }} and {{ limit }}."
too-many: >-
  {% case what %}{% when "digits" %}a number{% when "steps" %}a mark{% when "slots" %}a phrase{% when "choices" %}a
  list{% when "columns" %}a table{% else %}a game{% endcase %} may have at most {{ limit }} {{ what }}.
too-many-characters: >-
  {% case what %}{% when "words" %}words that are held{% else %}a {{ what }}{% endcase %} may have at most {{ limit }}
  characters.

# Formulas.
unknown-name: >-
  "{{ name }}" is not a name that this formula can use.{% unless instead %} It can use {{ names | list }}.{% endunless %}
bad-symbol: >-
  {% if symbol == '"' or symbol == "“" or symbol == "”" %}a quotation mark is opened and never closed.{% elsif symbol == "'"
  or symbol == "‘" or symbol == "’" %}words go in double quotation marks, as in "Dover".{% else %}a formula cannot use
  the sign {{ symbol }}. It can use + - * / ( ) and == != < <= > >=.{% endif %}
dice-notation: "a formula throws one die as die({{ sides }}), and two as die({{ sides }}) + die({{ sides }})."
unexpected: >-
  {% if after == "" %}the formula{% else %}after "{{ after }}", the formula{% endif %}
  {% case wanted %}{% when "end" %}should end or go on with a sign such as + or ==, but has "{{ found }}"{% else %}needs
  {% case wanted %}{% when "value" %}a number or a name{% when "name" %}a holding's name{% when ")" %}a closing
  bracket{% else %}"{{ wanted }}", as in: if adopted then 3 else 0{% endcase %}{% if found %}, but has
  "{{ found }}"{% endif %}{% endcase %}.
wrong-kind: "{{ part }} is {{ is }}, where {{ wanted }} is needed."
mixed-kinds: "{{ left }} is {{ leftIs }} and {{ right }} is {{ rightIs }}, but both must be of one kind."
list: '{{ part }} is a list, which a formula cannot use. Compare with each, and put "or" between the comparisons.'
nested: >-
  {{ part }} stands inside another function that looks at every player, and those do not nest. Keep the inner
  figure in a holding of the game's, and use that.
no-dice: "{{ part }} is left to chance, which only awards and steps may be."
dice-for-each: "{{ part }} would be thrown once for every player, which only a step may do."
arguments: "{{ part }} does not have the right values in round brackets{% if example %}, as {{ example }} does{% endif %}."
no-proposal: "{{ part }} asks about a proposal, and this mark has none."
no-subject: >-
  each player has their own {{ name }}, and nothing here says whose is meant. Say whose, or use a mark that has a
  subject, such as "each week for each player".
not-a-players: "{{ name }} is the game's, and not any player's."
secret: "{{ name }} is secret. Only a timed effect, or an action of its owner's, can read it."
others-secret: >-
  {{ name }} is secret, so an action can read or take from only the sender's own. A timed effect, such as
  "each week", can read everyone's.
no-votes: "votes are known only to the formulas of a vote, such as adopted when."

# Holdings.
bad-declaration: >-
  a holding needs a name, an equals sign and a starting value{% unless instead %}, as in Shells = 10, Cargo = nothing or
  Warden = nobody{% endunless %}.
points-declared: >-
  every player has points already, which marks call score, so nothing else can have that name. To give everyone some, a
  proposal can say: Award every player 10 points.
office-start: >-
  {{ start }} is a player, and a holding that names a player starts as nobody. Write {{ name }} = nobody in the mark, and
  add this line to the proposal: Set {{ whose }} to {{ start }}.
office-or-words: >-
  {{ start }} could be a player or plain words. For a player, write {{ name }} = nobody in the mark, and then set
  {{ whose }} to {{ start }}. For words, write {{ name }} = "{{ start }}".
bad-start: >-
  a mark declares one holding, which starts as a whole number, as words in quotation marks, as true or false, as
  nothing (a bag of things) or as nobody (an office).
players-start: "words need quotation marks."
bad-name: '"{{ name }}" cannot be a name, which is one to three words with no hyphen or apostrophe, and does not start with "the".'
reserved-name: '"{{ name }}" already means something to the Speaker. Choose another name.'
name-in-use: 'the name "{{ name }}" is already in use for something else. Choose another.'
keyword-in-name: '"{{ name }}" cannot be a name, since "{{ keyword }}" is a word that steps and formulas use.'
unknown-holding: >-
  no rule declares a holding called "{{ name }}".{% unless instead %} {% if names.size > 1 %}The holdings are
  {{ names | list }}. {% endif %}A rule can declare one like this: [[each player has: Shells = 10]].{% endunless %}

# Tables, maps and things.
no-table: >-
  no table follows it in its rule. Put one below it, with a heading and a row for each {{ name }}, and with bars between
  the columns: | {{ name }} | Cost |.
bad-map: >-
  a map needs two columns, with a heading such as | Line | Stops |. The first header says what its rows are, so it must be
  a name of up to three words other than {{ name }}.
row-twice: 'its table has two rows for "{{ name }}". Keep one, or give them different names.'
missing-stop: 'the row "{{ name }}" lacks a stop. Write its stops in order, with a comma, <-> or -> between each two.'
unnamed-row: 'the row "{{ row }}" has nothing in its first column, which names the thing.'
long-thing: >-
  "{{ name }}…" is too long for a thing's name, which may have at most {{ limit }} characters. Put a short name in the first
  column, and commas between a line's stops.
extra-cells: 'the row "{{ name }}" has more cells than the heading, which has {{ columns }}. Add a header, or take a cell out.'
secret-of-thing: 'what a thing holds is public. Leave out "secretly".'
fact-and-holding: >-
  {{ name }} is both a column of the table of each {{ kind }}, which only an amendment can change, and a holding of each
  {{ kind }}. Give one of them another name.
column-gone: >-
  it reads the column {{ name }}, which the table of each {{ kind }} would no longer have. Keep that header, or change the
  mark too.
column-changed: >-
  it needs each cell of the column {{ name }} to be {{ is | replace: "a number", "a whole number" }}, but {% if cell
  %}that of {{ thing }} would be "{{ cell }}". Mend that cell{% else %}none would be. Keep one that is{% endif %}, or change the mark too.
unknown-kind: >-
  no rule declares a kind of thing called "{{ name }}".{% unless instead %} {% if names.size > 0 %}The kinds are
  {{ names | list }}. {% endif %}A rule can declare one like this: [[each Crop has: Owner = nobody]].{% endunless %}
unknown-fact: >-
  no {{ kind }} has anything called "{{ name }}".{% unless instead %}{% if names.size > 0 %} Each has
  {{ names | list }}.{% endif %}{% endunless %}
belongs-to-things: >-
  each {{ kind }} has its own {{ name }}, and nothing here says which {{ kind }} is meant.{% unless instead %} Name
  one, as in {{ kind }}'s {{ name }}. Several steps of one "for each" go in round brackets.{% endunless %}
which-thing: >-
  nothing here says which {{ kind }} is meant. The slot ({{ kind }}), "make a {{ kind }}" or "for each {{ kind }}" would,
  and one {{ kind }} can be named in quotation marks.
several-holdings: "several kinds of thing have a {{ name }}, with values of different kinds, and this could be any of them."
fixed-fact: "{{ name }} is a column of a table, which only an amendment can change."
not-a-thing: "{{ part }} is not a thing, and only a thing that a step has made can be removed."

# Steps and actions.
bad-step: >-
  the Speaker finds no step.{% if example %} That kind is written like this: {{ example }}.{% elsif instead %}{% else %} A step
  starts with {{ verbs | list: "or" }}.{% endif %}
nested-step: 'this step cannot stand inside an "if" or a "for each". Put "stop unless" before it instead.'
other-words: "the Speaker does not read that wording."
no-else: 'a step has no "else". Write a second "if" with the opposite condition, or choose a value, as in: add (if week > 3 then 2 else 1) to score.'
moved-or-added: >-
  it is not clear where they come from. To take them from the player's own, write: {{ moved }}. To make new ones, write:
  {{ added }}.
no-unit: 'a length of time needs its unit, as in "3 days". The units are minutes, hours, days and weeks.'
delay-before: 'a "before" mark cannot wait or ask, since its action is done at once. Put that step in the action itself.'
dice-before: >-
  a "before" mark cannot throw a die or draw a lot, since its action could still be refused and the throw undone. Put
  that step in an "after" mark.
condition-after-die: >-
  the "only if" in Rule {{ refuses }} would be tested after Rule {{ throws }} has thrown a die, and an action is never
  refused once a die is thrown. Put the "only if" in a "before" mark. Or write "stop unless", which ends only its own mark.
delay-out-of-range: >-
  a {{ delay }} may last {% if delay == "question" %}from an hour to{% else %}at most{% endif %} {{ days }} days.
not-a-proposal: '"void" needs the proposal that a (proposal) slot names, as in: veto (proposal); void proposal.'
no-such-action: 'no action''s phrase starts with "{{ words }}". Write the first words of the phrase as its own rule has them.'
too-many-hooks: >-
  a game may have at most {{ limit }} "before" and "after" marks, where one counts once for each action that it runs with.
two-steps: "two steps need a semicolon between them."
not-a-place: "a step must name the holding that it changes, as in Shells or player's Shells."
counted-twice: 'the holding''s name goes after "to" or "from", and not after the number.'
late-condition: >-
  "only if" must stand before every step that changes something or throws a die. Move it there. Or write "stop unless",
  which ends the action and keeps what it has done.
only-in-actions: 'only an action can have a limit, and only an action or a hook an "only if".'
cannot-add: "{{ name }} is {{ is }}, so it can be set, but not added to or taken from."
bad-phrase: "the phrase must start with a plain word, as in: give (amount) Shells to (player)."
bad-limit: "the limit is not one of these kinds: once a week, twice a turn, 3 times a day, once a game, once every 48 hours."
slots-touch: "two (words) slots need a word between them, or nobody could tell where the first ends."
bad-slot: "{{ slot }} is not a slot. A slot is (amount), (player), (words), a list such as (Hat or Map), or a kind of thing that a rule declares."
slot-twice: 'two slots are both called "{{ slot }}". Give the second a name of its own.'
taken-phrase: >-
  a line of this phrase could be {% if command %}the command "{{ command }}"{% else %}a vote{% endif %}. Start it with
  another word, or add one.

# By hand.
unknown-holder: 'no player is called "{{ name }}".'
needs-holder: >-
  each {% if each and each != "player" %}{{ each }} has its{% else %}player has their{% endif %} own {{ name }}, so it must say whose.
no-such-thing: 'no {{ kind }} is called "{{ name }}".'
two-things: 'things of two kinds are called "{{ name }}", so it must say which kind.'
fact-by-hand: "{{ name }} is a column of the table in Rule {{ rule }}, so it is changed by amending that rule."
has-no-holder: "{{ name }} is the game's, and not any player's."
bad-value: >-
  {{ name }} needs {{ is | replace: "a number", "a whole number" }}{% if is contains "bag" %}, as in "Hat" in {{ name }}{% elsif is contains "words" %} in
  quotation marks, of at most 80 characters{% endif %}.
holding-changed: "since voting opened, {{ name }} has been repealed or declared anew, or the thing that had it has gone."
score-not-set: "a proposal can award points and take them, but cannot set a score."

# Kinds of value.
kind-number: "a number"
kind-words: "words"
kind-yes-no: "a yes or no"
kind-bag: "a bag of things"
kind-player: "a player"
