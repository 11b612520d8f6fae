### The browser table's own words. It also uses some from bondi.ftl.

## Anywhere

web-home = Home
web-close = Close
web-go-back = Back
web-done = Done
web-save = Save
web-keep-old-value = Keep it as it was
web-continue = Continue
web-loading = Loading…
web-unreachable = The server can't be reached. Check your connection, and try again.
web-no-such-page = There is no such page.
web-no-way-in = This can't be opened
web-to-my-games = Go to my games
# A card's name, as a screen reader says it.
web-card = { $rank ->
    [A] Ace
    [K] King
    [Q] Queen
    [J] Jack
   *[other] { $rank }
} of { $suit ->
    [S] spades
    [H] hearts
    [D] diamonds
   *[C] clubs
}

## Home

web-tagline = Bhabhi, Getaway, Thulla, Donkey. Don't be left holding the cards.
web-play-now = Play now
web-play-with-friends = Play with friends
web-learn = Learn
web-about-tactics = Six ways to play better
web-puzzles = Puzzles
web-about-puzzles = Find the one right card
web-about-daily = The same cards for everyone, and one try
web-daily-rules = One round of Bondi against three Hard computers, with no hints. Go out as early as you can. Your rating stays as it is.
web-play-daily = Play today's deal
web-counted-try = Your result today
web-daily-unsent = You will see how others did once you are back online.
web-place = Place { $place }
web-outgrown = You have outgrown { $level }. Try { $next }
web-puzzle-number = Puzzle { $number } of { $count }
web-my-mistakes = My own moves
web-medium = Medium
web-rules-and-tips = Rules and tips
web-in-progress = My games in progress
web-waiting-for-you = Waiting for you
web-my-rooms = My rooms
web-against-computers = Against computers
web-statistics = Statistics
web-this-game = This game
web-seat-count = { $count } seats
web-round-count = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
web-to-points = to { $count } points
web-new-room = New room
web-all-matches = All my matches
web-my-place = You came #{ $place } of { $seats }
web-how-to-play = How to play
web-step-follow = Follow the suit. If everyone can, those cards are gone.
web-step-cut = If you can't, cut with any card. The highest picks them all up.
web-step-last = The last one holding cards loses.

## A room

# Birds, since the computer players are fruit.
web-suggested-name = { $number ->
    [1] Koel
    [2] Myna
    [3] Bulbul
    [4] Heron
    [5] Parrot
    [6] Peacock
    [7] Falcon
    [8] Sparrow
    [9] Dove
   *[10] Crane
}
web-room = Room
web-your-name = Your name
web-invite = Invite
web-invite-link = Invite link
web-invitation-label = Invitation
web-invitation = Come and play Bondi with me! One tap takes a seat, with no signup.
web-invitation-to = { $room }: come and play Bondi! One tap takes a seat, with no signup.
web-invitation-time = Next game: { $time }.
web-room-name = Name of the room
web-about-lock = The link then lets nobody new in.
web-free-seat = Free seat
web-new-to-it = New to the game?
web-back-to-table = Back to the table
web-check-field = Please check: { $field }
web-about-players = Add a computer, or give someone hints and no clock
web-helped = Hints and no clock
web-about-help = For the youngest or the oldest. Everyone sees it, and that seat earns no rating.
web-nobody = Nobody
web-copy = Copy
web-copied = Copied
web-share = Share
web-qr = QR code
web-local-link = This link works only on this computer. Its manual says how to let phones in.
web-at-the-table = At the table
web-in-this-room = In this room
web-host = Host
web-you = You
web-guest = Guest
web-computer = Computer
web-empty-seats = { $count ->
    [one] 1 empty seat
   *[other] { $count } empty seats
}, for friends or computers
web-no-table = No table is open just now. The next one has the same rules as the last.
web-no-seat = There is no seat for you at this table. You can watch, and join the next one.
web-waiting-for-host = Waiting for { $name } to deal.
web-lock = Lock the room
web-is-locked = The room is locked: the link lets nobody new in.
web-new-link = New link
web-new-link-question = The old link will let nobody new in. Everyone who is in the room stays.
web-remove = Remove
web-readmit = Let back
web-removed = Removed
web-remove-question = { $name } is out of this room until you let them back. To keep them from returning under another name, lock the room or make a new link.
web-remove-guest-question = { $name } loses their seat, and can't come back until the host lets them.
web-unseat-question = { $name } loses their seat, and can't come back to this table. They stay in the room.
web-leave-room = Leave the room
web-leave-room-question = It goes from your list, and you need its link to come back. Your results stay.
web-new-game = New game
web-replace-question = Everyone is away from this match. A new game closes it for good. Finished rounds stay on the record.
web-rematch-open = { $name } wants a rematch.
web-rematch-seated = You have a seat in it.
web-not-here = Not here
web-deal-now = Deal now?
web-deal-anyway = Deal anyway
web-past-matches = Past matches
web-no-matches = No match has been finished here yet.
web-review = My last round
web-places = Place in each round: { $places }

## The connection

web-connection = Connection
web-connecting = Connecting…
web-reconnecting = Reconnecting…
web-lost = The connection is down. Try again once it is back.
web-still-waiting = Waiting for an answer…
web-no-answer = The server is not answering. Check your connection. This page keeps trying.
web-sockets-blocked = The server answers, but something blocks the live connection (a WebSocket). Try mobile data or another network. If it fails everywhere, tell whoever runs this site.
web-browser-too-old = This browser is too old for Bondi, which needs Safari 15.4 or Chrome 100. Update it, or open this link in another browser.

## The table. No other sentence here may contain web-your-turn, which shows only while a card can be played.

web-your-turn = Your turn
web-your-hand = Your hand
web-players = Players
web-menu = Menu
web-history = History
web-led = Led
web-voids = Known to lack
web-plays = { $name } plays { $card }
web-you-play = You play { $card }
web-picks-up = { $name } picks up { $count }
web-you-pick-up = You pick up { $count }
web-undo = Undo my last move
web-skip = Skip ahead
web-tap-to-skip = Tap the table to skip
web-next-round = Next round
web-review-it = Review
web-still-reading = Waiting for { $names }
web-phrase = { $reaction ->
   *[good-luck] Good luck!
    [well-played] Well played!
    [not-again] Not again!
    [sorry] Sorry!
    [one-moment] One moment
    [one-more] One more?
}
web-out = Out, in place { $place }
web-away = Away
web-score = Score { $score }
web-two-of = You hold two
web-wait-for = Wait for { $name } to play.
web-mark = Mark { $card }
web-marked = Marked
web-mark-help = It will be played if it is legal and the best card stays the same. Tap it again to undo that.
web-mark-dropped = { $card } was not played: the trick has changed, or it is not legal.
web-paused = Paused by agreement.
web-deserted = Paused: everyone is away.
web-you-are-away = You were away for a while.
web-back = I'm back
web-watching = You are watching. You can join the next match.
web-join-late = Join, and you get a computer's seat at the next deal.
web-pause = Pause
web-stop = Stop the match
web-close-table-question = As the room's owner, you close this table for everyone. The next one starts from the room's own rules.
web-close-table = Close the table
web-stop-question = If you stop now after playing a card, computers finish this round, and it counts.
web-kick-question = This is a vote. If most of the others agree, { $name } finishes this round, and is then out of the match and the room.
web-remove-player-question = { $name } finishes this round, and is then out of the match and the room until you let them back.
web-kick-seat-question = This is a vote. If most of the others agree, { $name } finishes this round, and a computer then takes the seat.
web-reactions = Reactions
web-reaction = { $reaction ->
   *[laugh] Laugh
    [clap] Applause
    [shock] Oh no
    [cry] Cry
    [devil] Got you
    [hurry] Hurry up
}

## Preferences, data and devices

web-preferences = Preferences
web-this-device = On this device
web-theme = Theme
web-large-cards = Large cards
web-dark = Dark
web-light = Light
web-suit-colours = Suit colours
web-sound = Sound
web-vibration = Vibration
web-my-data = My data
web-about-data = One cookie holds your seats. The server stores your names, preferences and results, and deletes a room, or a player who has not logged in with Discord, after { $days } days without use. There is no tracking.
web-nothing-stored = Nothing is stored about you.
web-erase-question = Erase your preferences, names and results? You also leave every game and room. This can't be undone.
web-erased = Your data is erased.
web-sign-out = Sign out
web-sign-out-question = This browser forgets who you are. To get your games back, you need a code from another device or a link from Discord.
web-another-device = Use another device
web-give-pass = Take my games elsewhere
web-give-pass-help = Get a code here, and enter it on the other device, or in the installed app.
web-get-code = Get a code
web-pass-help = It works once, within { $minutes } minutes. Whoever has it can play as you.
web-pass-link = Link for my other device
web-take-pass = Bring my games here
web-code = Code
web-pass-found = This browser will get that player's seats, rooms and results. Go on only if they are yours.
web-pass-replaces = It will no longer be { $name }, whose games stay only on other devices that have them.
web-continue-as = Continue as { $name }
web-personal-link = My personal link
web-personal-link-help = It opens your games in any browser, until you withdraw it. Whoever has it can play as you, so keep it to yourself.
web-personal-link-shown-once = The link is shown only when it is made. Save it somewhere private.
web-make-personal-link = Make my link
web-replace-personal-link = The old link stops working. Browsers that have used it stay signed in.
web-withdraw-personal-link = The link stops working, and every other browser that has used it is signed out.

web-no-engine = This part of the page could not be loaded. Check your connection and try again.
web-engine-too-old = This browser can't run offline games or replays. Games on the server work as usual.
web-too-many-offline = This device holds { $count } unfinished games. Finish one, or discard one on the home page.
web-discard-game = Discard the game
web-discard-game-question = This unfinished game is deleted from this device. Its finished rounds stay in your statistics.
web-not-on-device = That game is not on this device. An offline game opens only where it was dealt.
web-on-device = Offline game
web-offline-games = Games on this device
web-about-offline = Offline games, their results and your puzzles are kept only here. No server has them.
web-cut-off = The server is out of reach. You can still play against the computers, and learn.
web-export-offline = Download them
web-erase-offline = Erase them
web-erase-offline-question = Erase every offline game and result on this device? This can't be undone.
web-offline-erased = They are erased.
web-unsaved = This device's storage is full or switched off. You can play on, but closing the page will lose the latest moves.
web-must-update = Part of this page could not be loaded, as there may be a new version. Refreshing loses no game.
web-replay = Replay
web-open-replay = Step through the round
web-review-round = Review round { $round }
web-chance-of-losing = Chance of losing: { $percent }
web-step-back = One move back
web-step-on = One move on
web-move = Move
web-next-costly = Costly move
web-play-on = Play from here
web-practice = Playing from here is practice, and is not recorded.
web-autoplay = Play the round
web-play-out = Play out { $move }
web-the-take = the take
web-other-line = One way it could have gone after { $move }
web-back-to-round = Back to what happened
web-show-me = Show me
web-you-played = You played
web-better = Better
web-about-replay-link = The link holds every card of this round, and no names. It can't be taken back.
web-log-in = Log in with Discord
web-about-login = Your rooms and results from this browser join those of your Discord account, for good. Your other devices then need to log in too.
web-logged-in = You are logged in as { $name }.
web-no-table-here = No game is open in this channel. Type { $start } there, and it will appear here.
web-to-the-table = Go to this channel's table
web-activity-refused = Bondi needs your name from Discord to find your seat. Allow it, or play with the buttons in the channel.

## Tournaments and seasons

web-new-tournament = New tournament
web-open-sign-up = Open sign-up
web-no-tournament = No tournament has been held in this room yet. Anyone in the room can open one.
web-how-it-works = Points and tie-breaks
web-standings = Standings
web-to-my-table = Go to my table
web-to-tournament = Go to the tournament
web-to-room = Go to the room
web-keep-open = Keep this page open: it takes you to your table.
web-remove-entrant = { $name } leaves the tournament for good. Finished stages stay as they are.
web-stage-points = Points in each stage: { $points }
web-set-season = Start or change a season
web-earlier-tournaments = Earlier tournaments
web-in-time = in { $time }
web-owner-sets-season = The room's owner can start one.

## Getting a seat back

web-already-here = I'm already at this table
web-who-are-you = Who are you?
web-claim-help = If you joined in another browser or app, pick your name. Once another player agrees, this browser plays your seat.
web-namesake-question = { $name } is already in this room. Is that you, in another browser?
web-that-is-me = That's me
web-someone-else = I'm someone else
web-seat-requests = Requests for seats
web-approve = Approve
web-decline = Decline
web-not-me = That wasn't me
web-drop-aliases = Take my seat back
web-drop-aliases-question = Every other browser that was given your seat in this room loses it.
web-give-up-seat-question = This browser stops playing that seat. The browser that first joined keeps it.

## Alerts

web-alerts = Alerts
web-alerts-for-table = This device can alert you when the others are waiting for you, even with the page closed.
web-alerts-for-slow-game = In a slow game you can close this page, and get an alert when you are to play.
web-alerts-for-tournament = This device can alert you when check-in opens, and when your table is ready.
web-alerts-turn-on = Turn alerts on
web-alerts-turn-off = Turn alerts off
web-not-now = Not now
web-alerts-need-install = On an iPhone or iPad, Bondi must be installed first: tap Share, then Add to Home Screen. Bring your games into it with Use another device.
web-alerts-blocked = This browser does not allow alerts from this site. You can allow them in its settings.
web-alerts-unavailable = Alerts don't work here. They need a site on HTTPS, and a full browser such as Chrome, Firefox or Safari 16.4.
web-alerts-failed = This browser could not set alerts up. Check your connection, and try again.
web-alert-turn = When I am to play
web-alert-time-short = When time runs short in a slow game
web-alert-table-opened = When a friend opens a table
web-alert-next-game = Just before a planned game
web-alert-tournament = Tournament check-in and seats

## A room's next game

web-plan-game = Plan a game night
web-next-game = Next game
web-weekly-game = Our weekly game
web-no-next-game = No game is planned.
web-your-time = { $time }, your time
web-day-and-time = Day and time
web-every-week = Every week
web-change-plan = Change it
web-call-off = Call it off
web-call-off-question = The game goes from the room, and nobody is reminded. It stays in any calendar that it was added to.
web-add-to-calendar = Add to my calendar
web-remind-me = Remind me
web-will-remind = This device will remind you 15 minutes before.
web-calendar-reminds = Your calendar will then remind you 15 minutes before.

## The end of a match

web-your-rating = Your rating
web-not-rated = This match did not move it.
web-no-round-finished = No round was finished.
web-send-picture = Send the picture
web-save-picture = Save the picture
web-tease = { $number ->
    [0] Someone had to look after the cards.
    [1] Too fond of the cards to let them go.
    [2] That is who makes the tea.
    [3] Quite a collection!
   *[4] We know who shuffles next.
}

## Records

web-records = Results and records
web-no-records = Results will be here once a round has been finished.
web-everywhere = All my games
web-where = Where
web-rating = Rating
web-early-rating = Early guess
web-settling = { $count ->
    [one] An early guess, for 1 more round
   *[other] An early guess, for { $count } more rounds
}
web-best = Best: { $figure }
web-rounds-played = Rounds played
web-rounds-lost = Rounds lost
web-matches-won = Matches won
web-lost-against-average = Lost { $rate }% of rounds. An average player would lose { $par }% at the same tables.
web-lost-in-short = Lost { $rate }%, average { $par }%
web-about-bars = Each bar is the share of rounds lost, and its mark is par.
web-first-outs = Times first out
web-streak = Safe in a row
web-cuts-given = Cuts given
web-cuts-taken = Cuts taken
web-biggest-pile = Biggest pile picked up
web-cuts-by = Cuts by { $name }
web-together = Together
web-finished-ahead = Finished ahead
web-about-figures = How the rating works
web-verdict = { $verdict ->
    [better] Loses less than most
   *[average] About average
    [worse] Loses more than most
}

## A television

web-show-on-tv = Show on TV
web-watch-here = Use this screen as the TV
web-tv-open = In the TV's browser, open
web-tv-type = and type this code:
web-about-tv = The code works once, within { $minutes } minutes. The TV only watches, and never shows a hand.
web-new-code = New code
web-tv-is-on = Your TV is showing this room.
web-tv-stop = Stop showing it
web-tv-code-help = On a phone in the room, tap Show on TV. Then type its code here.
web-show-table = Show the table
web-scan-to-join = Scan to take a seat
web-full-screen = Full screen

## Open tables

web-play-online = Play online
web-finding-players = Looking for players
web-computers-fill-in = Computer players take the free seats in { $seconds } s.
web-your-pseudonym = Here you are { $name }. The others see only that name and your face.
web-seat-given-up = You have no seat at this table. A seat is freed when its page has been closed for a few seconds.

## The About page

web-about-site = About this site
web-site-runs = This site runs Bondi { $version }, a free and open-source card game.
web-contact = Contact
web-no-contact = Whoever runs this site has given no contact.
web-what-is-stored = What is stored
web-stored-games = The names that you play under, your preferences, your rooms, and the cards, results and ratings of your games.
web-stored-discord = If you play on Discord or log in with it: your Discord id and display name, the servers and channels that you play in, and any ban from their games. The bot can't read your messages.
web-stored-browser = A cookie recognises your browser. If you turn alerts on, its address for alerts is stored too. Your IP address is used only to limit floods, and is never stored.
web-who-sees-it = Who sees it
web-shared-players = People in your room or Discord server see your name and results there. Strangers see only a generated name. You can hide yourself from leaderboards in your preferences.
web-shared-nobody = Whoever runs the site can see all that is stored. There are no advertisements or trackers. Data goes only to Discord, if you use it, and to your browser's alert service, which can't read it.
web-how-long = How long it is kept
web-kept-unused = A player with no account is erased after { $days } days without a visit, and so is a room. The rest stays until you erase it.
web-kept-backups = Erased data can last for up to { $days } more days in the scheduled backups.
web-erase-any-time = You can download or erase your data at any time, under My data here, or in the bot's preferences on Discord. Finished games then stay without your name.
