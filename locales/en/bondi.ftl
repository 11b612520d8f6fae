### Every sentence, with no markup: a front end adds bold, bullets and small print.
### $start, $hand, $rules, $preferences and $leave are commands, and $button is a button's label.

## What happens in a match.
## $preset is bondi, getaway or donkey.

list-separator = {", "}
suit = { $suit ->
    [S] ♠ spades
    [H] ♥ hearts
    [D] ♦ diamonds
   *[C] ♣ clubs
}
seat-name = Seat { $seat }
seat-held-once = { $name } (round { $round })
seat-held = { $name } (rounds { $first }–{ $last })
seat-given-up = { $name } (left early)
erased-name = Former player
unnamed-player = Unnamed player
name-you = You
name-me = Me
computer-name = { $number ->
    [1] Mango
    [2] Guava
    [3] Lychee
    [4] Papaya
    [5] Jamun
    [6] Chiku
    [7] Amla
    [8] Imli
    [9] Lime
    [10] Melon
    [11] Fig
    [12] Date
   *[13] Plum
}

## Tricks

play = { $name } { $card }
play-drawn = { $name } draws { $card }
trick-clean = clean, { $leader } leads
trick-clean-you = clean, you lead
trick-clean-last = clean
cut-word = { $preset ->
   *[bondi] Bondi!
    [getaway] Thulla!
    [donkey] Cut!
}
trick-cut = 💥 { $word } { $name } picks up { $count }
trick-cut-you = 💥 { $word } You pick up { $count }
trick-cut-run = { $cut }, { $times } times running
trick-trump = 🎺 trump is now { $suit }
trick-out-you = ✅ You are out
take-by-you = 🤝 You take the hand of { $from } ({ $count ->
    [one] 1 card
   *[other] { $count } cards
}) · ✅ { $from } is out
take-from-you = 🤝 { $taker } takes your hand · ✅ You are out
trick-out = ✅ { $names } { $count ->
    [one] is out
   *[other] are out
}
take = 🤝 { $taker } takes the hand of { $from } ({ $count ->
    [one] 1 card
   *[other] { $count } cards
}) · ✅ { $from } is out

## Coming and going

timed-out = ⏱️ { $name } ran out of time, so { $card } was played for them.
timed-out-you = ⏱️ You ran out of time, so { $card } was played for you.
helped = 🌱 { $name } plays with hints and no clock, and earns no rating.
helped-you = 🌱 You play with hints and no clock, and earn no rating.
undone = Move taken back. This round earns no rating.
presence-back-you = 👋 Welcome back.
presence-away-you = 💤 The table counts you as away.
presence-back = 👋 { $name } is back.
presence-idle = 💤 { $name } is away.
presence-covered = 💤 { $name } is away. A computer holds the seat until they press something.
presence-left = 🚪 { $name } left. A computer takes the seat.
kicked = 🚪 { $name } was removed from the table. A computer takes the seat.
removal-decided = ✋ { $name } is removed when this round ends, and has at most a minute a turn until then.
joined = 👋 { $name } joins, and takes over a computer's seat and its score.
played-out = ⏩ Computers played the round out: { $tricks ->
    [one] 1 more trick
   *[other] { $tricks } more tricks
}, { $cuts } picked up.

## Rounds

round = Round { $number }
round-of = Round { $number } of { $rounds }
dealt = 🃏 { $round } is dealt. { $leader } leads.
dealt-you = 🃏 { $round } is dealt. You lead.
handicap = Handicap: { $name } starts with { $cards }.
handicap-next = Next deal's handicap: { $name } is given { $cards }.
handicap-you = Handicap: you start with { $cards }.
handicap-next-you = Next deal's handicap: you are given { $cards }.
round-over = 🏁 { $round } is over.
loser = { $preset ->
   *[bondi] { $name } is the Bondi!
    [getaway] { $name } is the last one caught!
    [donkey] { $name } is a donkey with { $count ->
        [one] 1 leg
       *[other] { $count } legs
    }!
}
loser-custom = { $name } is the { $word }!
loser-you = { $preset ->
   *[bondi] You are the Bondi!
    [getaway] You are the last one caught!
    [donkey] You are a donkey with { $count ->
        [one] 1 leg
       *[other] { $count } legs
    }!
}
loser-custom-you = You are the { $word }!
loser-title = { $preset ->
   *[bondi] The Bondi
    [getaway] Last one caught
    [donkey] The donkey
}
winner-you = 🏆 You win the match!
lost-last-trick = Everyone ran out together, so the best card of the last trick loses.
lost-drawn-card = The card that they drew was cut, which ends a duel at once.
lost-stalemate = Stalemate: after 100 pick-ups in a row, the most cards lose.
finishing-order = Finishing order: { $names }
scores-losses = Losses: { $totals }
scores-points = Points (to { $target }): { $totals }
total-losses = { $count ->
    [one] 1 loss
   *[other] { $count } losses
}
total-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
winners = 🏆 { $names } { $count ->
    [one] wins the match!
   *[other] share the win!
}
tie-places = { $winner } and { $name } are level on { $total }. Their finishing places add up to { $lower } and { $higher }, and the lower sum wins.
tie-last-round = { $winner } and { $name } are level on { $total } and on finishing places, so the last round decides.
standing = #{ $place } { $name } · { $total }

## bondi replay

replay-title = Record { $number }: { $title }, { $seats } seats
replay-hand = { $name }: { $cards }
replay-open-trick = Open trick: { $plays }
replay-to-move = Not finished. { $name } is to move, and the legal moves are: { $moves }

## Choosing a card

counts = Cards: { $counts }
voids = Has none: { $voids }
would-pick-up = Would pick up: { $name } with { $card }
would-pick-up-you = Would pick up: you, with { $card }
nobody-picks-up = Nobody picks up this first trick.
no-trump-yet = The first off-suit card sets trump.
still-to-play = Still to play: { $names }
your-turn = Your turn.
task-lead = Lead any card
task-lead-ace = Lead the ace of spades
task-follow = Follow { $suit }
task-void = You have no { $suit }, so play any card
task-set-trump = You have no { $suit }, so your card sets trump
task-trump = You must trump with { $trump }: you have no { $suit }

## Hints and reviews. An effect is a clause about the `worse` or the `better` card, which a reason then completes.

hint = 💡 Play { $card }: { $why }
hint-instead = 💡 Play { $card }, not { $other }: { $why }
reason-highest-safe = it can't pick this trick up, so your lower { $lower } can wait until you need it.
reason-only-card = it is the only card that you may play.
reason-forced-win = after { $better }, good play gets you out whatever the other player does.
reason-best-in-search = no simple rule settles this one, but from here it tends to work out best.
reason-always = { $effect }. That doesn't happen after { $other }.
reason-often = { $effect }. That happens in { $often } deals of 10, and in { $seldom } after { $other }.
effect-nobody-follows = nobody else has { $suit }, so { $worse } comes back to you
effect-known-void = { $name } has no { $suit }, so { $worse } comes back to you
effect-comes-back = { $worse } is cut, and you pick the trick up
effect-lets-out = { $worse } lets { $name } go out
effect-lets-cut = { $worse } lets { $name } cut, and so get rid of a card
effect-lead-is-cut = { $worse } wins the trick, so you have to lead, and you pick up the next one
effect-gives-lead = { $worse } gives { $name } the lead, and you pick up the next trick
effect-kept-card-picks-up = { $worse } leaves you holding { $better }, with which you later pick up a trick
effect-cannot-duck = once { $worse } is gone, you later have to play higher in that suit, and pick up
effect-arms-player = { $name } picks up { $worse }, and later plays it to a trick that you pick up
effect-draws-last-card = after following { $worse }, { $name } runs out of that suit, and cuts you in it next time
effect-cut-later = after { $worse }, { $name } later cuts you in { $suit }
effect-picks-up-soon = after { $worse }, you pick up one of the next three tricks
effect-must-lead = { $worse } wins the trick, so you have to lead the next
effect-makes-pick-up = after { $better }, { $name } picks up this trick
effect-passes-lead = after { $better }, { $name } has to lead, and picks up the next trick
effect-makes-void = { $better } helps to empty its suit from your hand, and you later cut that suit
effect-kept-card-ducks = { $better } saves { $worse }, with which you later stay under someone's card
effect-cuts-soon = after { $better }, you get to cut one of the next three tricks
effect-keeps-lead = after { $better }, you win the trick, and choose the next lead

## Reviews

review-leading = Trick { $trick }, leading
review-following = Trick { $trick }, after { $cards }
review-take = taking the hand
review-mistake = { $moment }: { $played } left you a { $risk }% chance of losing, and { $better } would have left { $lower }%.
review-why = Why: { $why }

## bondi play

terminal-you = Player
terminal-help = You are Player. Type a card, such as 10h or qs; or hint, rules or quit. Enter alone plays a forced card.
terminal-hand = Your hand: { $cards }
terminal-playable = You can play: { $cards }
terminal-take = Type take to take the hand of { $name }.
terminal-pass = Press Enter to let the leader play.
terminal-bye = The match was left unfinished.
terminal-review = Type review to see where that round was won or lost.
terminal-no-review = No round has finished yet.

## The rules in words, and the menus that change them.

## /bondi rules

cut-name = { $preset ->
   *[bondi] a Bondi
    [getaway] a thulla
    [donkey] a cut
}
loser-name = { $preset ->
   *[bondi] the Bondi
    [getaway] the last one caught
    [donkey] a donkey, with a leg for each card left
}
rules-title = How to play { $title }
rules-aim = Get rid of your cards. The last player holding any loses the round: { $loser }.
rules-follow = The leader plays a card. Everyone must follow its suit if they can. Aces are high.
rules-clean = If all follow, the trick is thrown away, and the highest card leads next.
rules-cut = If you can't follow, play any card: { $cut }. The trick ends at once, and the highest card of the led suit { $penalty } and leads.
# Stands for $penalty above.
rules-cut-penalty = picks it all up
rules-trump-or-cut = If you can't follow, you must trump. With no trump either, play any card: { $cut }. The trick ends at once, and the best card { $penalty } and leads.
rules-out = You are out once a trick ends and you have no cards.
rules-this-table = At this table
rule-opening-any = Whoever holds the ace of spades leads first, with any card.
rule-opening-ace = Whoever holds the ace of spades must lead it first.
rule-opening-marked = One ace of spades is marked, and its holder must lead it first.
rule-direction-clockwise = Play goes clockwise.
rule-direction-anticlockwise = Play goes anticlockwise.
rule-two-decks = There are two decks. Of two equal cards, the first played is the higher.
rule-safe-first-trick = The first trick is safe: everyone plays, and nobody picks it up.
rule-trump = The suit of the round's first off-suit card is trump from the next trick on. If you can't follow, a trump doesn't end the trick, and the highest trump is the best card.
rule-trump-forced = The round's first off-suit card makes its suit trump at once. A trump never ends a trick: the highest one is the best card, and a trick of the led suit and trumps is thrown away.
rule-take-leader = Between tricks, with three or more in, the leader may take the next player's whole hand. That player is out.
rule-take-anyone = Between tricks, with three or more in, anyone may take the next player's whole hand. That player is out.
rule-draw-never = Win a clean trick with your last card and you are out, unless nobody has cards left: then you lose.
rule-draw-duel = When two are left, winning a trick with your last card makes you draw from the waste and lead that card.
rule-draw-always = Winning a trick with your last card makes you draw from the waste and lead that card.
rule-cut-draw-loses = If your drawn card is cut when two are left, you lose.
rule-cut-draw-picks-up = If your drawn card is cut, you pick the trick up and play on.
rule-handicap = A round's loser starts the next with the 2 highest cards on top of their share, and one more for each further loss in a row, up to 8.
rule-losses = The match has { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}. Fewest losses wins.
rule-penalty = The loser gets 3 points, the first out 0, and the rest 1. The match ends when someone has { $target }{ $limit ->
    [0] {""}
   *[other] , or after round { $limit }
}. Fewest points wins.
rule-ties = A tie goes to the lower sum of finishing places, and then to the better place in the last round.
rules-example-title = A trick
rules-example = North leads { $led } and East follows with { $highest }. South has no clubs and plays { $cutter }: { $cut }! West doesn't play. East had the highest club, so East picks up all three cards.
rules-example-trump = Hearts are trump. North leads { $led }. East has no clubs, and must trump with { $trump }. South has neither suit, and plays { $cutter }: { $cut }! The trump was the best card, so East picks up all three.
rules-tips-title = Tips
rules-tip-shed = Shed high cards early, while everyone can still follow.
rules-tip-duck = Later, play just under the best card.
rules-tip-empty = Empty a suit, then throw your worst card when it is led.
rules-tip-remember = Remember who lacks a suit, and don't lead it to them.

## The same in brief, for the lobby

brief-opening-any = any opening card
brief-opening-ace = the ace of spades opens
brief-opening-marked = the marked ace of spades opens
brief-direction-clockwise = clockwise
brief-direction-anticlockwise = anticlockwise
brief-two-decks = two decks
brief-safe-first-trick = safe first trick
brief-trump = the first cut sets trump
brief-trump-forced = forced trump
brief-take-leader = the leader may take a hand
brief-take-anyone = anyone may take a hand
brief-draw-duel = draw from the waste in a duel
brief-draw-always = draw from the waste to lead
brief-cut-draw-picks-up = a cut draw is picked up
brief-handicap = handicap for the loser
brief-losses = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}, fewest losses wins
brief-penalty = penalty points to { $target }{ $limit ->
    [0] {""}
   *[other] {" "}or until round { $limit }
}, lowest wins
duration-hours = { $count }h
duration-minutes = { $count }m
duration-seconds = { $count }s
brief-timer = { $timer } a turn
brief-no-timer = no turn timer
brief-level = { $level } computers
brief-pace-slow = slow pace
brief-pace-fast = fast pace
brief-seating-listed = seated as listed

## Menus. A -help message goes under its value.

editor-title-lobby = House rules
editor-title-server = { $heading } for new tables
# Stands for $heading above.
editor-heading-server = Server settings
editor-pick-setting = Choose a setting
editor-pick-rule = Change a house rule
editor-pick-value = Choose a value
editor-type-value = Type a value
editor-pick-channels = Channels for games (none for all)
editor-line = { $setting }: { $value }
editor-channels = Games may start in: { $channels }
editor-every-channel = every channel

setting-preset = Rules
setting-seats = Seats
setting-level = Computer level
setting-timer = Turn timer
setting-timer-help = 15s to 24h, such as 90s or 5m, or off
setting-pace = Pace
setting-scoring = Scoring
setting-rounds = Rounds
setting-target = Penalty target
setting-target-help = 3 to 30
setting-round-limit = Round limit
setting-round-limit-help = 1 to 99, or off
setting-handicap = Handicap
setting-decks = Decks
setting-opening = Opening
setting-first-trick = First trick
setting-draw = Drawing from the waste
setting-cut-draw = A drawn card that is cut
setting-take = Taking a hand
setting-direction = Direction
setting-trump = Trump
setting-hints = Hints
setting-seating = Seating
setting-feed = Feed
setting-table-language = Language of the table
setting-loser-word = Word for the loser
setting-loser-word-help = Follows "is the". Empty for the usual word
setting-longest-timer = Longest turn timer

value-on = On
value-off = Off
value-trump-forced = Forced
value-trump-forced-help = The first off-suit card is trump. Whoever can't follow must trump
value-trump-optional = Optional
value-trump-optional-help = The first cut sets trump. Whoever can't follow may trump or cut
value-usual = the usual
value-preset-bondi = Bondi
value-preset-bondi-help = 2 to 7 players. The loser starts with the top cards
value-preset-getaway = Getaway
value-preset-getaway-names = Getaway (Bhabhi, Thulla, Laad)
value-preset-getaway-help = Also Bhabhi, Thulla, Laad. 3 to 13 players, ending in a duel
value-preset-donkey = Donkey
value-preset-donkey-help = Kazhutha with forced trump, from Kasaragod. 3 to 13 players
value-preset-punjab = Punjab
value-preset-punjab-names = Punjab (Bhabhi with taking)
value-preset-punjab-help = Getaway with a safe first trick, draws and taking hands. 3 to 13 players
value-preset-kazhutha = Kazhutha
value-preset-kazhutha-help = Donkey without trump. 3 to 13 players, anticlockwise
value-level-easy = Easy
value-level-easy-help = Plays like a beginner
value-level-normal = Normal
value-level-normal-help = Knows the good habits
value-level-hard = Hard
value-level-hard-help = Remembers every card
value-level-ultra = Ultra
value-level-ultra-help = Searches for its best move
value-scoring-losses = Losses
value-scoring-losses-help = A fixed number of rounds. Fewest losses wins
value-scoring-penalty = Penalty
value-scoring-penalty-help = Loser 3, first out 0, others 1, up to a target
value-opening-any = Any
value-opening-any-help = The holder of the ace of spades leads any card
value-opening-ace = Ace
value-opening-ace-help = The ace of spades must be led
value-first-trick-ordinary = Ordinary
value-first-trick-ordinary-help = It can be cut like any other
value-first-trick-safe = Safe
value-first-trick-safe-help = Everyone plays, and nobody picks up
value-draw-never = Never
value-draw-never-help = Winning a trick with your last card gets you out
value-draw-duel = Duel
value-draw-duel-help = When two are left, that winner draws a card and leads it
value-draw-always = Always
value-draw-always-help = Nobody gets out while holding the lead
value-cut-draw-loses = Loses the duel
value-cut-draw-picks-up = Is picked up
value-take-leader = Leader
value-take-leader-help = The leader may take the next player's hand
value-take-anyone = Anyone
value-take-anyone-help = Any player may take the next player's hand
value-direction-clockwise = Clockwise
value-direction-anticlockwise = Anticlockwise
value-hints-solo = Solo
value-hints-solo-help = Only when one person plays
value-seating-shuffled = Shuffled
value-seating-listed = As listed
value-pace-slow = Slow
value-pace-normal = Normal
value-pace-fast = Fast
value-feed-grouped = Grouped
value-feed-grouped-help = Several tricks in a message
value-feed-every-trick = Every trick
value-feed-every-trick-help = Each result is a post of its own

## Why a choice is refused

setup-value = { $setting } can be: { $allowed }.
setup-other-scoring = { $setting } belongs to the other kind of scoring. Change Scoring first.
setup-seats = { $title } is for { $fewest } to { $most } players.
setup-other-rules = To go beyond that, choose other Rules first.
setup-fewer-seats = { $count } people are seated, so the table needs at least { $count } seats.
setup-one-deck-only = { $title } is played with one deck.
setup-too-few-for-two-decks = Two decks need at least { $seats } seats. Add seats first.
setup-too-many-for-one-deck = From { $seats } seats, one deck leaves too few cards each, so two are used.
setup-loser-word = That word is too long: the most is { $most } characters.
setup-timer-too-long = This server needs a turn timer, of at most { $time }.

## The table on Discord. A $time is a Discord timestamp, which reads "in 40 seconds".

## Buttons

button-join = Join
button-leave = Leave
button-add-bot = Add bot
button-remove-bot = Remove bot
button-house-rules = House rules
button-deal = Deal
button-my-hand = My hand
button-refresh = Refresh
button-hint = Hint
button-take = Take hand
button-confirm-take = Yes, take it
button-confirm-leave = Yes, leave
button-cancel = Cancel
button-stop = Vote to stop
button-confirm-stop = Yes, stop
button-void-round = Void the round
button-stop-after-round = After this round
button-withdraw = Withdraw my vote
button-pause = Agree to pause
button-resume = Ready to play on
button-hand-over = Let a computer play
button-rematch = Rematch
button-join-late = Join next round
button-play-card = Play { $card }

## Lobby

lobby-title = 🃏 { $title }: press Join to play
lobby-host = 👑 { $name } (host)
lobby-person = 👤 { $name }
lobby-computer = 🤖 { $name }
lobby-empty = ▫️ { $count ->
    [one] 1 empty seat
   *[other] { $count } empty seats
}, for friends or computers
# The link follows it.
lobby-link = Invite friends:
lobby-by-invitation = 🔒 By invitation.
invited = { $name } may join now.
lobby-closes = Closes { $time } if nothing happens.
lobby-closed = This lobby is closed: { $ending ->
    [expired] nothing happened for 15 minutes.
    [deserted] everybody left.
   *[stopped] it was stopped.
} { $start } opens a new one.
thread-name = { $title } with { $name }
thread-opened = 🃏 { $name } opened a table in { $thread }.

## The public table

table-title = { $title } · { $round }
table-trump = 🎺 trump: { $suit }
seat-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
open-trick = Trick { $number }
turn-play = { $name } to play
turn-lead = { $name } to lead
turn-draw = { $name } won with their last card, and must draw from the waste
turn-deadline = { $turn } · ⏱️ { $time }
turn-idle = Waiting for { $name }, who is away. Any player can give the seat to a computer.
turn-paused = ⏸️ Paused: everyone is away. Press { $button } to play on, or { $start } a new game. Closes { $time }.
turn-on-pause = ⏸️ Paused by agreement. Play goes on { $time } at the latest.
latecomers = ⏳ Joining next round: { $names }
stop-votes = ✋ Stop the match? { $votes } of { $needed } votes needed.
last-round = 🏁 The match stops after this round.
last-round-votes = ✋ Stop after this round? { $votes } of { $needed } votes needed.
pause-votes = ⏸️ Pause the match? { $votes } of { $needed } agree.
resume-votes = ▶️ { $votes } of { $needed } are ready to play on.
kick-votes = ✋ Remove { $name }? { $votes } of { $needed } votes needed.
nudge = { $mention }, it's your turn.
match-ended = { $ending ->
   *[finished] Final standings
    [stopped] The match was stopped.
    [voided] A moderator or the owner stopped the match, and voided its last round.
    [deserted] Everybody left, so the match is over.
    [replaced] The paused match made room for a new one.
    [expired] Nobody came back, so the match is closed.
    [unknown] The match ended early.
}
# Follows it when the match was not played to its end.
match-ended-early = Finished rounds stay on the record.
standings-title = Final standings
standings-description = Final standings: { $rows }

## The private hand

hand-seated = You have a seat. Your cards will appear here after the deal.
hand-hosting = You are the host: press { $button } when everyone is in. Your cards will appear here.
hand-waiting = You get a computer's seat at the next deal. Your cards will appear here.
hand-not-seated = You are no longer at this table.
hand-closed = This table is closed. { $start } opens a new one.
hand-next-deal = The next deal is coming.
hand-other-suits = Other suits: { $cards }
hand-out = ✅ You are out, in place { $place }.
hand-covered = 💤 A computer is playing for you. Press { $button } to take your seat back.
hand-forced = Only { $card } is legal, so it is being played for you.
hand-confirm-take = Take the hand of { $name } ({ $cards })? They will be out, and safe.

## Answers

left-lobby = You left the lobby.
left-queue = You are no longer waiting for a seat.
left-match = You left. A computer finishes for you.
confirm-leave = Leave this match? A computer finishes for you, this round's result stays yours, and you can't rejoin.
confirm-leave-tournament = Leave this table? If you still have cards or rounds to play, you get no points for this stage, and are out of the tournament.
stayed = You are still in the match.
stopped = Stopped.
stop-voted = Your vote to stop is counted: { $votes } of { $needed } needed.
voted = Your vote is counted: { $votes } of { $needed } needed.
votes-withdrawn = Your votes at this table are withdrawn.
paused = The match is paused, for { $time } at most.
kick-done = They are off this table, and can't come back to it.
kick-decided = They are removed when this round ends. Its result is still theirs.
you-are-leaving = You are removed when this round ends. Its result is still yours.
confirm-stop = Close this table for everyone? Nobody has a round at stake.
confirm-stop-counted = Stop the match now? Computers finish this round, and it counts. If you still hold cards you may lose it, and can't win the match.
nothing-changed = Nothing was changed.

## Why nothing happened

refused-no-table = There is no game here. { $start } opens one.
refused-closed = That game is over. { $start } opens a new one.
refused-not-dealt = The cards aren't dealt yet. The host presses { $button }.
refused-already-dealt = The cards are already dealt. If you have a seat, { $hand } shows them.
refused-already-seated = You already have a seat.
refused-join-first = You have no seat at this table. Press { $button } first.
refused-not-seated = You have no seat in this match. You can watch, and join the next one.
refused-join-late = You have no seat in this match. Press { $button } on the table to get a computer's.
refused-last-round = This is the last round, so no seat will come free. You can join the next match.
refused-no-spare-seat = This table has no seat to give. You can watch, and join the next match.
refused-paused-stranger = You have no seat in this match, but it is paused: { $start } replaces it.
refused-has-left = You left this match. You can join the next one.
refused-full = The table is full: { $title } seats at most { $most }.
refused-no-bot = There is no computer seat that can be removed: { $title } needs at least { $fewest } players.
refused-not-host = Only the host, { $name }, can do that. If they press nothing for 3 minutes, try again and you become the host.
refused-not-your-turn = It's not your turn.
refused-outdated = The game had moved on, so nothing was played. This is your hand now.
refused-too-late = Your time had run out, so { $card } was played for you.
refused-round-over = That round is over.
refused-not-held = You don't hold that card.
refused-must-follow = You must follow { $suit }.
refused-must-trump = You can't follow, so you must trump with { $trump }.
refused-must-open = You must open with the ace of spades.
refused-must-draw = A card is being drawn from the waste.
refused-take = You can't take a hand now.
refused-hints-off = Hints are off at this table.
refused-only-in-solo = That works only when you play alone against computers.
refused-nothing-to-undo = No more moves can be taken back in this round.
refused-not-idle = That seat needs no computer now.
refused-on-pause = The match is paused. It goes on once everyone has pressed { $button } on the table.
refused-not-on-pause = The pause is over, and play has gone on.
refused-no-pauses = A match can be paused only { $most } times. Play on, or vote to stop.
refused-only-host-kicks = Only the host or a moderator can remove someone from a lobby.
refused-kick-self = To go yourself, use { $leave }.
refused-nobody-to-kick = They have no seat at this table.
refused-void = Only a moderator with no seat in the match can void a round.
refused-no-round-to-finish = The match has moved on, so that choice no longer applies.
refused-too-few-to-remove = Removing someone takes at least two votes, and nobody else is here to vote. You can leave the match.
refused-kicked = You were removed from this table. You can join the next one.
refused-not-invited = This table is for invited people. Its players can add you with { $invite }.
refused-open-to-all = This table has no guest list. { $start } with { $option } opens one that does.
refused-too-many-guests = A guest list holds { $most } people, with the host. For more, invite a role.
refused-invitation = In { $option }, type @ and pick each person from the list, or pick one role.
refused-solo-guests = A solo game has no guests. Leave out { $option }, or start a table in a server without solo.
refused-solo-stranger = That is someone's solo game. { $start } opens a table of your own, right here.
refused-barred = A moderator has barred you from games in this server. Ask one to lift it.
refused-moderators-only = Moderating needs the { $permission } permission.
refused-nothing-to-void = That match has nothing on the leaderboard any more.
refused-own-loss = You lost a round of that match. Ask another moderator, or someone with { $permission }.
# The link follows it.
refused-in-use = A game is already going on here. Use another channel, or { $start } with { $option }.
refused-rematch = Only those who played can ask for a rematch. { $start } opens a new table.
refused-channel = Games aren't allowed here. Play in { $channels }.
refused-permissions = I can't run a game here without: { $permissions }. Ask a moderator to allow that for me in this channel.
refused-not-a-member = If I'm not in this server's member list, a manager must add me with my invite link.
refused-threads-limited = Discord allows no new thread here for now. Leave out { $option }, or try again { $time }.
trouble-limited = Discord has told me to wait before I post again. Try again { $time }.
obstacle-thread = I can't post in this private thread until I'm in it. Mention me here, then start again.
obstacle-voice = To post in a voice channel's chat I need Connect there. Ask a moderator for it, or play in a text channel.
obstacle-access = I can't see this channel, so I can't post a table. A moderator can give me View Channel. If I'm not in the member list, a manager must add me with my invite link.
obstacle-permission = I'm not allowed to post here. Ask a moderator to let me send messages in this channel.
obstacle-direct = Your direct messages are closed to me. Allow them from members of a server that we share, or play in that server.
obstacle-locked = This thread is locked, so I can't post in it. Ask a moderator to unlock it, or play elsewhere.
obstacle-automod = This server's AutoMod is blocking the table, perhaps over a name. A moderator can exempt my role or this channel.
obstacle-threads = This server has as many open threads as Discord allows. A moderator can close some old ones.
refused-thread = A new thread can be opened only in a server's text channel. Start without { $option } here.
refused-manage-server = Server settings need the { $permission } permission.
# Stands for $permission above.
permission-manage-server = Manage Server
permission-manage-messages = Manage Messages
refused-servers-only = That works only in a server.
refused-unknown = That button or command is out of date. { $hand } shows your cards, and { $start } opens a game.
refused-flood = Slow down: that was too many in a row. Try again in { $seconds ->
    [one] a second
   *[other] { $seconds } seconds
}.
trouble-overloaded = The table is busy, so nothing happened. Try again in a moment.
trouble-coach-busy = Too many hints and reviews are waiting. Try again in a moment.
trouble-storage = I couldn't use my database, so nothing happened. Try again in a moment.
trouble-other = Something went wrong on my side. Try again, or use { $hand }.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads

## The two-minute lesson: four tricks, in each of which the learner plays one card.
## $first and $second are the two computer players, in seat order.

button-lesson = Two-minute lesson
button-again = Try again
button-restart = Start over
button-next = Next
button-solo = Play against computers
lesson-pointer = New to the game? { $rules } has a two-minute lesson.
lesson-title = { $number } of { $count }: { $topic }

lesson-follow = Follow suit
lesson-follow-task = Get rid of your cards: the last player holding any loses. { $first } led a heart, so you must play a heart too. Press one.
lesson-follow-result = Everyone followed, so these cards are gone for good. The highest card leads next.
lesson-follow-best = 👍 You shed a high card while staying under the king.
lesson-follow-other = 💡 The queen was under the king too. Shed high cards while that is safe.

lesson-get-cut = Get cut
lesson-get-cut-task = { $second } led a low club, and both of yours are higher. { $first } plays after you. Follow suit.
lesson-get-cut-result = { $first } had no clubs and played another suit: a cut. That ends the trick, and the highest club picks it all up. That was you!
lesson-get-cut-best = 💡 This is why high cards are dangerous. Remember that { $first } has no clubs.
lesson-get-cut-other = 💡 Either club would have picked it up. Remember that { $first } has no clubs.

lesson-cut = Cut someone
lesson-cut-task = Spades were led and you have none, so now you cut. Any card will do: choose the one that you least want to keep.
lesson-cut-result = { $second } had the highest spade, and picks up the trick with your card in it.
lesson-cut-best = 👍 An ace is the hardest card to get rid of.
lesson-cut-other = 💡 The ace was the one to give away: it is the hardest card to get rid of.

lesson-get-out = Get out
lesson-get-out-task = You have one card left. Play it!
lesson-get-out-result = The trick ended and you have no cards, so you are out, and safe. The others play on until one is left: the loser.
lesson-get-out-best = 🎉 That's the basic game. A table may add rules: in Donkey you must trump before you may cut. { $rules } tells them.

button-more-lessons = More lessons

lesson-count = Count a suit
lesson-count-task = A suit has 13 cards. Eleven clubs have gone to the waste, but only eight hearts. Count, and then lead.
lesson-count-result = Before you lead, count how many of the suit the others can still hold.
lesson-count-best = 👍 They had four hearts, and no clubs at all.
lesson-count-other = 💡 Eleven gone and two of yours make 13. Nobody else had a club, so even a low one came back.

lesson-make-void = Empty a suit
lesson-make-void-task = You have no spades, so you cut. Your queen is your highest card, but is it the one to give away?
lesson-make-void-result = Once a suit is gone from your hand, you can cut whenever it is led.
lesson-make-void-best = 👍 That was your only diamond. The queen can wait behind two low clubs.
lesson-make-void-other = 💡 The jack was your only diamond. Give it away, and you can cut diamonds too.

lesson-keep-low = Keep a low card
lesson-keep-low-task = You play last, so nobody can cut this trick. Will you stay under it, or win it?
lesson-keep-low-result = Late in a round, a low card is how you give the lead away and stay under a cut.
lesson-keep-low-best = 👍 The king went safely, and the two is still there when you need it.
lesson-keep-low-other = 💡 Now the king is your only heart, and it will top the next trick of hearts. This was the moment to shed it.

lesson-duel = The last two
lesson-duel-task = With two players left, every card that you haven't seen go is in the other hand. { $first } has the five of hearts and a diamond. Lead.
lesson-duel-result = At the end, whoever has to lead a suit that the other lacks is cut, and loses.
lesson-duel-best = 👍 { $first } had to win that, and must now lead the diamond. You cut it, and are out.
lesson-duel-other = 💡 You kept the lead, and { $first } will cut your last heart. The two would have given the lead away.

lesson-take = Take a hand
lesson-take-task = In some games the leader may take the next player's cards, which puts that player out. { $second } has no spades. Lead your king, or take from { $first }?
lesson-take-result = Take only when your leads would be cut anyway, and the hand is small.
lesson-take-best = 👍 You got the two of hearts. Lead that, and you are rid of the lead.
lesson-take-other = 💡 { $second } chose what you picked up. A take would have brought you a low heart to lead.

lesson-trump = Trump
lesson-trump-task = In Donkey, if you can't follow you must play a trump, which beats the suit led. Hearts are trump. { $first } plays last, and has no clubs and no hearts.
lesson-trump-result = Only a player with neither the suit nor a trump can cut, and then the highest trump picks up.
lesson-trump-best = 👍 You must trump, but you need not beat the trump before yours.
lesson-trump-other = 💡 { $first } was sure to cut. The five would have stayed under the nine.

## The leaderboard and a player's statistics. A phone shows about 40 characters a line.
## "Par" is as in golf: the share of rounds that an average player would lose at the same tables.

## Leaderboard

board-title = Leaderboard
board-row-par = #{ $place } { $name } · { $rate }% lost, par { $par }%
board-lost-against-par = { $rate }% lost, par { $par }%
# $rating is a number, or board-provisional.
board-row-rating = #{ $place } { $name } · ⭐ { $rating }
# Ten of these share a message, so keep it short.
board-record = { $losses ->
    [one] 1 loss
   *[other] { $losses } losses
} in { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} · { $wins ->
    [one] 1 match won
   *[other] { $wins } matches won
}
board-rating = ⭐ { $rating }
board-provisional = { $rating }?
# The row of the person who asked.
board-own-row = { $row } 👈
board-newcomers = 🌱 Fewer than { $rounds } rounds so far
board-unsettled = 🌱 Fewer than { $rounds } rated rounds, so listed last
board-about-par = Par is what an average player would lose at the same tables: 25% at four seats. Fewest losses for their par come first.
board-about-worst = Par is what an average player would lose at the same tables: 25% at four seats. Most losses for their par come first.
board-about-rating = ⭐ is a rating from finishing order in all games here. A ? marks a new player.
board-page = Page { $page } of { $pages }
board-empty = Nobody has finished a round here yet. { $start } opens a table.
board-empty-filtered = Nobody has finished such a round here yet.
board-hidden = 🙈 You are hidden, so only you see this. { $preferences } changes that.
board-unlisted = A moderator has taken you off this leaderboard. Your rounds are still recorded.

## The leaderboard's filters: in its title, its menu and its command

board-menu = Change the period, rules or order
board-period-all = All time
board-period-month = This month
board-period-week = This week
board-period-last-month = Last month
board-period-last-week = Last week
board-rules-all = All rules
board-company-all = All games
board-company-people = With people
board-company-solo = Solo
board-order-par = By losses against par
board-order-rating = By rating
board-order-worst = Worst first
board-previous = Previous
board-next = Next

## Statistics

stats-title = 📊 { $name } in this server
stats-rating = ⭐ Rating { $rating }, best { $best }
stats-provisional = Provisional for { $rounds ->
    [one] 1 more rated round
   *[other] { $rounds } more rated rounds
}
stats-losses = 📉 Lost { $rate } of rounds, par { $par }%
# Stands for $rate above.
stats-percent = { $number }%
stats-first-outs = 🥇 First out: { $count }
stats-streak = 🔥 Rounds without a loss: { $current }, best { $best }
# A cut is the off-suit card that makes someone pick the trick up.
stats-cuts = 💥 Cuts: { $given } given, { $taken } taken
stats-pile = 📚 Biggest pile picked up: { $cards } cards
stats-catcher = 🎯 Cut most by { $name }, { $times ->
    [one] once
   *[other] { $times } times
}
# Each of these two stands for $name above.
stats-catcher-computer = { $level } computers
stats-catcher-hidden = a hidden player
stats-against = ⚔️ Rounds together: you finished ahead in { $ahead }, and they in { $behind }
stats-against-losses = 📉 Of those, you lost { $mine }, and they lost { $theirs }
stats-against-cuts = 💥 Cuts: { $mine } by you on them, { $theirs } by them on you
# $levels lists stats-level for each level.
stats-about = Par is what an average player would lose at the same tables. Computers have fixed ratings, and a level lifts yours only as far as the next one's: { $levels }
stats-level = { $level } { $rating }
stats-chart-title = { $rounds ->
    [one] Rating over 1 rated round
   *[other] Rating over the last { $rounds } rated rounds
}
stats-chart-description = A line chart of the rating, from { $first } to { $last }. Its lowest point is { $lowest }, and its highest { $highest }.
stats-share = Show everyone
stats-none = You haven't finished a round here yet. { $start } opens a table.
stats-none-other = They haven't finished a round here yet.
stats-private = They keep their statistics private.
stats-not-shared = You are hidden, so your statistics stay private. { $preferences } changes that.

## A person's own things: reviews, preferences and data.

## Review

review-title = { $round }: you finished #{ $place } of { $seats }.
review-title-lost = { $round }: you lost it.
review-method = These cost you most, as estimated from what you could know at the time. A two-player ending is judged against perfect play.
review-clean = None of your { $count } moves was clearly worse than another, on what you could know at the time.
review-no-choice = You had no choice to make in this round.
review-record = The round's record is attached.
review-record-description = The round's deal and moves, as JSON. Yours is hand number { $hand }

## Preferences

preferences-title = { $heading }, in every server
# Stands for $heading above.
preferences-heading = Your preferences
setting-pings = Mention me on my turn
value-pings-at-once = At once
value-pings-when-slow = When slow
value-pings-when-slow-help = After 15 seconds, or when your hand can't be shown
value-pings-never = Never
setting-language = Language
value-language-auto = Automatic
value-language-en = English
value-language-dv = ދިވެހި (Dhivehi)
value-language-hi = हिन्दी (Hindi)
value-language-ur = اردو (Urdu)
setting-cards = Cards in my hand
value-cards-pictures = Pictures
value-cards-text = Plain text
value-cards-text-help = Best for screen readers
setting-confirm-cards = Confirm each card
value-confirm-cards-on-help = Pick a card, then press Play
setting-play-forced = Play forced cards for me
value-play-forced-on-help = When only one card is legal. Others may notice how fast it comes
setting-voids = Show who lacks a suit
value-voids-on-help = Only what everyone at the table has seen
setting-board = Me on leaderboards
setting-face = My face
face-name = { $face ->
   *[initials] Initials
    [tiger] Tiger
    [elephant] Elephant
    [peacock] Peacock
    [parrot] Parrot
    [monkey] Monkey
    [owl] Owl
    [cat] Cat
    [rabbit] Rabbit
    [panda] Panda
    [turtle] Turtle
    [fish] Fish
    [crab] Crab
}
value-board-shown = Shown
value-board-hidden = Hidden
value-board-hidden-help = Only you can see your results and statistics

## Data

button-export = Export my data
button-erase = Erase my data
button-confirm-erase = Yes, erase it
button-reset = Reset leaderboard
button-confirm-reset = Yes, reset it
export-done = This is what I have stored about you, in every server.
export-description = Your preferences, names and results, as JSON
erase-question = Erase your preferences, names and results in { $every } server? You also leave any game that you are in. This can't be undone.
# Stands for $every above.
erase-every = every
erase-done = Your data is erased. Messages already posted in channels stay there.
erase-traces = I no longer use any of your data. A backup or another program is reading my database, so the last traces are overwritten as soon as it finishes. Messages already posted stay there.
reset-question = Reset this server's leaderboard? Everyone starts again from no rounds.
reset-done = The leaderboard is reset.
moderation-title = Moderation
moderation-barred = Barred from games: { $names }
moderation-unlisted = Off the leaderboard: { $names }
moderation-no-acts = No moderator has done anything yet.
moderation-help = To bar someone or take them off the leaderboard, use { $command }
moderation-may-play = They may play in this server.
moderation-is-barred = 🚫 They can't start or join games in this server.
moderation-is-listed = Their results may show on the leaderboard.
moderation-is-unlisted = 🚫 They are off the leaderboard. Their rounds are still recorded.
button-bar = Bar from games
button-unbar = Let them play again
button-unlist = Take off the leaderboard
button-relist = Put back on the leaderboard
button-newer = Newer
button-older = Older
button-confirm-void = Yes, void it
void-pick = Void a match
void-summary = { $title }, { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
void-question = Void this match? Its losses, wins and rating points come off everyone's record. This channel is told, and it can't be undone.
void-done = The match is void.
void-notice = { $name } has voided a match, so it no longer counts:
act-stop = { $by } stopped a game in { $place }
act-kick = { $by } removed { $name } from a table in { $place }
act-void-round = { $by } voided a round in { $place }
act-bar = { $by } barred { $name }
act-unbar = { $by } let { $name } play again
act-unlist = { $by } took { $name } off the leaderboard
act-relist = { $by } put { $name } back on the leaderboard
act-void = { $by } voided the match of { $time }
act-reset = { $by } reset the leaderboard
act-places = { $by } changed where games may start
act-change = { $by } set { $change }

## Slash commands: their descriptions, of 100 characters at most.
## Discord shows them only in its own locales, so other languages leave these out.

command-bondi = Play Bondi, Getaway or Donkey
command-start = Open a table here
command-start-rules = Which game to play
command-start-rounds = How many rounds; under penalty scoring, the most
command-start-seats = The size of the table. Computers fill the empty seats
command-start-level = How strong the computer players are
command-start-solo = Deal at once, against computer players
command-start-pace = How fast the computer players play
command-start-timer = Time for a turn: 15s to 24h, such as 90s or 5m, or off
command-start-thread = Play in a new thread
command-start-invite = Keep the table for these @people, or for one @role
command-hand = Show my hand again
command-leave = Leave the lobby or the match
command-stop = End the match, or vote to
command-pause = Pause the match for up to 30 minutes, if everyone agrees
command-kick = Remove someone from the table, or vote to
command-kick-player = Whom to remove
command-invite = Let someone join a table that is by invitation
command-invite-player = Whom to invite
command-moderate = For moderators: bar a player, void a match, and see what was done
command-moderate-player = Whom it is about
command-rules = How to play the rules in force here
command-daily = Today's deal: the same cards for everyone, and one try
command-review = My last round: where it was lost, and its record
command-leaderboard = Who loses least in this server
command-leaderboard-period = This or last week, this or last month, or all time
command-leaderboard-rules = Count only one game
command-leaderboard-company = Count only games with other people, or only solo games
command-leaderboard-order = By losses against par, by rating, or worst first
command-leaderboard-page = The page to show
command-stats = A player's record and rating in this server
command-stats-player = Whose record, if not my own
command-tournament = Open a tournament here, for 4 to 256 people
command-tournament-start = When it starts, such as 8pm or tomorrow 21:00. Without it, you start it
command-tournament-stages = How many stages, with the final
command-tournament-rounds = How many rounds each stage has
command-tournament-timer = Time for a turn: 15s to 2m
command-season = The season's standings. With options, start or change one (needs Manage Server)
command-season-first = Its first day, such as 1 March. Today by default
command-season-last = Its last day. It lasts a month by default
command-season-company = Which games count. By default, only those with other people
command-season-qualify = The fewest rounds to qualify. 10 by default
command-name = What it is called
command-zone = The time zone, such as Indian/Maldives. The server's by default
command-preferences = My own settings
command-settings = This server's defaults (needs Manage Server)

## The browser table, as the server words it. The page's own words are in web.ftl.

button-open-in-browser = Open in browser
button-invite-guests = Invite guests
button-withdraw-link = Withdraw the link
button-remove-person = Remove { $name }
button-readmit-person = Let { $name } back
guest-name = { $name } (guest)
setting-guests = Guests with no Discord
value-guests-allowed = Allowed
value-guests-allowed-help = A host can seat them by a link. They stay off the leaderboard
value-guests-forbidden = Forbidden
browser-own-link = This link opens the table in a browser, as you. It works once, within { $time }. Don't share it.
browser-guest-link = Anyone with this link can watch this table and its rematches, and sit down as a guest. Guests stay off the leaderboard.
browser-link-withdrawn = The link no longer works, and its guests have lost their access.
browser-guest-readmitted = They can come back by the guest link.
browser-withdraw-question = Withdraw the guest link? It stops working for good. Its guests lose their seats, and computers play on for them.
refused-no-web = The browser table is switched off. You can play on here.
refused-over = That game is over.
refused-dealt = The cards are already dealt.
refused-not-allowed = You can't do that here.
refused-unreadable = That request made no sense here, so nothing happened. Reload the page, and try again.
refused-too-long = That was too long, so nothing happened. The most is { $most } bytes.
refused-timeout = That took too long to arrive, so nothing happened. Check your connection and try again.
refused-origin = That came from another site, so nothing happened. Open this site's own address.
refused-no-cookie = Your seat is kept in a cookie, and this browser sent none. Allow cookies for this site, and try again.
refused-sockets = Too many tables are open on your network. Close a few tabs.
trouble-unexpected = Something went wrong on the server. Try again.
room-wrong-link = This link leads to no room. Check that all of it was copied, or ask for a new one.
room-old-link = This link has been replaced. Ask the host for the new one.
room-locked = This room is locked. Ask the host to let you in.
room-closed = This room has been closed.
room-expired = Your way in from Discord has run out. Press { $button } on the table there for a new one.
room-removed = You were removed from this room. Only the person who runs it can let you back.
room-private = This game is private.
room-full = This room is full. Ask the host to make space, or open a room of your own.
room-not-owner = Only the room's owner can do that.
room-no-such-person = That has been done already.
room-not-host = Only the host or a moderator can manage the guest link.
room-still-playing = Leave the match first.
room-starts-elsewhere = A rematch starts on Discord. This page will follow it.
room-guests-forbidden = This Discord server doesn't allow guests. One of its managers can change that.
room-bad-name = A name needs a letter or a digit, and has at most { $most } characters.
room-wrong-pass = That code is wrong, used up or too old. Get a new one where you got this one.
room-wrong-personal-link = That personal link has been withdrawn or replaced. Make a new one on a device that has your games.
room-seat-changed = This browser's seat has changed.
room-seat-in-use = That seat is still open in another browser. Close the page there, and try again in half a minute.
room-already-a-member = You are in this room under another name. Leave the room first.
room-too-many-claims = You can't ask for a seat just now. Try again in five minutes.
room-may-not-approve = Only the room's owner, or someone with a seat, can answer that.
room-bad-time = Pick a time that is still to come, within a year.
room-no-next-game = This room has no next game planned.
room-wrong-screen-code = That code is wrong, used up or too old. Get a new one on a player's phone.
room-screen-ended = This screen no longer shows the room. Get a new code on a player's phone.
room-of = { $name }'s room
next-game-title = Game night
next-game-event = Bondi: { $room }
alert-next-game = The game starts in { $time }.
brief-seats = { $count } seats
board-hidden-place = You are hidden, so only you see your row. Shown, you would be number { $place }.
refused-subscription = This browser's push service is not one that Bondi can send alerts to.
stats-none-yet = You haven't finished a round here yet.
board-period = Period
board-company = Games
board-order = Order
# Stands for $rules in the lesson's last line.
lesson-rules-place = its menu
review-replay = Step through this round in a browser
replay-wrong-link = This link holds no finished round. Check that all of it was copied.
replay-you-are-out = You are out, and safe.
round-practice = Practice
device-damaged = What this device saved can't be read. It is kept, in case a newer version of this page can read it.
button-open-activity = Open table
refused-no-activity = This bot's Activity and its login with Discord are not switched on.
refused-activity-thread = Discord opens no Activity in a thread. Press { $button } at the table instead.
refused-activity-permission = You need the Use Activities permission here. Ask a moderator for it, or press { $button } at the table instead.
refused-without-the-bot = I'm not in this chat, so I can't do that here. { $start } gives you a link to play in a browser.
group-link = I can't post a table in this chat, so it has a room in the browser. Open the link and take a seat. Nobody needs to sign up.
group-keeps-rules = The room keeps its own rules. The host can change them before the deal.
group-link-is-private = Only you see this, because someone was removed from that room.
group-solo = I can't post a table in this chat. You can play against the computers in a browser.
login-failed = Discord did not confirm that login. Nothing has changed: start it again in this browser.
login-signed-out = This browser has been signed out.
login-not-in-activity = Discord does not show you in this Activity. Close it, and open it again.
login-unreachable = The server could not ask Discord who you are. Try again in a minute.
login-plays-as-guest = Finish or stop your games in progress first, and then log in. Nothing has changed.

## Tournaments. A $stage or $table is one of the names below. A $time on Discord reads "in 5 minutes".

tournament-title = Tournament
tournament-organiser = organised by { $name }
tournament-stages = { $count } stages
tournament-stage = Stage { $stage } of { $stages }
tournament-final = The final
tournament-table = Table { $number }
tournament-term-points = Each stage is one match at tables of about four: { $points } points for first, none for last, and evenly between. The best four play the final.
tournament-term-ties = At a table, ties go to the better finishing places, then the last round. In the standings, to the higher average points of opponents, then the earlier sign-up.
tournament-term-time = A table has { $time }, and then computers finish its round. Whoever has left or is away at its end gets no points, and is out until they sign up again.
tournament-sign-up = Sign-up is open.
tournament-starts-when = It starts when the organiser, or most of the entrants, press { $button }.
tournament-start-votes = ✋ { $votes } of { $needed } want to start.
tournament-check-in-before = Check-in opens { $time } before the start.
tournament-check-in = Check-in is open. Whoever misses it is dropped.
tournament-run-over = Fewer than { $fewest } have checked in, so the start has moved.
tournament-reminder = ⏰ { $title } starts { $time }. Check in, or you are dropped.
tournament-break = { $stage } is over.
tournament-paused = ⏸️ The tournament is paused.
tournament-won = { $name } is the champion!
tournament-bondi = The night's { $word }
# $title is tournament-bondi.
tournament-bondi-line = { $title }: { $name }. Rounds lost: { $count }
tournament-not-played = Too few came to play, so the tournament is called off.
tournament-final-decides = The final orders the finalists. Points only decide who reaches it.
tournament-nobody-left = Everyone who played has dropped out, so the tournament is called off.
tournament-cancelled = The tournament was cancelled.
# The names or the links follow these two.
tournament-entrants = Signed up ({ $count }):
tournament-watch = Tables in play:
tournament-points = { $count } points
tournament-finalist = finalist
tournament-was-removed = removed
tournament-final-place = #{ $place } in the final
tournament-checked-in = checked in
tournament-out = dropped out
podium-description = The podium, from the champion down: { $names }
csv-description = The standings, for a spreadsheet
# A moment follows each label.
label-starts = Starts:
label-ends = Ends:
label-next-stage = Next stage:
label-resumes = Play goes on at the latest:
label-time-up = Time is up:
label-own-time = In your own time:
tournament-me-none = You are not in this tournament.
tournament-me-signed-up = You are signed up.
tournament-me-unchecked = Check in now, or you are dropped at the start.
tournament-me-ready = You are in, and will be called to your table.
tournament-me-seated = You play at { $table }.
tournament-me-out = You are out: you left, or were not there for check-in or at your table. Press { $button } to come back, with your points.
tournament-me-out-for-good = You are out: you left, or were not there for check-in or at your table. No stage is left for you to enter.
tournament-me-done = Your games are over. You can watch the final.
tournament-opened = The tournament is open. To play in it yourself, press { $button } on it.
tournament-withdrawn = You have withdrawn.
tournament-withdraw-question = Leave your table and the tournament? You get no points for this stage.
tournament-cancel-question = Cancel the tournament? It has no champion. Computers finish the rounds in play, and all rounds stay on the leaderboard.
tournament-start-question = Start now, before the time that was announced? Entrants who are not here will miss their tables.
tournament-remove-pick = Remove a player for good
tournament-removed-them = { $name } is removed.
tournament-over = That tournament is over.
tournament-in-use = A tournament is already open here.
tournament-needs-text-channel = A tournament needs a server's text channel, where it can open a thread for each table.
tournament-already-in = You are in already.
tournament-removed = You were removed from this tournament.
tournament-full = The tournament is full: it takes { $most } people.
tournament-too-late = No stage is left for you to enter. You can watch.
tournament-too-few = It needs { $fewest } people to start, and has { $count }.
tournament-only-organiser = Only the organiser or a moderator can do that.
tournament-already-started = The tournament has started already.
tournament-not-started = The tournament has not started yet.
tournament-nobody-to-remove = They are not in this tournament.
tournament-own-opponent = They are at your own table, so you can't remove them until it is over.
tournament-bad-stages = A tournament has { $fewest } to { $most } stages, with the final.
tournament-too-far = A start can be at most { $days } days away.
refused-in-tournament = A tournament seats this table, and only its organiser can pause it or remove a player. Anyone can watch.
open-tables = Online games
refused-among-strangers = Nobody is host at this table, and there are no votes. You can leave from the menu.
refused-no-open-tables = This site doesn't seat strangers together. Invite a friend, or play against computers.
refused-left-too-often = You have left several online games in the middle of a round today. You can play online again in { $minutes } min. Other games are open to you now.
sitting-call = { $names }, this is your table. Press { $button } for your cards.
sitting-silent = ⏸️ Everyone is away. Press { $button } to play on, or this table closes { $time }.
sitting-over = This table has finished. The tournament's standings have its points.
tournament-no-threads = I can't make the threads for this stage's tables. I'll keep trying.
button-sign-up = Sign up
button-check-in = Check in
button-withdraw-entry = Withdraw
button-start-now = Start now
button-confirm-start = Yes, start now
button-my-place = My place
button-manage = Manage
button-pause-all = Pause
button-resume-all = Play on
button-cancel-tournament = Cancel the tournament
button-confirm-cancel = Yes, cancel it
button-keep = No, keep it
button-csv = Export as CSV
act-tournament = { $by } stepped in at the tournament in { $place }

## Seasons, and the weekly post. A day reads "2027-03-01".

season-title = Season
season-days = { $first } to { $last }, in the time zone { $zone }
season-counts = Games that count: { $games }. Rounds to qualify: { $rounds }.
season-order = Fewest losses for their par come first. Ties go to more par, then more matches won, then the higher rating.
season-unqualified = 🌱 Not qualified, with fewer than { $rounds } rounds
season-champion = 🏆 { $name } is the season's champion!
season-bondi = The season's { $word }: { $name }
season-no-champion = The season is over. Nobody played enough rounds to qualify.
season-none = There is no season here yet.
season-how = Someone with { $permission } starts one by giving { $command } a name or any other option.
season-set = The season is set. Its champion will be announced in this channel.
season-over = That season is over.
season-overlaps = Another season runs from { $first } to { $last }. Choose other days, or shorten that one first.
season-not-begun = That season has not begun, so it has no champion. It can only be deleted.
season-pick = Other seasons
season-end-question = End this season now? It can have its champion, or be deleted. Either way its games stay on the leaderboard.
season-backwards = The last day comes before the first.
season-past = The last day has gone by already.
season-too-long = A season has at most { $days } days.
season-bad-rounds = The rounds to qualify are a number from 1 to { $most }.
button-end-season = End the season
button-crown = Crown its champion
button-delete-season = Delete it
act-season = { $by } changed the season
week-title = The week from Monday { $day }
week-champion = 🏆 Champion of the week: { $name }
week-bondi = 🃏 { $word } of the week: { $name }
setting-weekly-post = Weekly post
value-weekly-post-help = Each Monday, in this channel: the week's champion and its loser
editor-weekly-place = The weekly post goes to { $channel }.

## Days, times and zones. What is to be typed stays in English.

setting-zone = Time zone
setting-zone-help = Such as Indian/Maldives, Karachi or UTC+5
draft-question = Is this right? Nothing counts until you say so.
draft-start = It starts at { $time }, in the time zone { $zone }.
draft-other-zone = For another time zone, add it to the time: 8pm Indian/Maldives.
draft-season-zone = The leaderboard's weeks and months follow this time zone too.
draft-season-changes = This changes { $name }, { $first } to { $last }. To plan another, give a first day after that.
draft-season-new = This is a new season. Any other stays as it is.
draft-gone = That question is out of date, and nothing was changed. Type the command again.
button-confirm = Yes, that's right
doubt-day = That is no day that I know. Type one such as 1 March, 2027-03-01 or tomorrow.
doubt-time = That is no time that I know. Type one such as 8pm, 20:30, tomorrow 21:00 or 1 March 8pm.
doubt-no-time = At what time on that day? Add one, such as 8pm or 20:30.
doubt-half = Is that in the morning or the evening? Add am or pm.
doubt-order = Which number is the day, and which the month? Name the month, as in 3 April.
doubt-last-word = The last word is no day or time zone that I know. Type one such as tomorrow, friday or Karachi.
doubt-hour-or-span = Is that a time of day, or so many hours from now? Type it like 20:00, or like in 20 hours.
doubt-midnight = Is that the midnight at the start of that day, or at its end? Type 00:00 for the start, or 23:59 for the end.
doubt-weekday = That date falls on another day of the week. Give the weekday or the date, whichever is right.
doubt-skipped = That time does not exist there: the clocks go forward over it. Choose another.
doubt-repeated = That time comes twice there, as the clocks go back. Choose another, or give it in UTC.
doubt-past = That time has gone by already.
doubt-zone = That is no time zone that I know. Type one such as Indian/Maldives, Karachi or UTC+5.
doubt-zone-letters = Letters such as IST or CST stand for several time zones. Name a city, such as Kolkata, or give an offset, such as UTC+5:30.
form-name = Name
form-stages = Stages
form-start = Start
form-start-help = Such as 8pm or tomorrow 21:00. Empty to start by hand
form-first = First day
form-first-help = Such as 1 March. Empty for today
form-last = Last day
form-last-help = Empty for a month
form-qualify = Rounds to qualify

## Presence, claims to seats, and alerts

deal-absent = Seated, but not here just now: { $names }.
deal-unseated = Here, but with no seat: { $names }.
deal-newcomer = Someone has opened the link, and has not joined yet.
claim-waiting = You have asked to play as { $name }. The owner, or someone with a seat, must agree. Tell them your number: { $number }.
claim-declined = Your request to play as { $name } was turned down.
claim-question = Someone says that they are { $name }, in another browser. They would see that seat's cards. Their number is { $number }.
claim-approved = { $name } now plays from another browser.
claim-approved-own = Another browser was given your seat.
claim-approver = { $name } agreed to it.
time-left = { $time } left
alert-turn = Your turn
alert-time-short = Your time is running out
alert-table-opened = { $name } has opened a table
alert-check-in = Check in now
alert-tournament-seat = Your table is ready

## Puzzles

puzzle-get-out = One card gets you out, whatever the other player does. Find it.
puzzle-stay-safe = One card is sure not to pick this trick up. Find it.
puzzle-do-better = You once made a costly move here. Find a better card.
puzzle-holds = { $name } holds { $cards }.
puzzle-lacks = { $name } has no { $suits }.
puzzle-unseen = Somewhere among the others: { $cards }.
puzzle-right = 👍 That's right.
puzzle-wrong = 💡 The card to play was { $card }.

## The daily deal. A result is shared, so it must tell nothing of the cards.

daily-name = Daily deal
daily-title = Daily deal #{ $number }
daily-counted = One try
daily-place = { $place ->
    [1] 🥇
    [2] 🥈
    [3] 🥉
   *[other] 🃏
} Place { $place } of { $seats }
daily-pick-ups = { $count ->
    [one] 1 pick-up
   *[other] { $count } pick-ups
}
daily-given-up = 🏳️ Given up
daily-streak = 🔥 { $count ->
    [one] 1 day
   *[other] { $count } days in a row
}
daily-everyone = How everyone did today
daily-this-server = In this server
daily-in-place = Place { $place }: { $count }
daily-next = Next deal: { $time }
daily-practise = Play again for practice
daily-playing = { $name } is playing. The cards are kept out of the channel, so that you can play the same deal.
daily-over = { $daily } shows how the others did.
daily-in-play = You have started today's deal somewhere else. Finish it there.
daily-in-channel = You have started today's deal in { $channel }. Finish it there.
