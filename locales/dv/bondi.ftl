### Model-translated from locales/en. It has not been checked by a native speaker.
###
### Glossary
### card ކާޑު · deck ޕެކު · suit ވައްތަރު · high ބޮޑު · low ކުޑަ · trump ހުކުން
### spades ސްޕޭޑް · hearts ހާޓް · diamonds ޑައިމަންޑް · clubs ކްލަބް · ace އޭސް · king ރަސްގެ · queen ރާނީ
### trick އަތް · clean ސާފު · hand ކާޑުތައް ("the cards", since އަތް is the trick) · waste އުކާލި ކާޑުތައް
### deal ބަހަން · play a card އަޅަން · lead ފަށަން · follow އެ ވައްތަރުން އަޅަން · cut ކަނޑަން
### pick up ނަގަން · take a hand އަތުލަން · draw ދަމަން · out ސަލާމަތް ("safe") · loss ބަލި
### turn ފުރުސަތު · round ރައުންޑު · match މެޗު · duel ދެމީހުންގެ ވާދަ · handicap ހެންޑިކެޕް
### table މޭޒު · seat ސީޓު · host ހޯސްޓް · hint ހިންޓް · rating ރޭޓިން · par އެވްރެޖު ("average")

list-separator = {"، "}
suit = { $suit ->
    [S] ♠ ސްޕޭޑް
    [H] ♥ ހާޓް
    [D] ♦ ޑައިމަންޑް
   *[C] ♣ ކްލަބް
}
seat-name = ސީޓު { $seat }
seat-held-once = { $name } (ރައުންޑު { $round })
seat-held = { $name } (ރައުންޑު { $first }–{ $last })
seat-given-up = { $name } (ކުރިން ނުކުތީ)
erased-name = ކުރީގެ ކުޅުންތެރިޔާ
unnamed-player = ނަން ނެތް ކުޅުންތެރިއެއް
name-you = ތިބާ
name-me = އަހަރެން
computer-name = { $number ->
    [1] އަނބު
    [2] ފޭރު
    [3] ޖަންބު
    [4] ފަޅޯ
    [5] ދަނބު
    [6] އަތަ
    [7] ކުންނާރު
    [8] ހެލެނބެލި
    [9] ލުނބޯ
    [10] ކަރާ
    [11] އަންނާރު
    [12] ކަދުރު
   *[13] ކުރުނބާ
}

play = { $name } { $card }
play-drawn = { $name } ދެމީ { $card }
trick-clean = ސާފު، ދެން ފަށާނީ { $leader }
trick-clean-you = ސާފު، ދެން ފަށާނީ ތިބާ
trick-clean-last = ސާފު
cut-word = { $preset ->
   *[bondi] ބޮނޑި!
    [getaway] ތުއްލާ!
    [donkey] ކަނޑާލައިފި!
}
trick-cut = 💥 { $word } { $name } { $count } ކާޑު ނަގައިފި
trick-cut-you = 💥 { $word } ތިބާ { $count } ކާޑު ނަގައިފި
trick-cut-run = { $cut }، ވިދިވިދިގެން { $times } ފަހަރު
trick-trump = 🎺 މިހާރު ހުކުމަކީ { $suit }
trick-out-you = ✅ ތިބާ ސަލާމަތްވެއްޖެ
take-by-you = 🤝 { $from } ގެ ކާޑުތައް ({ $count } ކާޑު) ތިބާ އަތުލައިފި · ✅ { $from } ސަލާމަތްވެއްޖެ
take-from-you = 🤝 ތިބާގެ ކާޑުތައް { $taker } އަތުލައިފި · ✅ ތިބާ ސަލާމަތްވެއްޖެ
trick-out = ✅ { $names } ސަލާމަތްވެއްޖެ
take = 🤝 { $from } ގެ ކާޑުތައް ({ $count } ކާޑު) { $taker } އަތުލައިފި · ✅ { $from } ސަލާމަތްވެއްޖެ

timed-out = ⏱️ { $name } ގެ ވަގުތު ހަމަވީމާ، އޭނާގެ ފަރާތުން { $card } އަޅައިފި.
timed-out-you = ⏱️ ތިބާގެ ވަގުތު ހަމަވީމާ، ތިބާގެ ފަރާތުން { $card } އަޅައިފި.
helped = 🌱 { $name } ކުޅޭނީ ހިންޓާއެކު، ވަގުތުގެ ލިމިޓަކާ ނުލައި. ރޭޓިންގ އިތުރެއް ނުވާނެ.
helped-you = 🌱 ތިބާ ކުޅޭނީ ހިންޓާއެކު، ވަގުތުގެ ލިމިޓަކާ ނުލައި. ރޭޓިންގ އިތުރެއް ނުވާނެ.
undone = އެޅި ކާޑު އަނބުރާ ނަގައިފި. މި ރައުންޑުން ރޭޓިންގ އިތުރެއް ނުވާނެ.
presence-back-you = 👋 އެނބުރި އައިމާ މަރުޙަބާ.
presence-away-you = 💤 ތިބާ މިވަގުތު ނެތް ކަމަށް ބަލައިފި.
presence-back = 👋 { $name } އެނބުރި އައިސްފި.
presence-idle = 💤 { $name } މިވަގުތު ނެތް.
presence-covered = 💤 { $name } މިވަގުތު ނެތް. އޭނާ ބަޓަނަކަށް ފިތާލަންދެން ކުޅޭނީ ކޮމްޕިއުޓަރެއް.
presence-left = 🚪 { $name } ނުކުމެއްޖެ. އެ ސީޓުގައި ދެން ކުޅޭނީ ކޮމްޕިއުޓަރެއް.
kicked = 🚪 { $name } މޭޒުން ނެރެލައިފި. އެ ސީޓުގައި ދެން ކުޅޭނީ ކޮމްޕިއުޓަރެއް.
removal-decided = ✋ މި ރައުންޑު ނިމުމުން { $name } ނެރެލާނެ. އެހާ ހިނދަށް ކޮންމެ ފަހަރަކު ލިބޭނީ އެންމެ ގިނަވެގެން އެއް މިނިޓު.
joined = 👋 { $name } ބައިވެރިވެއްޖެ. ކޮމްޕިއުޓަރެއްގެ ސީޓާއި ސްކޯ އޭނާއަށް ލިބިއްޖެ.
played-out = ⏩ ކޮމްޕިއުޓަރުތަކުން ރައުންޑު ނިންމާލައިފި: އިތުރު { $tricks } އަތް، އޭގެ ތެރެއިން { $cuts } އަތް ނަގަން ޖެހުނު.

round = ރައުންޑު { $number }
round-of = { $rounds } ރައުންޑުން { $number } ވަނަ ރައުންޑު
dealt = 🃏 { $round }: ކާޑު ބަހައިފި. ފަށާނީ { $leader }.
dealt-you = 🃏 { $round }: ކާޑު ބަހައިފި. ފަށާނީ ތިބާ.
handicap = ހެންޑިކެޕް: ފަށާއިރު { $name } އަތުގައި { $cards } އެބަހުރި.
handicap-next = ދެން ބަހާއިރުގެ ހެންޑިކެޕް: { $name } އަށް { $cards } ލިބޭނެ.
handicap-you = ހެންޑިކެޕް: ފަށާއިރު ތިބާ އަތުގައި { $cards } އެބަހުރި.
handicap-next-you = ދެން ބަހާއިރުގެ ހެންޑިކެޕް: ތިބާއަށް { $cards } ލިބޭނެ.
round-over = 🏁 { $round } ނިމިއްޖެ.
loser = { $preset ->
   *[bondi] ބޮނޑިއަކީ { $name }!
    [getaway] އެންމެ ފަހުން ތާށިވީ { $name }!
    [donkey] { $name } އަކީ { $count } ފައިގެ ހިމާރެއް!
}
loser-custom = { $name } އަކީ { $word }!
loser-you = { $preset ->
   *[bondi] ބޮނޑިއަކީ ތިބާ!
    [getaway] އެންމެ ފަހުން ތާށިވީ ތިބާ!
    [donkey] ތިބާއަކީ { $count } ފައިގެ ހިމާރެއް!
}
loser-custom-you = ތިބާއަކީ { $word }!
loser-title = { $preset ->
   *[bondi] ބޮނޑި
    [getaway] އެންމެ ފަހުން ތާށިވީ
    [donkey] ހިމާރު
}
winner-you = 🏆 ތިބާ މެޗުން މޮޅުވެއްޖެ!
lost-last-trick = އެންމެންގެ ކާޑު އެކީގައި ހުސްވީމާ، ބަލިވީ ފަހު އަތަށް އެންމެ ގަދަ ކާޑު އެޅި މީހާ.
lost-drawn-card = އޭނާ ދެމި ކާޑު ކަނޑާލީމާ، ދެމީހުންގެ ވާދަ އެހިސާބުން ނިމުނީ.
lost-stalemate = ގޭމް ތާށިވެއްޖެ: ވިދިވިދިގެން 100 އަތް ނެގުމުން، ބަލިވަނީ އެންމެ ގިނަ ކާޑު އޮތް މީހާ.
finishing-order = ނިންމި ތަރުތީބު: { $names }
scores-losses = ބަލި: { $totals }
scores-points = ޕޮއިންޓު ({ $target } އާ ހަމައަށް): { $totals }
total-losses = { $count } ބަލި
total-points = { $count } ޕޮއިންޓު
winners = 🏆 { $names } { $count ->
    [one] މެޗުން މޮޅުވެއްޖެ!
   *[other] އެކީގައި މޮޅުވެއްޖެ!
}
tie-places = { $winner } އާއި { $name } { $total } ން އެއްވަރު. ވަނަތަކުގެ ޖުމްލައަކީ { $lower } އާއި { $higher }، މޮޅުވަނީ ކުޑަ ޖުމްލަ.
tie-last-round = { $winner } އާއި { $name } { $total } އަދި ވަނަތަކުން އެއްވަރުވީމާ ނިންމީ ފަހު ރައުންޑުން.
standing = #{ $place } { $name } · { $total }

replay-title = ރެކޯޑު { $number }: { $title }، { $seats } ސީޓު
replay-hand = { $name }: { $cards }
replay-open-trick = ނުނިމޭ އަތް: { $plays }
replay-to-move = އަދި ނުނިމޭ. ދެން ކުޅޭނީ { $name }. ކުޅެވޭނެ ގޮތްތައް: { $moves }

counts = ކާޑު: { $counts }
voids = ހުސްވެފައި: { $voids }
would-pick-up = ކަނޑާލިއްޔާ ނަގާނީ: { $name } ({ $card })
would-pick-up-you = ކަނޑާލިއްޔާ ނަގާނީ: ތިބާ ({ $card })
nobody-picks-up = މި ފުރަތަމަ އަތް އެކަކުވެސް ނަގާކަށް ނުޖެހޭ.
no-trump-yet = އެހެން ވައްތަރެއްގެ ފުރަތަމަ ކާޑުން ހުކުން ކަނޑައެޅޭނެ.
still-to-play = އަދި ނާޅާ: { $names }
your-turn = ތިބާގެ ފުރުސަތު.
task-lead = ބޭނުން ކާޑަކުން ފަށާ
task-lead-ace = ސްޕޭޑް އޭސް އިން ފަށާ
task-follow = { $suit } އަޅާ
task-void = { $suit } ނެތީމާ ބޭނުން ކާޑެއް އަޅާ
task-set-trump = { $suit } ނެތީމާ ތިބާ އަޅާ ކާޑުން ހުކުން ކަނޑައެޅޭނެ
task-trump = { $suit } ނެތީމާ ހުކުން { $trump } އަޅަން ޖެހޭނެ

hint = 💡 { $card } އަޅާ: { $why }
reason-only-card = އެޅޭނީ ހަމައެކަނި މި ކާޑު.
reason-forced-win = { $better } އަށްފަހު ރަނގަޅަށް ކުޅެފިއްޔާ، އަނެކާ ކޮންމެ ގޮތެއް ހެދިޔަސް ތިބާ ސަލާމަތްވާނެ.
reason-best-in-search = މިތާ ސާދާ ގަވާއިދެއް ނެތް، އެކަމަކު މިފަދަ ހާލަތުގައި ގިނަ ފަހަރު އެންމެ ރަނގަޅީ މި ކާޑު.
reason-always = { $effect }. { $other } އިން އެހެނެއް ނުވޭ.
reason-often = { $effect }. އެހެން ވަނީ 10 ފަހަރުން { $often } ފަހަރު، { $other } އިން { $seldom } ފަހަރު.
effect-nobody-follows = އެހެން އެއްވެސް މީހެއްގެ އަތުގައި { $suit } ނެތުމުން، { $worse } އަނބުރާ އަންނާނީ ތިބާއަށް
effect-known-void = { $name } އަތުގައި { $suit } ނެތުމުން، { $worse } އަނބުރާ އަންނާނީ ތިބާއަށް
effect-comes-back = { $worse } ކެނޑި، އަތް ނަގަން ޖެހޭނީ ތިބާ
effect-lets-out = { $worse } އެޅުމުން { $name } ސަލާމަތްވާނެ
effect-lets-cut = { $worse } އެޅުމުން { $name } އަށް ކަނޑާލައި ކާޑެއް ދޫކޮށްލެވޭނެ
effect-lead-is-cut = { $worse } އިން އަތް ލިބި، ދެން ފަށަން ޖެހޭނީ ތިބާ، އަދި އެ އަތް ނަގަން ޖެހޭނީވެސް ތިބާ
effect-gives-lead = { $worse } އެޅުމުން ދެން ފަށާނީ { $name }، އަދި އެ އަތް ނަގަން ޖެހޭނީ ތިބާ
effect-kept-card-picks-up = { $worse } އެޅުމުން { $better } ތިބާ އަތުގައި ބާކީވެ، ފަހުން އޭގެ ސަބަބުން އަތެއް ނަގަން ޖެހޭނެ
effect-cannot-duck = { $worse } ނެތުމުން ފަހުން އެ ވައްތަރުގެ ބޮޑު ކާޑެއް އަޅަން ޖެހި، އަތް ނަގަން ޖެހޭނެ
effect-arms-player = { $worse } ލިބޭނީ { $name } އަށް، އަދި ފަހުން އެ އަޅާ އަތް ނަގަން ޖެހޭނީ ތިބާ
effect-draws-last-card = { $worse } އަށްފަހު { $name } އަތުން އެ ވައްތަރު ހުސްވެ، އަނެއް ފަހަރު ތިބާ ކަނޑާލާނެ
effect-cut-later = { $worse } އަށްފަހު { $suit } ގައި { $name } ތިބާ ކަނޑާލާނެ
effect-picks-up-soon = { $worse } އަށްފަހު ދެން އަންނަ ތިން އަތުން އަތެއް ތިބާ ނަގަން ޖެހޭނެ
effect-must-lead = { $worse } އިން އަތް ލިބި، ދެން ފަށަން ޖެހޭނީ ތިބާ
effect-makes-pick-up = { $better } އަށްފަހު މި އަތް ނަގަން ޖެހޭނީ { $name }
effect-passes-lead = { $better } އަށްފަހު ފަށަން ޖެހޭނީ { $name }، އަދި އެ އަތް ނަގަން ޖެހޭނީވެސް އޭނާ
effect-makes-void = { $better } އެޅުމުން އެ ވައްތަރު އަވަހަށް ހުސްވެ، ފަހުން ތިބާއަށް އެ ކަނޑާލެވޭނެ
effect-kept-card-ducks = { $better } އެޅުމުން { $worse } ބާކީވެ، ފަހުން އޭގެން އެހެން މީހެއްގެ ކާޑަށްވުރެ ދަށުގައި ހުރެވޭނެ
effect-cuts-soon = { $better } އަށްފަހު ދެން އަންނަ ތިން އަތުން އަތެއް ތިބާއަށް ކަނޑާލެވޭނެ
effect-keeps-lead = { $better } އަށްފަހު އަތް ލިބޭނީ ތިބާއަށް، އަދި ދެން ފަށާ ކާޑު ހޮވާނީ ތިބާ

review-leading = { $trick } ވަނަ އަތް، ފެށިއިރު
review-following = { $trick } ވަނަ އަތް، { $cards } އަށްފަހު
review-take = ކާޑުތައް އަތުލުން
review-mistake = { $moment }: ތިބާ ހިޔާރުކުރީ { $played }، ބަލިވުމުގެ ޗާންސު { $risk }%. { $better } ހިޔާރުކުރި ނަމަ { $lower }%.
review-why = ސަބަބު: { $why }

terminal-you = ކުޅުންތެރިޔާ
terminal-help = ތިބާއަކީ ކުޅުންތެރިޔާ. ކާޑެއް ލިޔޭ، މިސާލަކަށް 10h ނުވަތަ qs؛ ނޫނީ hint، rules ނުވަތަ quit ލިޔޭ. އެޅޭނީ އެންމެ ކާޑެއް ނަމަ، Enter އަށް ފިތާލުމުން ފުދޭނެ.
terminal-hand = ތިބާގެ ކާޑުތައް: { $cards }
terminal-playable = އެޅޭނެ ކާޑު: { $cards }
terminal-take = { $name } ގެ ކާޑުތައް އަތުލަން take ލިޔޭ.
terminal-pass = ފަށާ މީހާއަށް ފުރުސަތު ދޭން Enter އަށް ފިތާލާ.
terminal-bye = މެޗު ނުނިންމާ ދޫކޮށްލައިފި.
terminal-review = މޮޅުވީ ނުވަތަ ބަލިވީ ކޮންތާކުންކަން ބަލަން review ލިޔޭ.
terminal-no-review = އަދި އެއްވެސް ރައުންޑެއް ނުނިމޭ.

## The rules and their menus

cut-name = { $preset ->
   *[bondi] ބޮނޑި
    [getaway] ތުއްލާ
    [donkey] ކެނޑުން
}
loser-name = { $preset ->
   *[bondi] ބޮނޑި
    [getaway] އެންމެ ފަހުން ތާށިވި މީހާ
    [donkey] ހިމާރު، ބާކީވި ކޮންމެ ކާޑަކަށް ފަޔެއް
}
rules-title = { $title } ކުޅޭނެ ގޮތް
rules-aim = ކާޑުތައް ހުސްކުރޭ. ރައުންޑުން ބަލިވާނީ އެންމެ ފަހަށް ކާޑު ބާކީވާ މީހާ. އެ މީހާއަކީ { $loser }.
rules-follow = ފަށާ މީހާ ކާޑެއް އަޅާނެ. އެ ވައްތަރު އޮތް އެންމެން އަޅަން ޖެހޭނީ އެ ވައްތަރުން. އެންމެ ބޮޑީ އޭސް.
rules-clean = އެންމެން އެ ވައްތަރުން އަޅައިފިއްޔާ އެ އަތް އުކާލާނީ. ދެން ފަށާނީ އެންމެ ބޮޑު ކާޑު އެޅި މީހާ.
rules-cut = އެ ވައްތަރު ނެތިއްޔާ ބޭނުން ކާޑެއް އަޅާ: އެއީ { $cut }. އެހިސާބުން އަތް ނިމި، ފެށި ވައްތަރުގެ އެންމެ ބޮޑު ކާޑު އެޅި މީހާ { $penalty } އަނެއް އަތް ފަށާނެ.
rules-cut-penalty = ހުރިހާ ކާޑެއް ނަގާފައި
rules-trump-or-cut = އެ ވައްތަރު ނެތިއްޔާ ހުކުން އަޅަން ޖެހޭނެ. ހުކުންވެސް ނެތިއްޔާ ބޭނުން ކާޑެއް އަޅާ: އެއީ { $cut }. އެހިސާބުން އަތް ނިމި، އެންމެ ގަދަ ކާޑު އެޅި މީހާ { $penalty } އަނެއް އަތް ފަށާނެ.
rules-out = އަތެއް ނިމޭއިރު ކާޑެއް ނެތިއްޔާ ތިބާ ސަލާމަތްވީ.
rules-this-table = މި މޭޒުގައި
rule-opening-any = ފުރަތަމަ ފަށާނީ ސްޕޭޑް އޭސް ލިބުނު މީހާ، ބޭނުން ކާޑަކުން.
rule-opening-ace = ސްޕޭޑް އޭސް ލިބުނު މީހާ ފުރަތަމަ ފަށަން ޖެހޭނީ އެ ކާޑުން.
rule-opening-marked = އެއް ސްޕޭޑް އޭސްގައި ފާހަގައެއް އޮންނާނެ. އެ ލިބުނު މީހާ ފުރަތަމަ ފަށަން ޖެހޭނީ އެ ކާޑުން.
rule-direction-clockwise = ކުޅެނީ ގަޑީގެ ކަށި އެނބުރޭ ކޮޅަށް.
rule-direction-anticlockwise = ކުޅެނީ ގަޑީގެ ކަށި އެނބުރޭ ކޮޅާ އިދިކޮޅަށް.
rule-two-decks = ކުޅެނީ ދެ ޕެކުން. އެއްގޮތް ދެ ކާޑުން ބޮޑީ ފުރަތަމަ އެޅި ކާޑު.
rule-safe-first-trick = ފުރަތަމަ އަތް ރައްކާތެރި: އެންމެން އަޅާނެ، އެކަކުވެސް ނަގާކަށް ނުޖެހޭ.
rule-trump = ރައުންޑުގައި ފުރަތަމަ ކަނޑަން އެޅި ކާޑުގެ ވައްތަރަކީ ދެން އަންނަ އަތުން ފެށިގެން ހުކުން. ފެށި ވައްތަރު ނެތިގެން ހުކުމެއް އެޅިޔަސް އަތެއް ނުނިމޭނެ، އަދި އެންމެ ގަދަ ކާޑަކީ އެންމެ ބޮޑު ހުކުން.
rule-trump-forced = ރައުންޑުގައި އެހެން ވައްތަރަކުން އަޅާ ފުރަތަމަ ކާޑުގެ ވައްތަރު އެވަގުތުން ހުކުމަށް ވާނެ. ހުކުމަކުން އަތެއް ނުނިމޭނެ: އެންމެ ގަދަ ކާޑަކީ އެންމެ ބޮޑު ހުކުން، އަދި ފެށި ވައްތަރާއި ހުކުން އެކަނި ހިމެނޭ އަތް އުކާލާނެ.
rule-take-leader = މަދުވެގެން ތިން މީހުން ބާކީ ތިބި ނަމަ، ދެ އަތުގެ ދޭތެރޭގައި، ފަށާ މީހާއަށް ޖެހިގެން ކުޅޭ މީހާގެ ހުރިހާ ކާޑެއް އަތުލެވޭނެ. ކާޑު ދިން މީހާ ސަލާމަތްވީ.
rule-take-anyone = މަދުވެގެން ތިން މީހުން ބާކީ ތިބި ނަމަ، ދެ އަތުގެ ދޭތެރޭގައި، ކޮންމެ މީހަކަށްވެސް ޖެހިގެން ކުޅޭ މީހާގެ ހުރިހާ ކާޑެއް އަތުލެވޭނެ. ކާޑު ދިން މީހާ ސަލާމަތްވީ.
rule-draw-never = ފަހު ކާޑުން ސާފު އަތެއް ކާމިޔާބުކޮށްފިއްޔާ ތިބާ ސަލާމަތްވީ. އެކަމަކު އެކަކު އަތުގައިވެސް ކާޑެއް ނެތް ނަމަ ބަލިވީ ތިބާ.
rule-draw-duel = ދެ މީހުން ބާކީ ތިއްބާ ފަހު ކާޑުން އަތެއް ކާމިޔާބުކޮށްފިއްޔާ، އުކާލި ކާޑުތަކުން ކާޑެއް ދަމާފައި އެ ކާޑުން ފަށަން ޖެހޭނެ.
rule-draw-always = ފަހު ކާޑުން އަތެއް ކާމިޔާބުކޮށްފިއްޔާ، އުކާލި ކާޑުތަކުން ކާޑެއް ދަމާފައި އެ ކާޑުން ފަށަން ޖެހޭނެ.
rule-cut-draw-loses = ދެ މީހުން ބާކީ ތިއްބާ ދެމި ކާޑު ކަނޑާލައިފިއްޔާ ބަލިވީ ތިބާ.
rule-cut-draw-picks-up = ދެމި ކާޑު ކަނޑާލައިފިއްޔާ، ކާޑުތައް ނަގާފައި ކުޅެމުން ގެންދާނީ.
rule-handicap = ބަލިވާ މީހާއަށް ދެން އަންނަ ރައުންޑުގައި، އޭނާގެ ބައިގެ އިތުރަށް އެންމެ ބޮޑު 2 ކާޑު ލިބޭނެ. ވިދިވިދިގެން ބަލިވާ ކޮންމެ ފަހަރަކު ކާޑެއް އިތުރުވާނެ، ގިނަވެގެން 8 ކާޑު.
rule-losses = މެޗުގައި އޮންނާނީ { $rounds } ރައުންޑު. މޮޅުވާނީ އެންމެ މަދުން ބަލިވާ މީހާ.
rule-penalty = ބަލިވާ މީހާއަށް 3 ޕޮއިންޓު، ފުރަތަމަ ސަލާމަތްވާ މީހާއަށް 0، އަނެއް މީހުންނަށް 1. މެޗު ނިމޭނީ މީހަކަށް { $target } ޕޮއިންޓު ހަމަވީމާ{ $limit ->
    [0] {""}
   *[other] ، ނުވަތަ { $limit } ވަނަ ރައުންޑަށްފަހު
}. މޮޅުވާނީ ޕޮއިންޓު އެންމެ މަދު މީހާ.
rule-ties = އެއްވަރުވެއްޖެނަމަ ކުރި ލިބޭނީ ވަނަތަކުގެ ޖުމްލަ ކުޑަ މީހާއަށް، ދެން ފަހު ރައުންޑުގެ ރަނގަޅު ވަނައަށް.
rules-example-title = އަތެއްގެ މިސާލެއް
rules-example = އަލީ ފެށީ { $led } އިން، ސާރާ އެޅީ { $highest }. ހަސަން އަތުގައި ކްލަބް ނެތީމާ އެޅީ { $cutter }: { $cut }! ހައްވާ އަޅާކަށް ނުޖެހޭ. އެންމެ ބޮޑު ކްލަބް އެޅީ ސާރާ ކަމުން، ތިން ކާޑުވެސް ނަގާނީ ސާރާ.
rules-example-trump = ހުކުމަކީ ހާޓް. އަލީ ފެށީ { $led } އިން. ސާރާ އަތުގައި ކްލަބް ނެތީމާ ހުކުން { $trump } އަޅަން ޖެހުނު. ހަސަން އަތުގައި ދެ ވައްތަރުވެސް ނެތީމާ އެޅީ { $cutter }: { $cut }! އެންމެ ގަދަ ކާޑަކީ ހުކުން ކަމުން، ތިން ކާޑުވެސް ނަގާނީ ސާރާ.
rules-tips-title = އުކުޅުތައް
rules-tip-shed = އެންމެން އަތުގައި ހުރިހާ ވައްތަރެއް ހުއްޓާ، ބޮޑެތި ކާޑުތައް އަވަހަށް ދޫކޮށްލާ.
rules-tip-duck = ފަހުކޮޅު، އެންމެ ގަދަ ކާޑަށްވުރެ ކުޑަކޮށް ދަށް ކާޑެއް އަޅާ.
rules-tip-empty = އެއް ވައްތަރު ހުސްކޮށްލާ. ދެން އެ ވައްތަރުން ފެށީމާ އެންމެ ގޯސް ކާޑު އަޅާލާ.
rules-tip-remember = ކާކު އަތުގައި ކޮން ވައްތަރެއް ނެތްކަން ހަނދާންކޮށް، އެ މީހާއަށް އެ ވައްތަރުން ނުފަށާ.

brief-opening-any = ފަށަނީ ބޭނުން ކާޑަކުން
brief-opening-ace = ފަށަނީ ސްޕޭޑް އޭސް އިން
brief-opening-marked = ފަށަނީ ފާހަގަޖެހި ސްޕޭޑް އޭސް އިން
brief-direction-clockwise = ގަޑި އެނބުރޭ ކޮޅަށް
brief-direction-anticlockwise = ގަޑިއާ އިދިކޮޅަށް
brief-two-decks = ދެ ޕެކު
brief-safe-first-trick = ފުރަތަމަ އަތް ރައްކާތެރި
brief-trump = ހުކުމަކީ ފުރަތަމަ ކަނޑާ ވައްތަރު
brief-trump-forced = ހުކުން މަޖުބޫރު
brief-take-leader = ފަށާ މީހާއަށް ކާޑުތައް އަތުލެވޭ
brief-take-anyone = ކޮންމެ މީހަކަށްވެސް ކާޑުތައް އަތުލެވޭ
brief-draw-duel = ދެމީހުންގެ ވާދައިގައި އުކާލި ކާޑުން ދަމަންޖެހޭ
brief-draw-always = ފަށަން އުކާލި ކާޑުން ދަމަންޖެހޭ
brief-cut-draw-picks-up = ދެމި ކާޑު ކެނޑީމާ ނަގަންޖެހޭ
brief-handicap = ބަލިވާ މީހާއަށް ހެންޑިކެޕް
brief-losses = { $rounds } ރައުންޑު، މޮޅުވަނީ އެންމެ މަދުން ބަލިވާ މީހާ
brief-penalty = ޕެނަލްޓީ ޕޮއިންޓު { $target } އާ ހަމައަށް{ $limit ->
    [0] {""}
   *[other] {" "}ނުވަތަ { $limit } ރައުންޑު ނިމެންދެން
}، މޮޅުވަނީ އެންމެ މަދު މީހާ
duration-hours = { $count } ގަޑިއިރު
duration-minutes = { $count } މިނެޓް
duration-seconds = { $count } ސިކުންތު
brief-timer = ފުރުސަތަކަށް { $timer }
brief-no-timer = ވަގުތުގެ ލިމިޓެއް ނެތް
brief-level = { $level } ކޮމްޕިއުޓަރު
brief-pace-slow = ލަސް ސްޕީޑު
brief-pace-fast = އަވަސް ސްޕީޑު
brief-seating-listed = ލިސްޓުގެ ތަރުތީބުން އިށީނުން

editor-title-lobby = މޭޒުގެ ގަވާއިދު
editor-title-server = އާ މޭޒުތަކަށް { $heading }
editor-heading-server = ސާވަރުގެ ސެޓިންސް
editor-pick-setting = ސެޓިންއެއް ހޮވާ
editor-pick-rule = ގަވާއިދެއް ބަދަލުކުރޭ
editor-pick-value = ބޭނުން ގޮތެއް ހޮވާ
editor-type-value = އަގެއް ލިޔޭ
editor-pick-channels = ކުޅެވޭނެ ޗެނަލްތައް (ނުހޮވައިފިއްޔާ ހުރިހާ ޗެނަލެއް)
editor-line = { $setting }: { $value }
editor-channels = ގޭމް ފެށޭނެ ތަންތަން: { $channels }
editor-every-channel = ހުރިހާ ޗެނަލެއް

setting-preset = ގަވާއިދު
setting-seats = ސީޓު
setting-level = ކޮމްޕިއުޓަރުގެ ލެވެލް
setting-timer = ފުރުސަތަކަށް ލިބޭ ވަގުތު
setting-timer-help = ވަގުތު 15s އިން 24h އަށް، މިސާލަކަށް 90s ނުވަތަ 5m، ނޫނީ off
setting-pace = ސްޕީޑު
setting-scoring = ސްކޯ ގުނާ ގޮތް
setting-rounds = ރައުންޑުގެ އަދަދު
setting-target = ޕެނަލްޓީ ޓާގެޓު
setting-target-help = 3 އިން 30 އަށް
setting-round-limit = ރައުންޑުގެ ލިމިޓު
setting-round-limit-help = 1 އިން 99 އަށް، ނޫނީ off
setting-handicap = ހެންޑިކެޕް
setting-decks = ޕެކުގެ އަދަދު
setting-opening = ފަށާ ކާޑު
setting-first-trick = ފުރަތަމަ އަތް
setting-draw = އުކާލި ކާޑުތަކުން ދެމުން
setting-cut-draw = ދެމި ކާޑު ކެނޑީމާ
setting-take = ކާޑުތައް އަތުލުން
setting-direction = ކުޅޭ ކޮޅު
setting-trump = ހުކުން
setting-hints = ހިންޓް
setting-seating = އިށީންނަ ތަރުތީބު
setting-feed = ކުޅުމުގެ އަޕްޑޭޓް
setting-table-language = މޭޒުގެ ބަސް (Language)
setting-loser-word = ބަލިވާ މީހާއަށް ކިޔާ ނަން
setting-loser-word-help = އަންނާނީ «އަކީ» އަށްފަހު. އާދައިގެ ނަން ބޭނުމިއްޔާ ހުސްކޮށް ބާއްވާ
setting-longest-timer = ފުރުސަތަކަށް ދެވޭ އެންމެ ދިގު ވަގުތު

value-on = އޮން
value-off = އޮފް
value-trump-forced = މަޖުބޫރު
value-trump-forced-help = އެހެން ވައްތަރުގެ ފުރަތަމަ ކާޑަކީ ހުކުން. ވައްތަރު ނެތިއްޔާ ހުކުން އަޅަން ޖެހޭ
value-trump-optional = އިޚްތިޔާރީ
value-trump-optional-help = ފުރަތަމަ ކެނޑުމުން ހުކުން ކަނޑައެޅޭ. ވައްތަރު ނެތިއްޔާ ހުކުން އެޅިދާނެ ނުވަތަ ކެނޑިދާނެ
value-usual = އާދައިގެ ނަން
value-preset-bondi = ބޮނޑި
value-preset-bondi-help = 2 އިން 7 މީހުން. ބަލިވާ މީހާ ފަށާނީ އެންމެ ބޮޑެތި ކާޑުތަކާއެކު
value-preset-getaway = ގެޓްއަވޭ
value-preset-getaway-names = ގެޓްއަވޭ (ބާބީ، ތުއްލާ، ލާދު)
value-preset-getaway-help = ބާބީ، ތުއްލާ، ލާދުވެސް ކިޔާ. 3 އިން 13 މީހުން. ނިމެނީ ދެމީހުންގެ ވާދައަކުން
value-preset-donkey = ހިމާރު
value-preset-donkey-help = ހުކުން މަޖުބޫރު ކަޅުތަ، ކާސަރަގޯޑުން. 3 އިން 13 މީހުން
value-preset-punjab = ޕަންޖާބު
value-preset-punjab-names = ޕަންޖާބު (އަތް ނެގޭ ބާބީ)
value-preset-punjab-help = ގެޓްއަވޭ، ފުރަތަމަ އަތް ރައްކާތެރި، ދެމުމާއި ކާޑު އަތުލުމާއެކު. 3 އިން 13 މީހުން
value-preset-kazhutha = ކަޅުތަ
value-preset-kazhutha-help = ހުކުން ނެތް ހިމާރު. 3 އިން 13 މީހުން، ގަޑިއާ އިދިކޮޅަށް
value-level-easy = ފަސޭހަ
value-level-easy-help = ކުޅެނީ އަލަށް ކުޅޭ މީހެއްހެން
value-level-normal = މެދުމިން
value-level-normal-help = ރަނގަޅު އުކުޅުތައް އެނގޭ
value-level-hard = އުނދަގޫ
value-level-hard-help = ކޮންމެ ކާޑެއް ހަނދާން ހުރޭ
value-level-ultra = އަލްޓްރާ
value-level-ultra-help = އެންމެ ރަނގަޅު ގޮތް ހިސާބުޖަހައިގެން ހޯދާ
value-scoring-losses = ބަލި
value-scoring-losses-help = ވަކި އަދަދެއްގެ ރައުންޑު. މޮޅުވަނީ އެންމެ މަދުން ބަލިވާ މީހާ
value-scoring-penalty = ޕެނަލްޓީ
value-scoring-penalty-help = ބަލިވީމާ 3، ފުރަތަމަ ސަލާމަތްވީމާ 0، އަނެއް މީހުންނަށް 1، ޓާގެޓާ ހަމައަށް
value-opening-any = ބޭނުން ކާޑެއް
value-opening-any-help = ސްޕޭޑް އޭސް ލިބުނު މީހާ ބޭނުން ކާޑަކުން ފަށާނެ
value-opening-ace = އޭސް
value-opening-ace-help = ފަށަން ޖެހޭނީ ސްޕޭޑް އޭސް އިން
value-first-trick-ordinary = އާދައިގެ
value-first-trick-ordinary-help = އެހެން އަތްތަކެކޭ އެއްގޮތަށް ކެނޑޭނެ
value-first-trick-safe = ރައްކާތެރި
value-first-trick-safe-help = އެންމެން އަޅާނެ، އެކަކުވެސް ނަގާކަށް ނުޖެހޭ
value-draw-never = ނުދަމާ
value-draw-never-help = ފަހު ކާޑުން އަތެއް ކާމިޔާބުކުރީމާ ސަލާމަތްވީ
value-draw-duel = ދެމީހުންގެ ވާދައިގައި
value-draw-duel-help = ދެ މީހުން ބާކީވީމާ، ފަހު ކާޑުން އަތް ކާމިޔާބުކުރާ މީހާ ކާޑެއް ދަމާފައި ފަށާނެ
value-draw-always = އަބަދުވެސް
value-draw-always-help = ފަށަން ޖެހޭ މީހާއަށް ސަލާމަތެއް ނުވެވޭނެ
value-cut-draw-loses = ދެމީހުންގެ ވާދައިން ބަލިވާނެ
value-cut-draw-picks-up = ކާޑުތައް ނަގަންޖެހޭނެ
value-take-leader = ފަށާ މީހާ
value-take-leader-help = ފަށާ މީހާއަށް ޖެހިގެން ކުޅޭ މީހާގެ ކާޑުތައް އަތުލެވޭނެ
value-take-anyone = ކޮންމެ މީހަކުވެސް
value-take-anyone-help = ކޮންމެ މީހަކަށްވެސް ޖެހިގެން ކުޅޭ މީހާގެ ކާޑުތައް އަތުލެވޭނެ
value-direction-clockwise = ގަޑި އެނބުރޭ ކޮޅަށް
value-direction-anticlockwise = ގަޑިއާ އިދިކޮޅަށް
value-hints-solo = އެކަނި ކުޅޭއިރު
value-hints-solo-help = ކުޅެނީ އެންމެ މީހެއް ނަމަ އެކަނި
value-seating-shuffled = ގުރުއަތުން
value-seating-listed = ލިސްޓުގެ ތަރުތީބުން
value-pace-slow = ލަސް
value-pace-normal = އާދައިގެ
value-pace-fast = އަވަސް
value-feed-grouped = އެއްކޮށް
value-feed-grouped-help = އެއް މެސެޖުގައި އެތައް އަތެއް
value-feed-every-trick = ކޮންމެ އަތެއް
value-feed-every-trick-help = ކޮންމެ އަތެއްގެ ނަތީޖާ ވަކި މެސެޖަކުން

setup-value = «{ $setting }» އަށް ހޮވޭނީ: { $allowed }.
setup-other-scoring = «{ $setting }» ބޭނުންކުރަނީ ސްކޯ ގުނާ އަނެއް ގޮތުގައި. ފުރަތަމަ «ސްކޯ ގުނާ ގޮތް» ބަދަލުކުރޭ.
setup-seats = { $title } ކުޅެވޭނީ { $fewest } އާއި { $most } އާ ދެމެދުގެ މީހުންނަށް.
setup-other-rules = އެއަށްވުރެ އިތުރަށް ދާން ބޭނުން ނަމަ ފުރަތަމަ އެހެން ގަވާއިދެއް ހޮވާ.
setup-fewer-seats = މޭޒުގައި { $count } މީހުން ތިބީމާ، މަދުވެގެން { $count } ސީޓު ބޭނުންވާނެ.
setup-one-deck-only = { $title } ކުޅެނީ އެއް ޕެކުން.
setup-too-few-for-two-decks = ދެ ޕެކަށް މަދުވެގެން { $seats } ސީޓު ބޭނުންވާނެ. ފުރަތަމަ ސީޓު އިތުރުކުރޭ.
setup-too-many-for-one-deck = { $seats } ސީޓުން ފެށިގެން، އެއް ޕެކުން މީހަކަށް ލިބޭ ކާޑު މާ މަދުވާތީ ކުޅެނީ ދެ ޕެކުން.
setup-loser-word = އެ ނަން މާ ދިގު: ގިނަވެގެން { $most } އަކުރު (ފިލިތަކާއެކު).
setup-timer-too-long = މި ސާވަރުގައި ފުރުސަތަށް ވަގުތެއް އޮންނަން ޖެހޭނެ، ގިނަވެގެން { $time }.

## The table

button-join = ބައިވެރިވޭ
button-leave = ނުކުމޭ
button-add-bot = ބޮޓެއް ލާ
button-remove-bot = ބޮޓެއް ނަގާ
button-house-rules = މޭޒުގެ ގަވާއިދު
button-deal = ކާޑު ބަހާ
button-my-hand = އަހަރެންގެ ކާޑު
button-refresh = ރިފްރެޝް
button-hint = ހިންޓް
button-take = ކާޑުތައް އަތުލާ
button-confirm-take = އާނ، އަތުލާ
button-confirm-leave = އާނ، ނުކުންނަނީ
button-cancel = ކެންސަލް
button-stop = ހުއްޓަން ވޯޓުލާ
button-confirm-stop = އާނ، ހުއްޓާލާ
button-void-round = ރައުންޑު ބާތިލުކުރޭ
button-stop-after-round = މި ރައުންޑަށްފަހު
button-withdraw = ވޯޓު އަނބުރާ ގެންދޭ
button-pause = ހުސްވަގުތަށް އެއްބަސް
button-resume = ކުޅެން ތައްޔާރު
button-hand-over = ކޮމްޕިއުޓަރަށް ދީ
button-rematch = އަލުން މެޗެއް
button-join-late = އަނެއް ރައުންޑަށް ވަދޭ
button-play-card = { $card } އަޅާ

lobby-title = 🃏 { $title }: ކުޅެން «ބައިވެރިވޭ» އަށް ފިތާލާ
lobby-host = 👑 { $name } (ހޯސްޓް)
lobby-person = 👤 { $name }
lobby-computer = 🤖 { $name }
lobby-empty = ▫️ { $count } ހުސް ސީޓު، ރައްޓެހިންނަށް ނުވަތަ ކޮމްޕިއުޓަރަށް
lobby-link = ރައްޓެހިންނަށް ދައުވަތު ދީ:
lobby-by-invitation = 🔒 ދައުވަތު ލިބޭ މީހުންނަށް.
invited = މިހާރު { $name } އަށް ބައިވެރިވެވޭނެ.
lobby-closes = އެއްވެސް ކަމެއް ނުހިނގައިފިއްޔާ ބަންދުވާނީ { $time }.
lobby-closed = މި ލޮބީ ބަންދުވެއްޖެ: { $ending ->
    [expired] 15 މިނެޓު ވަންދެން އެއްވެސް ކަމެއް ނުހިނގި.
    [deserted] އެންމެން ނުކުމެއްޖެ.
   *[stopped] ގޭމް ހުއްޓާލީ.
} { $start } އިން އާ ލޮބީއެއް ހުޅުވާ.
thread-name = { $name } އާއެކު { $title }
thread-opened = 🃏 { $name } { $thread } ގައި މޭޒެއް ހުޅުވައިފި.

table-title = { $title } · { $round }
table-trump = 🎺 ހުކުން: { $suit }
seat-cards = { $count } ކާޑު
open-trick = { $number } ވަނަ އަތް
turn-play = ދެން އަޅާނީ { $name }
turn-lead = ފަށާނީ { $name }
turn-draw = { $name } ފަހު ކާޑުން އަތް ކާމިޔާބުކުރީމާ، އުކާލި ކާޑުތަކުން ކާޑެއް ދަމަން ޖެހޭ
turn-deadline = { $turn } · ⏱️ { $time }
turn-idle = މަޑުކުރަނީ { $name } އަށް، އޭނާ މިވަގުތު ނެތް. ކުޅޭ ކޮންމެ މީހަކަށްވެސް އެ ސީޓު ކޮމްޕިއުޓަރަކަށް ދެވޭނެ.
turn-paused = ⏸️ މެދުކަނޑާލާފައި: މިވަގުތު އެކަކުވެސް ނެތް. ކުރިއަށް ކުޅެން { $button } އަށް ފިތާލާ، ނޫނީ { $start } އިން އާ ގޭމެއް ފަށާ. ބަންދުވާނީ { $time }.
turn-on-pause = ⏸️ އެންމެން އެއްބަސްވެގެން ހުސްވަގުތު. އެންމެ ލަސްވެގެން { $time } އަލުން ފެށޭނެ.
latecomers = ⏳ އަނެއް ރައުންޑުގައި ބައިވެރިވާނީ: { $names }
stop-votes = ✋ މެޗު ހުއްޓާލަންތަ؟ ބޭނުންވާ { $needed } ވޯޓުން { $votes } ލިބިއްޖެ.
last-round = 🏁 މި ރައުންޑަށްފަހު މެޗު ހުއްޓޭނެ.
last-round-votes = ✋ މި ރައުންޑަށްފަހު ހުއްޓާލަންތަ؟ ބޭނުންވާ { $needed } ވޯޓުން { $votes } ލިބިއްޖެ.
pause-votes = ⏸️ ހުސްވަގުތެއް ނަގަންތަ؟ { $needed } އިން { $votes } އެއްބަސް.
resume-votes = ▶️ { $needed } އިން { $votes } ކުޅެން ތައްޔާރު.
kick-votes = ✋ { $name } ނެރެލަންތަ؟ ބޭނުންވާ { $needed } ވޯޓުން { $votes } ލިބިއްޖެ.
nudge = { $mention }، ތިބާގެ ފުރުސަތު.
match-ended = { $ending ->
   *[finished] ފަހު ނަތީޖާ
    [stopped] މެޗު ހުއްޓާލައިފި.
    [voided] މޮޑަރޭޓަރު ނުވަތަ ވެރިމީހާ މެޗު ހުއްޓާލައި، ފަހު ރައުންޑު ބާތިލުކޮށްފި.
    [deserted] އެންމެން ނުކުތީމާ މެޗު ނިމުނީ.
    [replaced] މެދުކަނޑާލާފައި އޮތް މެޗުގެ ބަދަލުގައި އާ މެޗެއް ފަށައިފި.
    [expired] އެކަކުވެސް އެނބުރި ނައީމާ މެޗު ބަންދުކޮށްފި.
    [unknown] މެޗު ކުރިއަށް ނިމުނީ.
}
match-ended-early = ނިމުނު ރައުންޑުތައް ރެކޯޑުގައި ހުންނާނެ.
standings-title = ފަހު ނަތީޖާ
standings-description = ފަހު ނަތީޖާ: { $rows }

hand-seated = ތިބާއަށް ސީޓެއް ލިބިއްޖެ. ބެހުމުން ކާޑުތައް މިތަނުން ފެންނާނެ.
hand-hosting = ހޯސްޓަކީ ތިބާ: އެންމެން އައީމާ { $button } އަށް ފިތާލާ. ކާޑުތައް މިތަނުން ފެންނާނެ.
hand-waiting = ދެން ބަހާއިރު ކޮމްޕިއުޓަރެއްގެ ސީޓު ތިބާއަށް ލިބޭނެ. ކާޑުތައް މިތަނުން ފެންނާނެ.
hand-not-seated = ތިބާ މިހާރު މި މޭޒަކު ނެތް.
hand-closed = މި މޭޒު ބަންދުވެއްޖެ. { $start } އިން އާ މޭޒެއް ހުޅުވާ.
hand-next-deal = އިރުކޮޅަކުން އަލުން ބަހާނެ.
hand-other-suits = އެހެން ވައްތަރު: { $cards }
hand-out = ✅ ތިބާ { $place } ވަނައަށް ސަލާމަތްވެއްޖެ.
hand-covered = 💤 ތިބާގެ ބަދަލުގައި ކުޅެނީ ކޮމްޕިއުޓަރެއް. ސީޓު އަނބުރާ ހޯދަން { $button } އަށް ފިތާލާ.
hand-forced = އެޅޭނީ ހަމައެކަނި { $card } ކަމުން، ތިބާގެ ފަރާތުން އެ ކާޑު އަޅަނީ.
hand-confirm-take = { $name } ގެ ކާޑުތައް ({ $cards }) އަތުލަންތަ؟ އޭރުން އޭނާ ސަލާމަތްވާނެ.

left-lobby = ތިބާ ލޮބީން ނުކުމެއްޖެ.
left-queue = ސީޓުގެ ކިޔޫއިން ތިބާ ވަކިވެއްޖެ.
left-match = ތިބާ ނުކުމެއްޖެ. ބާކީ ބައި ކުޅޭނީ ކޮމްޕިއުޓަރެއް.
confirm-leave = މި މެޗުން ނުކުންނަންތަ؟ ބާކީ ބައި ކުޅޭނީ ކޮމްޕިއުޓަރެއް. މި ރައުންޑުގެ ނަތީޖާ ގުނާނީ ތިބާއަށް، އަދި އަލުން ބައިވެރިއެއް ނުވެވޭނެ.
confirm-leave-tournament = މި މޭޒުން ނުކުންނަންތަ؟ ކާޑު ނުވަތަ ރައުންޑު ބާކީ ހުރި ނަމަ މި ބުރުން ޕޮއިންޓެއް ނުލިބި، މުބާރާތުން ކަޓާނެ.
stayed = ތިބާ އަދިވެސް މެޗުގައި.
stopped = ހުއްޓާލައިފި.
stop-voted = ހުއްޓަން ދިން ވޯޓު ގުނައިފި: ބޭނުންވާ { $needed } ވޯޓުން { $votes }.
voted = ވޯޓު ގުނައިފި: ބޭނުންވާ { $needed } ވޯޓުން { $votes }.
votes-withdrawn = މި މޭޒުގައި ދިން ވޯޓުތައް އަނބުރާ ގެންގޮސްފި.
paused = މެޗު މެދުކަނޑާލައިފި، އެންމެ ގިނަވެގެން { $time }.
kick-done = އޭނާ މި މޭޒުން ނެރެލައިފި، އަނބުރާ ނާދެވޭނެ.
kick-decided = މި ރައުންޑު ނިމުމުން އޭނާ ނެރެލާނެ. މީގެ ނަތީޖާ ގުނާނީ އޭނާއަށް.
you-are-leaving = މި ރައުންޑު ނިމުމުން ތިބާ ނެރެލާނެ. މީގެ ނަތީޖާ ގުނާނީ ތިބާއަށް.
confirm-stop = މި މޭޒު އެންމެންނަށް ބަންދުކުރަންތަ؟ އެއްވެސް މީހަކަށް ރައުންޑެއް ނުގެއްލޭނެ.
confirm-stop-counted = މެޗު މިހާރު ހުއްޓާލަންތަ؟ މި ރައުންޑު ކޮމްޕިއުޓަރުން ނިންމާނެ، އަދި އެ ގުނޭނެ. ކާޑު ބާކީ ހުރި ނަމަ ބަލިވެދާނެ، މެޗުން މޮޅެއް ނުވެވޭނެ.
nothing-changed = އެއްވެސް ބަދަލެއް ނުގެނޭ.

refused-no-table = މިތާ ގޭމެއް ނެތް. { $start } އިން ގޭމެއް ފަށާ.
refused-closed = އެ ގޭމް ނިމިއްޖެ. { $start } އިން އާ ގޭމެއް ފަށާ.
refused-not-dealt = އަދި ކާޑެއް ނުބަހާ. ހޯސްޓް { $button } އަށް ފިތަން ޖެހޭނެ.
refused-already-dealt = ކާޑު ބަހާ ނިމިއްޖެ. ތިބާއަށް ސީޓެއް އޮތިއްޔާ { $hand } އިން ކާޑުތައް ފެންނާނެ.
refused-already-seated = ތިބާއަށް މިހާރުވެސް ސީޓެއް އެބައޮތް.
refused-join-first = މި މޭޒުގައި ތިބާއަށް ސީޓެއް ނެތް. ފުރަތަމަ { $button } އަށް ފިތާލާ.
refused-not-seated = މި މެޗުގައި ތިބާއަށް ސީޓެއް ނެތް. މި މެޗު ބަލާފައި، އަނެއް މެޗުގައި ބައިވެރިވެވޭނެ.
refused-join-late = މި މެޗުގައި ތިބާއަށް ސީޓެއް ނެތް. ކޮމްޕިއުޓަރެއްގެ ސީޓު ހޯދަން، މޭޒުގައިވާ { $button } އަށް ފިތާލާ.
refused-last-round = މިއީ ފަހު ރައުންޑު ކަމުން ސީޓެއް ހުހެއް ނުވާނެ. އަނެއް މެޗުގައި ބައިވެރިވެވޭނެ.
refused-no-spare-seat = މި މޭޒުގައި ދޭނެ ސީޓެއް ނެތް. މި މެޗު ބަލާފައި، އަނެއް މެޗުގައި ބައިވެރިވެވޭނެ.
refused-paused-stranger = މި މެޗުގައި ތިބާއަށް ސީޓެއް ނެތް. އެކަމަކު މެޗު އޮތީ މެދުކަނޑާލާފައި: { $start } އިން އޭގެ ބަދަލުގައި އާ މެޗެއް ފެށޭނެ.
refused-has-left = ތިބާ ވަނީ މި މެޗުން ނުކުމެފައި. އަނެއް މެޗުގައި ބައިވެރިވެވޭނެ.
refused-full = މޭޒު ފުރިއްޖެ: { $title } ކުޅެވޭނީ ގިނަވެގެން { $most } މީހުންނަށް.
refused-no-bot = ނެގޭނެ ކޮމްޕިއުޓަރު ސީޓެއް ނެތް: { $title } ކުޅެން މަދުވެގެން { $fewest } މީހުން ބޭނުންވާނެ.
refused-not-host = އެކަން ކުރެވޭނީ ހަމައެކަނި ހޯސްޓް، { $name } އަށް. އޭނާ 3 މިނެޓު ވަންދެން އެއްޗަކަށް ނުފިތައިފިއްޔާ އަލުން ފިތާލާ، އޭރުން ހޯސްޓަކަށް ވާނީ ތިބާ.
refused-not-your-turn = މިއީ ތިބާގެ ފުރުސަތެއް ނޫން.
refused-outdated = ގޭމް ކުރިއަށް ގޮސްފައިވާތީ ކާޑެއް ނޭޅުނު. މިއީ މިހާރު ތިބާގެ ކާޑުތައް.
refused-too-late = ވަގުތު ހަމަވީމާ، ތިބާގެ ފަރާތުން { $card } އަޅައިފި.
refused-round-over = އެ ރައުންޑު ނިމިއްޖެ.
refused-not-held = އެ ކާޑު ތިބާ އަތަކު ނެތް.
refused-must-follow = އަޅަން ޖެހޭނީ { $suit }.
refused-must-trump = ފެށި ވައްތަރު ނެތީމާ ހުކުން { $trump } އަޅަން ޖެހޭނެ.
refused-must-open = ފަށަން ޖެހޭނީ ސްޕޭޑް އޭސް އިން.
refused-must-draw = އުކާލި ކާޑުތަކުން ކާޑެއް އެބަ ދަމާ.
refused-take = މިވަގުތު ކާޑުތައް އަތެއް ނުލެވޭނެ.
refused-hints-off = މި މޭޒުގައި ހިންޓް ވަނީ އޮފްކޮށްފައި.
refused-only-in-solo = އެކަން ކުރެވޭނީ ހަމައެކަނި ކޮމްޕިއުޓަރާ އެކަނި ކުޅޭއިރު.
refused-nothing-to-undo = މި ރައުންޑުގައި އިތުރު ކާޑެއް އަނބުރާ ނުނެގޭނެ.
refused-not-idle = އެ ސީޓަށް މިހާރު ކޮމްޕިއުޓަރެއް ބޭނުމެއް ނުވޭ.
refused-on-pause = މެޗު މެދުކަނޑާލާފައި. އެންމެން މޭޒުގައި { $button } އަށް ފިތާލީމާ ފެށޭނެ.
refused-not-on-pause = ހުސްވަގުތު ނިމި ކުޅުން ފެށިއްޖެ.
refused-no-pauses = މެޗެއްގައި ހުސްވަގުތު ނެގޭނީ { $most } ފަހަރު. ކުޅެމުން ގެންދޭ، ނުވަތަ ހުއްޓަން ވޯޓުލާ.
refused-only-host-kicks = ލޮބީން މީހަކު ނެރެވޭނީ ހޯސްޓަށް ނުވަތަ މޮޑަރޭޓަރަކަށް.
refused-kick-self = އަމިއްލައަށް ދާން ބޭނުން ނަމަ { $leave } ބޭނުންކުރޭ.
refused-nobody-to-kick = މި މޭޒުގައި އޭނާގެ ސީޓެއް ނެތް.
refused-void = ރައުންޑެއް ބާތިލުކުރެވޭނީ މެޗުގައި ސީޓެއް ނެތް މޮޑަރޭޓަރަކަށް.
refused-no-round-to-finish = މެޗު ކުރިއަށް ގޮސްފައިވާތީ އެ ގޮތް މިހާރު ނުހެދޭނެ.
refused-too-few-to-remove = މީހަކު ނެރެން މަދުވެގެން ދެ ވޯޓު ބޭނުންވާނެ، ވޯޓުލާނެ އެހެން މީހަކު ނެތް. ތިބާއަށް މެޗުން ނުކުމެވިދާނެ.
refused-kicked = ތިބާ މި މޭޒުން ނެރެލާފައި. ދެން އޮންނަ މޭޒުގައި ބައިވެރިވެވޭނެ.
refused-not-invited = މި މޭޒަކީ ދައުވަތު ލިބިފައިވާ މީހުންނަށް. ކުޅޭ މީހުންނަށް { $invite } އިން ތިބާ އިތުރުކުރެވޭނެ.
refused-open-to-all = މި މޭޒުގައި ދައުވަތު ލިސްޓެއް ނެތް. އެއަށް { $option } އާއެކު { $start } ޖަހާ.
refused-too-many-guests = ދައުވަތު ލިސްޓަށް ފެތޭނީ ހޯސްޓާއެކު { $most } މީހުން. އިތުރަށް ބޭނުމިއްޔާ ރޯލަކަށް ދައުވަތު ދީ.
refused-invitation = { $option } ގައި @ ޖަހާފައި ލިސްޓުން ކޮންމެ މީހަކު ހޮވާ، ނޫނީ އެއް ރޯލު ހޮވާ.
refused-solo-guests = އެކަނި ކުޅޭ ގޭމަކަށް ދައުވަތެއް ނުދެވޭނެ. { $option } ނުލާ، ނޫނީ ސާވަރެއްގައި solo ނުލައި މޭޒެއް ހުޅުވާ.
refused-solo-stranger = އެއީ މީހަކު އެކަނި ކުޅޭ ގޭމެއް. { $start } އިން މިތާ އަމިއްލަ މޭޒެއް ހުޅުވޭނެ.
refused-barred = މި ސާވަރުގައި ކުޅުން މޮޑަރޭޓަރަކު ވަނީ ތިބާއަށް މަނާކޮށްފައި. އުވާލަދޭން މޮޑަރޭޓަރެއްގެ ކިބައިން އެދޭ.
refused-moderators-only = މޮޑަރޭޓްކުރަން { $permission } ހުއްދަ ބޭނުންވާނެ.
refused-nothing-to-void = އެ މެޗުގެ އެއްވެސް އެއްޗެއް މިހާރު ލީޑަރބޯޑުގައި ނެތް.
refused-own-loss = އެ މެޗުގެ ބުރަކުން ތިބާ ބަލިވި. އެހެން މޮޑަރޭޓަރެއްގެ، ނޫނީ { $permission } އޮތް މީހެއްގެ ކިބައިން އެދޭ.
refused-in-use = މިތާ މިހާރުވެސް ގޭމެއް އެބަ ކުޅޭ. އެހެން ޗެނަލެއް ބޭނުންކުރޭ، ނޫނީ { $option } އާއެކު { $start } ޖަހާ.
refused-rematch = އަލުން މެޗަކަށް އެދެވޭނީ ކުޅުނު މީހުންނަށް އެކަނި. { $start } އިން އާ މޭޒެއް ހުޅުވާ.
refused-channel = މިތާ ކުޅުން ހުއްދައެއް ނޫން. ކުޅެވޭނީ { $channels } ގައި.
refused-permissions = މިތާ ގޭމެއް ހިންގަން އަހަރެންނަށް މި ހުއްދަ ބޭނުންވޭ: { $permissions }. މި ޗެނަލްގައި އެ ހުއްދަ ދޭން މޮޑަރޭޓަރަކަށް ބުނޭ.
refused-not-a-member = މި ސާވަރުގެ މެމްބަރުންގެ ލިސްޓުގައި އަހަރެން ނެތްނަމަ، މެނޭޖަރަކު އިންވައިޓް ލިންކުން އަހަރެން އިތުރުކުރަން ޖެހޭނެ.
refused-threads-limited = މިވަގުތު މިތާ އާ ތްރެޑެއް ހަދާކަށް Discord އިން ނުދޭ. { $option } ނުލާ، ނޫނީ އަލުން އުޅެބަލާ: { $time }.
trouble-limited = އަލުން މެސެޖެއް ފޮނުވުމުގެ ކުރިން މަޑުކުރަން Discord އިން އަންގައިފި. އަލުން އުޅެބަލާ: { $time }.
obstacle-thread = މި ޕްރައިވެޓް ތްރެޑަށް ނުވަދެ އަހަންނަށް މެސެޖެއް ނުފޮނުވޭނެ. މިތާ އަހަރެން މެންޝަންކޮށްފައި އަލުން ފަށާ.
obstacle-voice = ވޮއިސް ޗެނަލެއްގެ ޗެޓަށް ފޮނުވަން އަހަންނަށް Connect ހުއްދަ ބޭނުންވޭ. މޮޑަރޭޓަރަކަށް ބުނޭ، ނޫނީ ޓެކްސްޓް ޗެނަލެއްގައި ކުޅޭ.
obstacle-access = މި ޗެނަލް އަހަންނަށް ނުފެންނާތީ މޭޒެއް ނުދެއްކޭނެ. މޮޑަރޭޓަރަކަށް View Channel ދެވޭނެ. މެމްބަރުންގެ ލިސްޓުގައި އަހަރެން ނެތްނަމަ މެނޭޖަރަކު އިންވައިޓް ލިންކުން އިތުރުކުރަން ޖެހޭނެ.
obstacle-permission = މިތަނަށް މެސެޖު ފޮނުވުމުގެ ހުއްދަ އަހަންނަށް ނެތް. ހުއްދަ ދޭން މޮޑަރޭޓަރަކަށް ބުނޭ.
obstacle-direct = ތިބާގެ ޑައިރެކްޓް މެސެޖު އަހަންނަށް ބަންދު. ދެމީހުން ތިބި ސާވަރެއްގެ މެމްބަރުންނަށް ހުޅުވާލާ، ނޫނީ އެ ސާވަރުގައި ކުޅޭ.
obstacle-locked = މި ތްރެޑް ތަޅުލާފައިވާތީ މެސެޖެއް ނުފޮނުވޭނެ. ހުޅުވަން މޮޑަރޭޓަރަކަށް ބުނޭ، ނޫނީ އެހެން ތަނެއްގައި ކުޅޭ.
obstacle-automod = މި ސާވަރުގެ AutoMod އިން މޭޒު ހުއްޓުވަނީ، ނަމެއްގެ ސަބަބުން ކަމަށް ވެދާނެ. އަހަރެންގެ ރޯލު ނުވަތަ މި ޗެނަލް އިސްތިސްނާކުރަން މޮޑަރޭޓަރަކަށް ވާނެ.
obstacle-threads = މި ސާވަރުގައި Discord ހުއްދަދޭ އަދަދަށް ތްރެޑް ހުޅުވާފައި އެބަހުރި. ބައު ތްރެޑްތަކެއް ބަންދުކުރަން މޮޑަރޭޓަރަކަށް ވާނެ.
refused-thread = އާ ތްރެޑެއް ހުޅުވޭނީ ސާވަރެއްގެ ޓެކްސްޓް ޗެނަލެއްގައި އެކަނި. މިތާ { $option } ނުލާ ފަށާ.
refused-manage-server = ސާވަރުގެ ސެޓިންސަށް { $permission } ހުއްދަ ބޭނުންވާނެ.
permission-manage-server = Manage Server
permission-manage-messages = Manage Messages
refused-servers-only = އެކަން ކުރެވޭނީ ސާވަރެއްގައި އެކަނި.
refused-unknown = އެ ބަޓަން ނުވަތަ ކޮމާންޑު ބާވެއްޖެ. ކާޑުތައް ބަލަން { $hand }، ގޭމެއް ފަށަން { $start } ޖަހާ.
refused-flood = މަޑުމަޑުން: ވިދިވިދިގެން މާ ގިނައިން ފިތައިފި. { $seconds } ސިކުންތު ފަހުން އަލުން ބަލާލާ.
trouble-overloaded = މޭޒު ބިޒީވެގެން އެކަމެއް ނުވި. އިރުކޮޅަކުން އަލުން ބަލާލާ.
trouble-storage = ޑޭޓާބޭސް ބޭނުން ނުކުރެވިގެން އެކަމެއް ނުވި. އިރުކޮޅަކުން އަލުން ބަލާލާ.
trouble-other = އަހަރެންގެ ފަރާތުން މައްސަލައެއް ދިމާވެއްޖެ. އަލުން ބަލާލާ، ނޫނީ { $hand } ޖަހާ.
permission-view-channel = ޗެނަލް ބެލުން (View Channel)
permission-send-messages = މެސެޖު ފޮނުވުން (Send Messages)
permission-send-messages-in-threads = ތްރެޑުގައި މެސެޖު ފޮނުވުން (Send Messages in Threads)
permission-create-public-threads = އާންމު ތްރެޑް ހެދުން (Create Public Threads)

## The lesson

button-lesson = ދެ މިނެޓުގެ ފިލާވަޅު
button-again = އަލުން ކުޅެލާ
button-restart = ފެށުނީއްސުރެ ފަށާ
button-next = ކުރިއަށް
button-solo = ކޮމްޕިއުޓަރާ ކުޅޭ
lesson-pointer = ކުޅެން ނޭނގެނީތަ؟ { $rules } ގައި ދެ މިނެޓުގެ ފިލާވަޅެއް އެބައޮތް.
lesson-title = { $count } ބައިން { $number } ވަނަ ބައި: { $topic }

lesson-follow = އެއް ވައްތަރުން އެޅުން
lesson-follow-task = ކާޑުތައް ހުސްކުރޭ: ބަލިވާނީ އެންމެ ފަހަށް ކާޑު ބާކީވާ މީހާ. { $first } ފެށީ ހާޓަކުން، އެހެންވީމާ ތިބާވެސް އަޅަން ޖެހޭނީ ހާޓެއް. ހާޓަކަށް ފިތާލާ.
lesson-follow-result = އެންމެން އެއް ވައްތަރުން އެޅީމާ، މި ކާޑުތައް އުކާލީ. ދެން ފަށާނީ އެންމެ ބޮޑު ކާޑު އެޅި މީހާ.
lesson-follow-best = 👍 ރަސްގެއަށްވުރެ ދަށުން، ބޮޑު ކާޑެއް ދޫކޮށްލެވިއްޖެ.
lesson-follow-other = 💡 ރާނީވެސް ރަސްގެއަށްވުރެ ކުޑަ. ނުރައްކަލެއް ނެތްއިރު ބޮޑެތި ކާޑުތައް ދޫކޮށްލާ.

lesson-get-cut = މީހަކު ކަނޑާލީމާ
lesson-get-cut-task = { $second } ފެށީ ކުޑަ ކްލަބަކުން. ތިބާގެ ދެ ކްލަބްވެސް އެއަށްވުރެ ބޮޑު. ތިބާއަށް ފަހު އަޅާނީ { $first }. އެ ވައްތަރުން އަޅާ.
lesson-get-cut-result = { $first } އަތުގައި ކްލަބް ނެތީމާ އެޅީ އެހެން ވައްތަރެއް: އެއީ ކެނޑުން. އެހިސާބުން އަތް ނިމި، އެންމެ ބޮޑު ކްލަބް އެޅި މީހާ ހުރިހާ ކާޑެއް ނަގަން ޖެހޭ. އެއީ ތިބާ!
lesson-get-cut-best = 💡 ބޮޑެތި ކާޑު ނުރައްކާވަނީ މިހެންވެ. { $first } އަތުގައި ކްލަބް ނެތްކަން ހަނދާންކުރޭ.
lesson-get-cut-other = 💡 ކޮންމެ ކްލަބެއް އެޅިޔަސް ނަގަން ޖެހުނީސް. { $first } އަތުގައި ކްލަބް ނެތްކަން ހަނދާންކުރޭ.

lesson-cut = ތިބާ ކަނޑާލާ
lesson-cut-task = ފެށީ ސްޕޭޑަކުން، ތިބާ އަތުގައި ސްޕޭޑެއް ނެތް. މިފަހަރު ކަނޑާނީ ތިބާ. ކޮންމެ ކާޑެއްވެސް އެޅޭނެ: އެންމެ ބޭނުން ނުވާ ކާޑު އަޅާ.
lesson-cut-result = އެންމެ ބޮޑު ސްޕޭޑް އެޅީ { $second }. ތިބާގެ ކާޑާއެކު މުޅި އަތް ނަގަން ޖެހުނީ އޭނާ.
lesson-cut-best = 👍 ދޫކޮށްލަން އެންމެ އުނދަގޫ ކާޑަކީ އޭސް.
lesson-cut-other = 💡 ދޭން ރަނގަޅީ އޭސް: އެއީ ދޫކޮށްލަން އެންމެ އުނދަގޫ ކާޑު.

lesson-get-out = ސަލާމަތްވުން
lesson-get-out-task = ބާކީ އޮތީ އެންމެ ކާޑެއް. އަޅާލާ!
lesson-get-out-result = އަތް ނިމުނުއިރު ކާޑެއް ނެތީމާ، ތިބާ ސަލާމަތްވީ. އެކަކު ބާކީވަންދެން އަނެއް މީހުން ކުޅޭނެ. ބަލިވަނީ އެ މީހާ.
lesson-get-out-best = 🎉 ގޭމުގެ އަސްލަކީ މިއީ. މޭޒެއްގައި އިތުރު ގަވާއިދުތައް ހުރެދާނެ: ހިމާރުގައި ކެނޑުމުގެ ކުރިން ހުކުން އަޅަން ޖެހޭނެ. { $rules } އިން ބަލާލާ.

## Leaderboard and statistics

board-title = ލީޑަރބޯޑު
board-row-par = #{ $place } { $name } · ބަލި { $rate }%، އެވްރެޖު { $par }%
board-lost-against-par = ބަލި { $rate }%، އެވްރެޖު { $par }%
board-row-rating = #{ $place } { $name } · ⭐ { $rating }
board-record = { $rounds } ރައުންޑުން { $losses } ބަލި · { $wins } މެޗުން މޮޅު
board-rating = ⭐ { $rating }
board-provisional = { $rating }؟
board-own-row = { $row } 👉
board-newcomers = 🌱 މިހާތަނަށް { $rounds } ރައުންޑަށް ވުރެ މަދު
board-unsettled = 🌱 ރޭޓްކުރި ރައުންޑު { $rounds } އަށްވުރެ މަދުވާތީ ފަހަތުގައި
board-about-par = އެވްރެޖަކީ އެ މޭޒުތަކުގައި އާދައިގެ ކުޅުންތެރިއަކު ބަލިވާނެ މިންވަރު: ހަތަރު ސީޓުގައި 25%. ކުރީގައި ތިބޭނީ އެވްރެޖާ އަޅާބަލާއިރު އެންމެ މަދުން ބަލިވި މީހުން.
board-about-worst = އެވްރެޖަކީ އެ މޭޒުތަކުގައި އާދައިގެ ކުޅުންތެރިއަކު ބަލިވާނެ މިންވަރު: ހަތަރު ސީޓުގައި 25%. ކުރީގައި ތިބޭނީ އެވްރެޖާ އަޅާބަލާއިރު އެންމެ ގިނައިން ބަލިވި މީހުން.
board-about-rating = ⭐ އަކީ މިތާ ކުޅުނު ހުރިހާ ގޭމެއްގައި ނިންމި ތަރުތީބުން ލިބޭ ރޭޓިން. «؟» ޖަހާފައި ވަނީ އާ ކުޅުންތެރިންނަށް.
board-page = { $pages } ސަފުހާއިން { $page } ވަނަ ސަފުހާ
board-empty = އަދި އެކަކުވެސް މިތާ ރައުންޑެއް ނުނިންމާ. { $start } އިން މޭޒެއް ހުޅުވާ.
board-empty-filtered = އަދި އެކަކުވެސް މިތާ އެފަދަ ރައުންޑެއް ނުނިންމާ.
board-hidden = 🙈 ތިބާ ވަނީ ފޮރުވާފައި، އެހެންވީމާ މި ފެންނަނީ ތިބާއަށް އެކަނި. { $preferences } އިން ބަދަލުކުރެވޭނެ.
board-unlisted = މޮޑަރޭޓަރަކު ވަނީ ތިބާ މި ލީޑަރބޯޑުން ނަގާފައި. ތިބާގެ ބުރުތައް އަދިވެސް ރެކޯޑުކުރެވޭ.

board-menu = މުއްދަތު، ގަވާއިދު ނުވަތަ ތަރުތީބު ބަދަލުކުރޭ
board-period-all = މިހާތަނަށް
board-period-month = މި މަސް
board-period-week = މި ހަފުތާ
board-period-last-month = ފާއިތުވި މަސް
board-period-last-week = ފާއިތުވި ހަފުތާ
board-rules-all = ހުރިހާ ގަވާއިދެއް
board-company-all = ހުރިހާ ގޭމެއް
board-company-people = މީހުންނާއެކު
board-company-solo = އެކަނި
board-order-par = އެވްރެޖާ ބަލާފައި ބަލިވި މިންވަރުން
board-order-rating = ރޭޓިންގެ ތަރުތީބުން
board-order-worst = އެންމެ ދަށް މީހުން ކުރީގައި
board-previous = ފަހަތަށް
board-next = ކުރިއަށް

stats-title = 📊 މި ސާވަރުގައި { $name }
stats-rating = ⭐ ރޭޓިން { $rating }، އެންމެ މަތީ { $best }
stats-provisional = އިތުރު { $rounds } ރޭޓެޑް ރައުންޑު ކުޅެންދެން ވަގުތީ
stats-losses = 📉 ބަލިވި ރައުންޑު { $rate }، އެވްރެޖު { $par }%
stats-percent = { $number }%
stats-first-outs = 🥇 ފުރަތަމަ ސަލާމަތްވީ: { $count } ފަހަރު
stats-streak = 🔥 ވިދިވިދިގެން ބަލިނުވެ: { $current } ރައުންޑު، ރެކޯޑު { $best }
stats-cuts = 💥 ކެނޑީ { $given } ފަހަރު، ނެގީ { $taken } ފަހަރު
stats-pile = 📚 އެއްފަހަރާ އެންމެ ގިނައިން ނެގީ: { $cards } ކާޑު
stats-catcher = 🎯 އެންމެ ގިނައިން ކަނޑާލީ { $name }، { $times } ފަހަރު
stats-catcher-computer = { $level } ކޮމްޕިއުޓަރު
stats-catcher-hidden = ނަން ފޮރުވާފައިވާ މީހެއް
stats-against = ⚔️ އެކީގައި ކުޅުނު ރައުންޑު: ތިބާ ކުރީގައި { $ahead }، އެމީހާ ކުރީގައި { $behind }
stats-against-losses = 📉 އޭގެ ތެރެއިން ތިބާ ބަލިވީ { $mine }، އެމީހާ ބަލިވީ { $theirs }
stats-against-cuts = 💥 ތިބާ އެމީހާ ކެނޑީ { $mine } ފަހަރު، އެމީހާ ތިބާ ކެނޑީ { $theirs } ފަހަރު
stats-about = އެވްރެޖަކީ އެ މޭޒުތަކުގައި އާދައިގެ ކުޅުންތެރިއަކު ބަލިވާނެ މިންވަރު. ކޮމްޕިއުޓަރުތަކުގެ ރޭޓިން ބަދަލެއް ނުވާނެ. އެއް ލެވެލަކާ ކުޅެގެން ތިބާގެ ރޭޓިން މަތިވާނީ ދެން އޮތް ލެވެލްގެ ރޭޓިންއާ ހަމައަށް: { $levels }
stats-level = { $level } { $rating }
stats-chart-title = ފަހު { $rounds } ރޭޓެޑް ރައުންޑުގެ ރޭޓިން
stats-chart-description = ރޭޓިން { $first } އިން { $last } އަށް ބަދަލުވި ގޮތުގެ ގްރާފެއް. އެންމެ ދަށީ { $lowest }، އެންމެ މަތީ { $highest }.
stats-share = އެންމެންނަށް ދައްކާ
stats-none = ތިބާ އަދި މިތާ ރައުންޑެއް ނުނިންމާ. { $start } އިން މޭޒެއް ހުޅުވާ.
stats-none-other = އޭނާ އަދި މިތާ ރައުންޑެއް ނުނިންމާ.
stats-private = އޭނާގެ ތަފާސްހިސާބު ވަނީ ފޮރުވާފައި.
stats-not-shared = ތިބާ ވަނީ ފޮރުވާފައި، އެހެންވީމާ ތަފާސްހިސާބު އެހެން މީހުންނަކަށް ނުފެންނާނެ. { $preferences } އިން ބަދަލުކުރެވޭނެ.

## A person's own things

review-title = { $round }: { $seats } މީހުންގެ ތެރެއިން ތިބާ { $place } ވަނަ.
review-title-lost = { $round }: ބަލިވީ ތިބާ.
review-method = އެވަގުތު ތިބާއަށް އެނގެން ހުރި ކަންކަމުން އަންދާޒާކުރާ ގޮތުގައި، އެންމެ ބޮޑު ގެއްލުމެއްވީ މި ގޮތްތަކުން. ދެ މީހުން ބާކީވީމާ އަޅާކިޔަނީ އެންމެ ފުރިހަމަ ކުޅުމާ.
review-clean = އެވަގުތު އެނގެން ހުރި ކަންކަމަށް ބަލާއިރު، ތިބާ ކުޅުނު { $count } ފަހަރުން އެއްވެސް ފަހަރަކު ފާހަގަކުރެވޭ ގޯހެއް ނުހަދާ.
review-no-choice = މި ރައުންޑުގައި ތިބާއަށް ހިޔާރުކުރާނެ ކަމެއް ނެތް.
review-record = ރައުންޑުގެ ރެކޯޑު މިއާއެކު އެބައޮތް.
review-record-description = ރައުންޑުގައި ބެހި ކާޑުތަކާއި ކުޅުނު ގޮތް، JSON އިން. ތިބާގެ ކާޑުތައް ހުރީ { $hand } ވަނައިގައި

preferences-title = { $heading }، ހުރިހާ ސާވަރެއްގައި
preferences-heading = ތިބާގެ ސެޓިންސް
setting-pings = ފުރުސަތު އައީމާ މެންޝަންކުރުން
value-pings-at-once = ވަގުތުން
value-pings-when-slow = ލަސްވީމާ
value-pings-when-slow-help = 15 ސިކުންތު ފަހުން، ނުވަތަ ތިބާގެ ކާޑުތައް ނުދެއްކޭ ނަމަ
value-pings-never = ބޭނުމެއް ނޫން
setting-language = ބަސް (Language)
value-language-auto = އަމިއްލައަށް
value-language-en = English
value-language-dv = ދިވެހި (Dhivehi)
value-language-hi = हिन्दी (Hindi)
value-language-ur = اردو (Urdu)
setting-cards = އަހަރެންގެ ކާޑު ފެންނަ ގޮތް
value-cards-pictures = ތަސްވީރުން
value-cards-text = އަކުރުން
value-cards-text-help = ސްކްރީން ރީޑަރަށް އެންމެ ރަނގަޅު
setting-confirm-cards = ކޮންމެ ކާޑެއް ކަށަވަރުކުރުން
value-confirm-cards-on-help = ކާޑެއް ހޮވާފައި، «އަޅާ» އަށް ފިތާލާ
setting-play-forced = މަޖުބޫރު ކާޑު އަމިއްލައަށް އެޅުން
value-play-forced-on-help = އެޅޭނީ އެންމެ ކާޑެއް ނަމަ. އަވަސްކަން އެހެން މީހުންނަށް ފާހަގަވެދާނެ
setting-voids = ވައްތަރެއް ހުސްވި މީހުން ދެއްކުން
value-voids-on-help = ހަމައެކަނި އެންމެންނަށް ފެނިފައިވާ ކަންކަން
setting-board = ލީޑަރބޯޑުގައި އަހަރެން
setting-face = އަހަރެންގެ މޫނު
face-name = { $face ->
   *[initials] ނަމުގެ އަކުރު
    [tiger] މިނިކާވަގު
    [elephant] އެތް
    [peacock] ނިމެރި
    [parrot] ގުރާ
    [monkey] ރާމާމަކުނު
    [owl] ބަކަމޫނު
    [cat] ބުޅާ
    [rabbit] މުސަޅު
    [panda] ޕެންޑާ
    [turtle] ވެލާ
    [fish] މަސް
    [crab] ކަކުނި
}
value-board-shown = ފެންނާނެ
value-board-hidden = ފޮރުވާފައި
value-board-hidden-help = ތިބާގެ ނަތީޖާއާއި ތަފާސްހިސާބު ފެންނާނީ ހަމައެކަނި ތިބާއަށް

button-export = އަހަރެންގެ ޑޭޓާ ނަގާ
button-erase = އަހަރެންގެ ޑޭޓާ ފޮހެލާ
button-confirm-erase = އާނ، ފޮހެލާ
button-reset = ލީޑަރބޯޑު ރީސެޓްކުރޭ
button-confirm-reset = އާނ، ރީސެޓްކުރޭ
export-done = މިއީ ހުރިހާ ސާވަރެއްގައި ތިބާއާ ބެހޭގޮތުން ރައްކާކޮށްފައި ހުރި މައުލޫމާތު.
export-description = ތިބާގެ ސެޓިންސް، ނަންތަކާއި ނަތީޖާތައް، JSON އިން
erase-question = ތިބާގެ ސެޓިންސް، ނަންތަކާއި ނަތީޖާތައް { $every } ސާވަރަކުން ފޮހެލަންތަ؟ މިހާރު ކުޅޭ ގޭމްތަކުންވެސް ތިބާ ވަކިވާނެ. ފޮހެލީމާ އަނބުރާ ނުގެނެވޭނެ.
erase-every = ހުރިހާ
erase-done = ތިބާގެ ޑޭޓާ ފޮހެލައިފި. ކުރިން ޗެނަލްތަކަށް ފޮނުވި މެސެޖުތައް އެގޮތަށް ހުންނާނެ.
erase-traces = ތިބާގެ އެއްވެސް ޑޭޓާއެއް ދެން ބޭނުމެއް ނުކުރާނަން. ބެކަޕެއް ނުވަތަ އެހެން ޕްރޮގްރާމެއް ޑޭޓާބޭސް ކިޔަމުން ދާތީ، ބާކީ ހުރި އެއްޗެހި ފޮހެވޭނީ އެ ނިމުމާއެކު. ކުރިން ފޮނުވާފައިވާ މެސެޖުތައް ހުންނާނެ.
reset-question = މި ސާވަރުގެ ލީޑަރބޯޑު ރީސެޓްކުރަންތަ؟ އެންމެން އަލުން ފަށާނީ ސުމަކުން.
reset-done = ލީޑަރބޯޑު ރީސެޓްކޮށްފި.
moderation-title = މޮޑަރޭޝަން
moderation-barred = ކުޅުން މަނާކޮށްފައި: { $names }
moderation-unlisted = ލީޑަރބޯޑުން ނަގާފައި: { $names }
moderation-no-acts = އަދި އެއްވެސް މޮޑަރޭޓަރަކު ކަމެއް ނުކުރޭ.
moderation-help = މީހަކަށް ކުޅުން މަނާކުރަން ނުވަތަ ލީޑަރބޯޑުން ނަގަން: { $command }
moderation-may-play = އޭނާއަށް މި ސާވަރުގައި ކުޅެވޭނެ.
moderation-is-barred = 🚫 މި ސާވަރުގައި އޭނާއަށް ގޭމެއް ނުފެށޭނެ، ބައިވެރިއެއް ވެސް ނުވެވޭނެ.
moderation-is-listed = އޭނާގެ ނަތީޖާ ލީޑަރބޯޑުން ފެނިދާނެ.
moderation-is-unlisted = 🚫 އޭނާ ވަނީ ލީޑަރބޯޑުން ނަގާފައި. ބުރުތައް އަދިވެސް ރެކޯޑުކުރެވޭ.
button-bar = ކުޅުން މަނާކުރޭ
button-unbar = އަލުން ކުޅެން ދީ
button-unlist = ލީޑަރބޯޑުން ނަގާ
button-relist = ލީޑަރބޯޑަށް އަލުން ލާ
button-newer = ފަހުގެ
button-older = ކުރީގެ
button-confirm-void = އާނ، ބާތިލްކުރޭ
void-pick = މެޗެއް ބާތިލްކުރޭ
void-summary = { $title }، { $count } ބުރު
void-question = މި މެޗު ބާތިލްކުރަންތަ؟ އޭގެ ބަލިތަކާއި މޮޅުތަކާއި ރޭޓިން ޕޮއިންޓު އެންމެންގެ ރެކޯޑުން ކެނޑޭނެ. މި ޗެނަލަށް އަންގާނެ، އަދި އަނބުރާ ނުގެނެވޭނެ.
void-done = މެޗު ބާތިލްކޮށްފި.
void-notice = { $name } މެޗެއް ބާތިލްކޮށްފި، އެ މެޗު ދެން ނުގުނާނެ:
act-stop = { $by } { $place } ގައި ގޭމެއް ހުއްޓުވި
act-kick = { $by } { $place } ގެ މޭޒަކުން { $name } ނެރުނު
act-void-round = { $by } { $place } ގައި ރައުންޑެއް ބާތިލުކުރި
act-bar = { $by } { $name } އަށް ކުޅުން މަނާކުރި
act-unbar = { $by } { $name } އަށް އަލުން ކުޅެން ދިން
act-unlist = { $by } { $name } ލީޑަރބޯޑުން ނެގި
act-relist = { $by } { $name } ލީޑަރބޯޑަށް އަލުން ލި
act-void = { $by } { $time } ގެ މެޗު ބާތިލްކުރި
act-reset = { $by } ލީޑަރބޯޑު ރީސެޓްކުރި
act-places = { $by } ގޭމު ފެށޭ ޗެނަލްތައް ބަދަލުކުރި
act-change = { $by } ބަދަލުކުރި: { $change }

## Slash commands
## Discord has no Dhivehi locale, so the commands are not translated.

button-open-in-browser = ބްރައުޒަރުގައި ހުޅުވާ
button-invite-guests = މެހެމާނުންނަށް ދައުވަތު ދީ
button-withdraw-link = ލިންކު ބާތިލުކުރޭ
button-remove-person = { $name } ނެރެލާ
button-readmit-person = { $name } އަނބުރާ ވައްދާ
guest-name = { $name } (މެހެމާން)
setting-guests = Discord ނެތް މެހެމާނުން
value-guests-allowed = ހުއްދަ
value-guests-allowed-help = ހޯސްޓަށް ލިންކަކުން ސީޓު ދެވޭނެ. ލީޑަރބޯޑަކަށް ނާރާނެ
value-guests-forbidden = މަނާ
browser-own-link = މި ލިންކުން ތިބާގެ ނަމުގައި މޭޒު ބްރައުޒަރުގައި ހުޅުވޭނެ. { $time } ތެރޭ އެއްފަހަރު ބޭނުންކުރެވޭނެ. އެހެން މީހަކަށް ނުދޭތި.
browser-guest-link = މި ލިންކު އޮތް ކޮންމެ މީހަކަށް މި މޭޒާއި އަލުން ކުޅޭ މެޗުތައް ބަލާ، މެހެމާނެއްގެ ގޮތުގައި އިށީނދެވޭނެ. މެހެމާނުން ލީޑަރބޯޑަކަށް ނާރާނެ.
browser-link-withdrawn = ލިންކު ދެން ކަމަކު ނުދޭނެ. އޭގެ މެހުމާނުންނަށް ދެން ނުވަދެވޭނެ.
browser-guest-readmitted = އޭނާއަށް މެހުމާނުންގެ ލިންކުން އަނބުރާ އާދެވޭނެ.
browser-withdraw-question = މެހުމާނުންގެ ލިންކު ބާތިލުކުރަންތަ؟ އެ ދެން ކަމަކު ނުދޭނެ. މެހުމާނުންގެ ސީޓުތައް ގެއްލި، އެމީހުންގެ ބަދަލުގައި ކޮމްޕިއުޓަރު ކުޅޭނެ.
refused-no-web = ބްރައުޒަރުގެ މޭޒު ވަނީ ނިއްވާފައި. މިތާ ކުޅެމުން ދެވޭނެ.
refused-over = އެ ގޭމް ނިމިއްޖެ.
refused-dealt = ކާޑު ބަހާ ނިމިއްޖެ.
refused-not-allowed = މިތާ އެކަމެއް ނުކުރެވޭނެ.
refused-unreadable = އެދުނު ކަން ނުވިސްނުމުން އެއްވެސް ކަމެއް ނުވި. ސަފުހާ އަލުން ހުޅުވާފައި އަނެއްކާ ބަލާ.
refused-too-long = މާ ދިގުވުމުން އެއްވެސް ކަމެއް ނުވި. އެންމެ ގިނަވެގެން { $most } ބައިޓް.
refused-timeout = ލިބެން މާ ލަސްވުމުން އެއްވެސް ކަމެއް ނުވި. ކަނެކްޝަން ޗެކްކޮށް އަލުން މަސައްކަތް ކުރޭ.
refused-origin = އެ އައީ އެހެން ސައިޓަކުން ކަމުން އެއްވެސް ކަމެއް ނުވި. މި ސައިޓުގެ އަމިއްލަ އެޑްރެސް ހުޅުވާ.
refused-no-cookie = ތިބާގެ ސީޓު ރައްކާކުރަނީ ކުކީއެއްގައި، އެކަމަކު މި ބްރައުޒަރުން ކުކީއެއް ނުފޮނުވި. މި ސައިޓަށް ކުކީ ހުއްދަކޮށްފައި އަނެއްކާ ބަލާ.
refused-sockets = ތިބާގެ ނެޓްވޯކުގައި މާ ގިނަ މޭޒު ހުޅުވިފައި އެބަހުރި. ބައެއް ޓެބު ލައްޕާލާ.
trouble-unexpected = ސާވަރުގައި މައްސަލައެއް ޖެހިއްޖެ. އަނެއްކާ ބަލާ.
room-wrong-link = މި ލިންކުން އެއްވެސް ކޮޓަރިއަކަށް ނުދެވޭ. މުޅި ލިންކު ކޮޕީވިތޯ ބަލާ، ނޫނީ އާ ލިންކަކަށް އެދޭ.
room-old-link = މި ލިންކު ވަނީ ބަދަލުކޮށްފައި. ހޯސްޓުގެ އަތުން އާ ލިންކު ހޯދާ.
room-locked = މި ކޮޓަރި ވަނީ ތަޅުލާފައި. ވައްދަން ހޯސްޓު ގާތު ބުނޭ.
room-expired = ޑިސްކޯޑުން ލިބުނު ހުއްދައިގެ މުއްދަތު ހަމަވެއްޖެ. އާ ހުއްދައަކަށް އެތަނުގެ މޭޒުން { $button } އަށް ފިތާ.
room-removed = ތިބާ މި ރޫމުން ނެރެފި. އަނބުރާ ވެއްދޭނީ މި ހިންގާ މީހާއަށް އެކަނި.
room-private = މިއީ އަމިއްލަ ގޭމެއް.
room-full = މި ކޮޓަރި ފުރިއްޖެ. ޖާގަ ހަދަން ހޯސްޓު ގާތު ބުނޭ، ނޫނީ އަމިއްލަ ކޮޓަރިއެއް ހުޅުވާ.
room-not-owner = އެކަން ކުރެވޭނީ ކޮޓަރީގެ ވެރިޔާއަށް އެކަނި.
room-no-such-person = އެކަން މިހާރު ވަނީ ކޮށްފައި.
room-not-host = މެހުމާނުންގެ ލިންކު ބެލެހެއްޓޭނީ ހޯސްޓަށް ނުވަތަ މޮޑަރޭޓަރަކަށް އެކަނި.
room-still-playing = ފުރަތަމަ މެޗުން ނުކުމޭ.
room-starts-elsewhere = އަލުން މެޗެއް ފަށަނީ Discord ގައި. މި ސަފުހާއިން އެ ފެންނާނެ.
room-guests-forbidden = މި Discord ސާވަރުގައި މެހެމާނުން މަނާ. މެނޭޖަރަކަށް އެ ބަދަލުކުރެވޭނެ.
room-bad-name = ނަމުގައި އަކުރެއް ނުވަތަ އަދަދެއް އޮންނަންވާނެ، އަދި އެންމެ ގިނަވެގެން { $most } އަކުރު.
room-wrong-pass = އެ ކޯޑު ނުބައި، ބޭނުންކޮށްފައި ނުވަތަ މާ ބައު. އެ ލިބުނު ތަނުން އާ ކޯޑެއް ހޯދާ.
room-wrong-personal-link = އެ އަމިއްލަ ލިންކު ވަނީ ބާތިލުކޮށް ނުވަތަ ބަދަލުކޮށްފައި. ތިބާގެ ގޭމްތައް ހުރި ޑިވައިސްއަކުން އާ ލިންކެއް ހަދާ.
room-seat-changed = މި ބްރައުޒަރުގެ ސީޓު ބަދަލުވެއްޖެ.
room-seat-in-use = އެ ސީޓު އަދިވެސް އެހެން ބްރައުޒަރެއްގައި ހުޅުވާފައި އެބައޮތް. އެތަނުން ސަފުހާ ބަންދުކޮށް، ބައި މިނެޓު ފަހުން އަލުން ބަލާ.
room-already-a-member = ތިބާ މި ކޮޓަރީގައި ހުރީ އެހެން ނަމެއްގައި. ފުރަތަމަ ކޮޓަރިން ނުކުމޭ.
room-too-many-claims = މިވަގުތު ސީޓަކަށް ނޭދެވޭނެ. ފަސް މިނެޓު ފަހުން އަލުން ބަލާ.
room-may-not-approve = އެއަށް ޖަވާބު ދެވޭނީ ކޮޓަރީގެ ވެރިޔާއަށް ނުވަތަ ސީޓެއް އޮތް މީހަކަށް.
room-bad-time = އަންނަން އޮތް އެއް އަހަރުގެ ތެރޭގެ ވަގުތެއް ހޮވާ.
room-no-next-game = މި ކޮޓަރީގެ ދެން އޮތް ގޭމެއް ރާވާފައެއް ނެތް.
room-wrong-screen-code = އެ ކޯޑު ނުބައި، ބޭނުންކުރެވިފައި ނުވަތަ ބާވެފައި. ކުޅުންތެރިއެއްގެ ފޯނުން އާ ކޯޑެއް ހޯދާ.
room-screen-ended = މި ސްކްރީނުން ދެން ކޮޓަރިއެއް ނުދައްކާނެ. ކުޅުންތެރިއެއްގެ ފޯނުން އާ ކޯޑެއް ހޯދާ.
room-of = { $name } ގެ ކޮޓަރި
next-game-title = ގޭމް ރޭ
next-game-event = ބޮނޑި: { $room }
alert-next-game = ގޭމް ފެށޭނީ { $time } ފަހުން.
brief-seats = { $count } ސީޓު
board-hidden-place = ތިބާ ވަނީ ފޮރުވާފައި، އެހެންވީމާ ތިބާގެ ލައިން ފެންނަނީ ތިބާއަށް އެކަނި. ދައްކާނަމަ ތިބާގެ ވަނައަކީ { $place }.
refused-subscription = މި ބްރައުޒަރުގެ ޕުޝް ހިދުމަތަށް Bondi އިން އެންގުންތައް ނުފޮނުވޭނެ.
stats-none-yet = ތިބާ އަދި މިތާ ރައުންޑެއް ނުނިންމާ.
board-period = މުއްދަތު
board-company = ގޭމްތައް
board-order = ތަރުތީބު
lesson-rules-place = އޭގެ މެނޫ
review-replay = މި ރައުންޑު ބްރައުޒަރުން އަލުން ބަލާ
replay-wrong-link = މި ލިންކުގައި ނިމިފައިވާ ރައުންޑެއް ނެތް. މުޅި ލިންކު ކޮޕީވިތޯ ބަލާ.
replay-you-are-out = ތިބާ ސަލާމަތްވެއްޖެ.
round-practice = ޕްރެކްޓިސް
device-damaged = މި ޑިވައިސްގައި ރައްކާކުރި އެއްޗެއް ނުކިޔުނު. މި ސަފުހާގެ އާ ވާޝަނަކަށް ކިޔޭތޯ އެ ބާއްވާނެ.
button-open-activity = މޭޒު ހުޅުވާ
refused-no-activity = މި ބޮޓުގެ Activity އާއި Discord އިން ލޮގިންވުން ހުޅުވާފައެއް ނެތް.
refused-activity-thread = ތްރެޑެއްގައި Discord އިން Activity އެއް ނުހުޅުވާނެ. އޭގެ ބަދަލުގައި މޭޒުގައި { $button } އަށް ފިތާ.
refused-activity-permission = މިތަނުގައި Use Activities ހުއްދަ ބޭނުންވޭ. މޮޑަރޭޓަރަކަށް ބުނޭ، ނޫނީ މޭޒުގައި { $button } އަށް ފިތާ.
refused-without-the-bot = އަހަރެން މި ޗެޓުގައި ނެތީމަ އެކަން މިތަނުގައި ނުކުރެވޭނެ. { $start } އިން ބްރައުޒަރުގައި ކުޅޭނެ ލިންކެއް ލިބޭނެ.
group-link = މި ޗެޓަށް މޭޒެއް ނުފޮނުވޭތީ، މީގެ ކޮޓަރި އޮތީ ބްރައުޒަރުގައި. ލިންކު ހުޅުވާފައި ސީޓެއް ނަގާ. އެކައުންޓެއް ބޭނުމެއް ނުވޭ.
group-keeps-rules = ކޮޓަރީގެ އަމިއްލަ ގަވާއިދުތައް ހުންނާނެ. ކާޑު ބެހުމުގެ ކުރިން ހޯސްޓަށް އެ ބަދަލުކުރެވޭނެ.
group-link-is-private = މި ފެންނަނީ ތިބާއަށް އެކަނި، އެ ކޮޓަރިން މީހަކު ވަކިކޮށްފައިވާތީ.
group-solo = މި ޗެޓަށް މޭޒެއް ނުފޮނުވޭ. ބްރައުޒަރުގައި ކޮމްޕިއުޓަރާ ދެކޮޅަށް ކުޅެވޭނެ.
login-failed = Discord އިން އެ ލޮގިން ޔަގީނެއް ނުކުރި. އެއްވެސް ބަދަލެއް ނާދޭ: މި ބްރައުޒަރުން އަލުން ފަށާ.
login-signed-out = މި ބްރައުޒަރު ސައިން އައުޓް ކޮށްފި.
login-not-in-activity = ތިބާ މި Activity ގައި ހުރިކަމެއް Discord އިން ނުދައްކާ. ބަންދުކޮށްފައި އަލުން ހުޅުވާ.
login-unreachable = ތިޔައީ ކާކުކަން Discord އާ ނޭހުނު. މިނެޓެއް ފަހުން އަލުން މަސައްކަތްކުރޭ.
login-plays-as-guest = ފުރަތަމަ ކުޅެމުންދާ ގޭމުތައް ނިންމާ ނުވަތަ ހުއްޓާލާ، ދެން ލޮގިންވޭ. އެއްވެސް ބަދަލެއް ނާދޭ.

tournament-title = މުބާރާތް
tournament-organiser = އިންތިޒާމުކުރީ { $name }
tournament-stages = { $count } ބުރު
tournament-stage = { $stages } ބުރުން { $stage } ވަނަ ބުރު
tournament-final = ފައިނަލް
tournament-table = މޭޒު { $number }
tournament-term-points = ކޮންމެ ބުރަކީ ގާތްގަނޑަކަށް ހަތަރު މީހުންގެ މޭޒުތަކުގައި ކުޅޭ އެއް މެޗު: އެއްވަނައަށް { $points } ޕޮއިންޓު، ފަހުވަނައަށް ސުމެއް، މެދުގައި ތިބޭ މީހުންނަށް އެއްވަރަށް ބަހާލެވޭނެ. އެންމެ މޮޅު ހަތަރު މީހުން ފައިނަލް ކުޅޭނެ.
tournament-term-ties = މޭޒުގައި އެއްވަރުވެއްޖެނަމަ ބަލާނީ ރައުންޑުތަކުގެ ވަނަތަކަށް، ދެން ފަހު ރައުންޑަށް. ތާވަލުގައި ބަލާނީ އިދިކޮޅު ކުޅުންތެރިންގެ އެވްރެޖު ޕޮއިންޓަށް، ދެން ކުރިން ނަން ލިޔުނު މީހާއަށް.
tournament-term-time = މޭޒަކަށް ލިބޭނީ { $time }، ދެން އެ ރައުންޑު ނިންމާނީ ކޮމްޕިއުޓަރުން. ނިމޭއިރު ނުކުމެފައިވާ ނުވަތަ ނެތް މީހުންނަށް ޕޮއިންޓެއް ނުލިބި، އަލުން ނަން ލިޔަންދެން ކަޓާނެ.
tournament-sign-up = ނަން ލިޔަން ހުޅުވާލާފައި.
tournament-starts-when = އިންތިޒާމުކުރާ މީހާ، ނުވަތަ ގިނަ ބައިވެރިން { $button } އަށް ފިތުމުން ފެށޭނެ.
tournament-start-votes = ✋ ފަށަން ބޭނުންވާ { $needed } މީހުންގެ ތެރެއިން { $votes }.
tournament-check-in-before = ފެށުމުގެ { $time } ކުރިން ހާޒިރީ ހުޅުވޭނެ.
tournament-check-in = ހާޒިރީ ހުޅުވާލާފައި. ހާޒިރުނުވާ މީހުން ކަޓާނެ.
tournament-run-over = ހާޒިރުވީ { $fewest } މީހުންނަށްވުރެ މަދުވުމުން ފެށުން ފަސްކޮށްފި.
tournament-reminder = ⏰ { $title } ފަށާނީ { $time }. ހާޒިރުވޭ، ނޫނީ ކަޓާނެ.
tournament-break = { $stage } ނިމިއްޖެ.
tournament-paused = ⏸️ މުބާރާތް މެދުކަނޑާލާފައި.
tournament-won = ޗެމްޕިއަނަކީ { $name }!
tournament-bondi = މިރޭގެ { $word }
tournament-bondi-line = { $title }: { $name }. ބަލިވި ރައުންޑު: { $count }
tournament-not-played = ކުޅެން އައި މީހުން މަދުވުމުން މުބާރާތް ކެންސަލްކޮށްފި.
tournament-final-decides = ފައިނަލިސްޓުންގެ ތަރުތީބު ނިންމަނީ ފައިނަލުން. ޕޮއިންޓުން ނިންމަނީ ފައިނަލަށް ދާ މީހުން.
tournament-nobody-left = ކުޅުނު އެންމެން ކަޓާފައިވާތީ މުބާރާތް ކެންސަލްކޮށްފި.
tournament-cancelled = މުބާރާތް ކެންސަލްކޮށްފި.
tournament-entrants = ނަން ލިޔުނު މީހުން ({ $count }):
tournament-watch = ކުޅެމުންދާ މޭޒުތައް:
tournament-points = { $count } ޕޮއިންޓު
tournament-finalist = ފައިނަލިސްޓް
tournament-was-removed = ނެރެފައި
tournament-final-place = ފައިނަލުން #{ $place }
tournament-checked-in = ހާޒިރު
tournament-out = ކަޓާފައި
podium-description = ޗެމްޕިއަނުން ފެށިގެން ފުރަތަމަ ވަނަތައް: { $names }
csv-description = ތާވަލު، ސްޕްރެޑްޝީޓަކަށް
label-starts = ފަށާނީ:
label-ends = ނިމޭނީ:
label-next-stage = ދެން އޮންނަ ބުރު:
label-resumes = އެންމެ ލަސްވެގެން އަލުން ފަށާނީ:
label-time-up = ވަގުތު ހަމަވާނީ:
label-own-time = ތިބާގެ ގަޑިން:
tournament-me-none = ތިބާ މި މުބާރާތުގައި ނެތް.
tournament-me-signed-up = ތިބާގެ ނަން ލިޔެވިއްޖެ.
tournament-me-unchecked = މިހާރު ހާޒިރުވޭ، ނޫނީ ފަށާއިރު ކަޓާނެ.
tournament-me-ready = ތިބާ ބައިވެރިވެފައި. މޭޒަށް ގޮވާލާނެ.
tournament-me-seated = ތިބާ ކުޅޭނީ { $table } ގައި.
tournament-me-out = ތިބާ ކަޓާފައި: ވަކިވީ، ނުވަތަ ޗެކްއިންގައި ނުވަތަ މޭޒުގައި ނެތީ. ޕޮއިންޓާއެކު އަނބުރާ އަންނަން { $button } އަށް ފިތާލާ.
tournament-me-out-for-good = ތިބާ ކަޓާފައި: ވަކިވީ، ނުވަތަ ޗެކްއިންގައި ނުވަތަ މޭޒުގައި ނެތީ. ދެން ބައިވެރިވެވޭނެ ބުރެއް ނެތް.
tournament-me-done = ތިބާގެ މެޗުތައް ނިމިއްޖެ. ފައިނަލް ބެލޭނެ.
tournament-opened = މުބާރާތް ހުޅުވިއްޖެ. އަމިއްލައަށް ކުޅެން އޭގެ { $button } އަށް ފިތާލާ.
tournament-withdrawn = ތިބާ ވަކިވެއްޖެ.
tournament-withdraw-question = މޭޒުންނާއި މުބާރާތުން ވަކިވާންތަ؟ މި ބުރުން ޕޮއިންޓެއް ނުލިބޭނެ.
tournament-cancel-question = މުބާރާތް ކެންސަލްކުރަންތަ؟ ޗެމްޕިއަނެއް ނުވާނެ. ކުޅެމުންދާ ރައުންޑުތައް ކޮމްޕިއުޓަރުން ނިންމާނެ، ހުރިހާ ރައުންޑެއް ލީޑަރބޯޑުގައި ހުންނާނެ.
tournament-start-question = އިއުލާނުކުރި ވަގުތުގެ ކުރިން މިހާރު ފަށަންތަ؟ މިހާރު ނެތް މީހުންނަށް މޭޒު ގެއްލޭނެ.
tournament-remove-pick = ކުޅުންތެރިއަކު އެއްކޮށް ނެރެލާ
tournament-removed-them = { $name } ނެރެލައިފި.
tournament-over = އެ މުބާރާތް ނިމިއްޖެ.
tournament-in-use = މިތާ މިހާރުވެސް މުބާރާތެއް އެބައޮތް.
tournament-needs-text-channel = މުބާރާތަކަށް ބޭނުންވަނީ، ކޮންމެ މޭޒަކަށް ތްރެޑެއް ހުޅުވޭނެ ސާވަރެއްގެ ޓެކްސްޓް ޗެނަލެއް.
tournament-already-in = ތިބާ މިހާރުވެސް ބައިވެރިވެފައި.
tournament-removed = ތިބާ މި މުބާރާތުން ނެރެލާފައި.
tournament-full = މުބާރާތް ފުރިއްޖެ: ޖާގަ އޮތީ { $most } މީހުންނަށް.
tournament-too-late = ބައިވެރިވެވޭނެ ބުރެއް ބާކީއެއް ނެތް. ބެލޭނެ.
tournament-too-few = ފަށަން { $fewest } މީހުން ބޭނުންވޭ، ތިބީ { $count }.
tournament-only-organiser = އެކަން ކުރެވޭނީ އިންތިޒާމުކުރާ މީހާއަށް ނުވަތަ މޮޑަރޭޓަރަކަށް.
tournament-already-started = މުބާރާތް ފަށައިފި.
tournament-not-started = މުބާރާތް އަދި ނުފަށާ.
tournament-nobody-to-remove = އެމީހާ މި މުބާރާތުގައި ނެތް.
tournament-own-opponent = އޭނާ އިނީ ތިބާގެ މޭޒުގައި ކަމުން އެ މޭޒު ނިމެންދެން ނުނެރެވޭނެ.
tournament-bad-stages = ފައިނަލާއެކު މުބާރާތެއްގައި ހުންނާނީ { $fewest } އިން { $most } ބުރު.
tournament-too-far = ފަށާ ވަގުތު އޮންނަންވާނީ { $days } ދުވަހުގެ ތެރޭގައި.
refused-in-tournament = މި މޭޒަށް މީހުން ލަނީ މުބާރާތުން. މެދުކަނޑާލެވޭނީ އަދި މީހަކު ނެރެވޭނީ އިންތިޒާމުކުރާ މީހާއަށް. އެންމެންނަށް ބެލޭނެ.
sitting-call = { $names }، މިއީ ތިބާމެންގެ މޭޒު. ކާޑު ބަލަން { $button } އަށް ފިތާލާ.
sitting-silent = ⏸️ އެކަކުވެސް ނެތް. ކުރިއަށް ކުޅެން { $button } އަށް ފިތާލާ، ނޫނީ މޭޒު ބަންދުވާނީ { $time }.
sitting-over = މި މޭޒު ނިމިއްޖެ. ޕޮއިންޓުތައް ހުރީ މުބާރާތުގެ ތާވަލުގައި.
tournament-no-threads = މި ބުރުގެ މޭޒުތަކުގެ ތްރެޑްތައް ނުހެދުނު. އަދިވެސް މަސައްކަތްކުރާނަން.
button-sign-up = ނަން ލިޔޭ
button-check-in = ހާޒިރުވޭ
button-withdraw-entry = ވަކިވޭ
button-start-now = މިހާރު ފަށާ
button-confirm-start = އާނ، މިހާރު ފަށާ
button-my-place = އަހަރެންގެ ވަނަ
button-manage = އިންތިޒާމު
button-pause-all = މެދުކަނޑާލާ
button-resume-all = ކުރިއަށް ކުޅޭ
button-cancel-tournament = މުބާރާތް ކެންސަލްކުރޭ
button-confirm-cancel = އާނ، ކެންސަލްކުރޭ
button-keep = ނޫން، ބާއްވާ
button-csv = CSV އަކަށް ނަގާ
act-tournament = { $by } { $place } ގެ މުބާރާތުގައި ފިޔަވަޅެއް އެޅި

season-title = ސީޒަން
season-days = { $first } އިން { $last } އަށް، { $zone } ގެ ގަޑިން
season-counts = ގުނާ ގޭމްތައް: { $games }. ޝަރުތު ހަމަވާން ރައުންޑު: { $rounds }.
season-order = ކުރީގައި ތިބޭނީ އެވްރެޖާ ބަލާއިރު އެންމެ މަދުން ބަލިވި މީހުން. އެއްވަރުވެއްޖެނަމަ ބަލާނީ ގިނައިން ކުޅުމަށް، ދެން މޮޅުވި މެޗަށް، ދެން ރޭޓިންގަށް.
season-unqualified = 🌱 { $rounds } ރައުންޑަށްވުރެ މަދުވާތީ ޝަރުތު ހަމަނުވޭ
season-champion = 🏆 ސީޒަންގެ ޗެމްޕިއަނަކީ { $name }!
season-bondi = ސީޒަންގެ { $word }: { $name }
season-no-champion = ސީޒަން ނިމިއްޖެ. އެކަކުވެސް ޝަރުތު ހަމަވާވަރަށް ނުކުޅޭ.
season-none = މިތާ އަދި ސީޒަނެއް ނެތް.
season-how = { $permission } ހުއްދަ އޮތް މީހަކު { $command } އަށް ނަމެއް ނުވަތަ އެހެން އޮޕްޝަނެއް ދިނުމުން ފެށޭނެ.
season-set = ސީޒަން ހަމަޖެހިއްޖެ. ޗެމްޕިއަން އިއުލާނުކުރާނީ މި ޗެނަލުގައި.
season-over = އެ ސީޒަން ނިމިއްޖެ.
season-overlaps = އެހެން ސީޒަނެއް { $first } އިން { $last } އަށް އެބައޮތް. އެހެން ދުވަސްތަކެއް ހޮވާ، ނުވަތަ ފުރަތަމަ އެ ކުރުކުރޭ.
season-not-begun = އެ ސީޒަން އަދި ނުފެށޭތީ ޗެމްޕިއަނެއް ނެތް. އެ ކުރެވޭނީ ފުހެލުން އެކަނި.
season-pick = އެހެން ސީޒަންތައް
season-end-question = މި ސީޒަން މިހާރު ނިންމާލަންތަ؟ ޗެމްޕިއަނަކު ހޮވޭނެ، ނުވަތަ ފޮހެލެވޭނެ. ކޮންމެ ގޮތަކަސް ގޭމްތައް ލީޑަރބޯޑުގައި ހުންނާނެ.
season-backwards = ފަހު ދުވަސް އަންނަނީ ފުރަތަމަ ދުވަހުގެ ކުރިން.
season-past = ފަހު ދުވަސް ފާއިތުވެއްޖެ.
season-too-long = ސީޒަނެއްގައި ގިނަވެގެން ހުންނާނީ { $days } ދުވަސް.
season-bad-rounds = ޝަރުތު ހަމަވާ ރައުންޑަކީ 1 އިން { $most } އަށް އަދަދެއް.
button-end-season = ސީޒަން ނިންމާލާ
button-crown = ޗެމްޕިއަން ހޮވާ
button-delete-season = ފޮހެލާ
act-season = { $by } ސީޒަން ބަދަލުކުރި
week-title = { $day } ވީ ހޯމަ ދުވަހުން ފެށުނު ހަފުތާ
week-champion = 🏆 ހަފުތާގެ ޗެމްޕިއަން: { $name }
week-bondi = 🃏 ހަފުތާގެ { $word }: { $name }
setting-weekly-post = ހަފުތާގެ ޕޯސްޓް
value-weekly-post-help = ކޮންމެ ހޯމަ ދުވަހަކު މި ޗެނަލުގައި: ހަފުތާގެ ޗެމްޕިއަނާއި ބަލިވި މީހާ
editor-weekly-place = ހަފުތާގެ ޕޯސްޓް ދާނީ { $channel } އަށް.

setting-zone = ޓައިމް ޒޯން
setting-zone-help = މިސާލަކަށް Indian/Maldives، Karachi ނުވަތަ UTC+5
draft-question = މިއީ ރަނގަޅުތަ؟ ކަށަވަރުކުރަންދެން އެއްވެސް ކަމެއް ނުވާނެ.
draft-start = ފަށާނީ { $time } ގައި، { $zone } ގެ ގަޑިން.
draft-other-zone = އެހެން ޓައިމް ޒޯނަކަށް، ގަޑިއާއެކު ލިޔޭ: 8pm Indian/Maldives.
draft-season-zone = ލީޑަރބޯޑުގެ ހަފުތާތަކާއި މަސްތައްވެސް ގުނާނީ މި ޓައިމް ޒޯނުން.
draft-season-changes = މިއިން ބަދަލުވާނީ { $name } ({ $first } އިން { $last }). އެހެން ސީޒަނެއް ރާވަން އޭގެ ފަހުގެ ދުވަހެއް ފުރަތަމަ ދުވަހަށް ލިޔޭ.
draft-season-new = މިއީ އާ ސީޒަނެއް. އެހެން ސީޒަންތަކަށް ބަދަލެއް ނާންނާނެ.
draft-gone = އެ ސުވާލު ބާވެއްޖެ، އެއްވެސް ބަދަލެއް ނުގެނޭ. ކޮމާންޑު އަލުން ލިޔޭ.
button-confirm = އާނ، ރަނގަޅު
doubt-day = އެ ތާރީޚު ނޭނގުނު. 1 March، 2027-03-01 ނުވަތަ tomorrow ފަދަ ގޮތަކަށް ލިޔޭ.
doubt-time = އެ ގަޑި ނޭނގުނު. 8pm، 20:30 ނުވަތަ tomorrow 21:00 ފަދަ ގޮތަކަށް ލިޔޭ.
doubt-no-time = އެ ދުވަހުގެ ކޮން ގަޑިއެއްގައި؟ 8pm ނުވަތަ 20:30 ފަދަ ގަޑިއެއް ލިޔޭ.
doubt-half = އެއީ ހެނދުނުތަ ނޫނީ ރޭގަނޑުތަ؟ am ނުވަތަ pm ލިޔޭ.
doubt-order = ދުވަހަކީ ކޮން ނަންބަރެއް، މަހަކީ ކޮން ނަންބަރެއް؟ 3 April ފަދައިން މަހުގެ ނަން ލިޔޭ.
doubt-last-word = ފަހު ލަފުޒަކީ އެނގޭ ދުވަހެއް ނުވަތަ ޓައިމް ޒޯނެއް ނޫން. tomorrow، friday ނުވަތަ Karachi ފަދަ އެއްޗެއް ލިޔޭ.
doubt-hour-or-span = އެއީ ދުވާލުގެ ގަޑިއެއްތަ ނުވަތަ މިހާރުން ފެށިގެން އެހާ ގަޑިއިރުތަ؟ 20:00 ނުވަތަ in 20 hours ފަދަ ގޮތަކަށް ލިޔޭ.
doubt-midnight = އެއީ އެ ދުވަސް ފެށޭ މެންދަމުތަ ނުވަތަ ނިމޭ މެންދަމުތަ؟ ފެށުމަށް 00:00، ނިމުމަށް 23:59 ލިޔޭ.
doubt-weekday = އެ ތާރީޚު ދިމާވަނީ ހަފުތާގެ އެހެން ދުވަހަކާ. ދުވަސް ނުވަތަ ތާރީޚުން ރަނގަޅު އެއްޗެއް ލިޔޭ.
doubt-skipped = އެ ގަޑި އެތާ ނާންނާނެ: އެވަގުތު ގަޑި ކުރިއަށް ޖައްސާ. އެހެން ގަޑިއެއް ނަގާ.
doubt-repeated = ގަޑި ފަހަތަށް ޖައްސާތީ އެ ގަޑި އެތާ ދެފަހަރު އާދޭ. އެހެން ގަޑިއެއް ނަގާ، ނޫނީ UTC ން ލިޔޭ.
doubt-past = އެ ގަޑި ފާއިތުވެއްޖެ.
doubt-zone = އެ ޓައިމް ޒޯން ނޭނގުނު. Indian/Maldives، Karachi ނުވަތަ UTC+5 ފަދަ ގޮތަކަށް ލިޔޭ.
doubt-zone-letters = IST ނުވަތަ CST ފަދަ އަކުރުން އެކި ޓައިމް ޒޯންތައް ދޭހަވޭ. Kolkata ފަދަ ސިޓީއެއް، ނޫނީ UTC+5:30 ފަދައިން ލިޔޭ.
form-name = ނަން
form-stages = ބުރުތައް
form-start = ފަށާ ވަގުތު
form-start-help = މިސާލަކަށް 8pm ނުވަތަ tomorrow 21:00. އަމިއްލައަށް ފަށަން ހުސްކޮށް ބާއްވާ
form-first = ފުރަތަމަ ދުވަސް
form-first-help = މިސާލަކަށް 1 March. މިއަދަށް ހުސްކޮށް ބާއްވާ
form-last = ފަހު ދުވަސް
form-last-help = މަހެއްގެ މުއްދަތަށް ހުސްކޮށް ބާއްވާ
form-qualify = ޝަރުތު ހަމަވާ ރައުންޑު

## Presence, claims to seats, and alerts

deal-absent = ސީޓެއް އޮތް ނަމަވެސް މިވަގުތު މިތާ ނެތީ: { $names }.
deal-unseated = މިތާ ހުރި ނަމަވެސް ސީޓެއް ނެތީ: { $names }.
deal-newcomer = މީހަކު ލިންކު ހުޅުވައިފި، އަދި ބައިވެރިއެއް ނުވޭ.
claim-waiting = ތިބާ އެދުނީ { $name } ގެ ގޮތުގައި ކުޅެން. ވެރިޔާ ނުވަތަ ސީޓެއް އޮތް މީހަކު ހުއްދަ ދޭން ޖެހޭނެ. ތިބާގެ ނަންބަރު ބުނެދީ: { $number }.
claim-declined = { $name } ގެ ގޮތުގައި ކުޅެން އެދުނު އެދުމަށް ހުއްދަ ނުލިބުނު.
claim-question = އެހެން ބްރައުޒަރަކުން މީހަކު ބުނަނީ އެއީ { $name } ކަމަށް. އެ ސީޓުގެ ކާޑުތައް އޭނާއަށް ފެންނާނެ. އޭނާގެ ނަންބަރަކީ { $number }.
claim-approved = { $name } މިހާރު ކުޅެނީ އެހެން ބްރައުޒަރަކުން.
claim-approved-own = ތިބާގެ ސީޓު އެހެން ބްރައުޒަރަކަށް ދެވިއްޖެ.
claim-approver = ހުއްދަ ދިނީ { $name }.
time-left = { $time } ބާކީ
alert-turn = ތިބާގެ ފުރުސަތު
alert-time-short = ތިބާގެ ވަގުތު ހަމަވަނީ
alert-table-opened = { $name } މޭޒެއް ހުޅުވައިފި
alert-check-in = މިހާރު ހާޒިރުވޭ
alert-tournament-seat = ތިބާގެ މޭޒު ތައްޔާރު
