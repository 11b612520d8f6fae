var e=`list-separator = { "، " }
name-you = ތިބާ
helped = 🌱 { $name } ކުޅޭނީ ހިންޓާއެކު، ވަގުތުގެ ލިމިޓަކާ ނުލައި. ރޭޓިންގ އިތުރެއް ނުވާނެ.
helped-you = 🌱 ތިބާ ކުޅޭނީ ހިންޓާއެކު، ވަގުތުގެ ލިމިޓަކާ ނުލައި. ރޭޓިންގ އިތުރެއް ނުވާނެ.
presence-idle = 💤 { $name } މިވަގުތު ނެތް.
round-over = 🏁 { $round } ނިމިއްޖެ.
duration-hours = { $count } ގަޑިއިރު
duration-minutes = { $count } މިނެޓް
duration-seconds = { $count } ސިކުންތު
setting-preset = ގަވާއިދު
setting-pace = ސްޕީޑު
setting-trump = ހުކުން
value-on = އޮން
value-off = އޮފް
value-preset-bondi = ބޮނޑި
value-preset-getaway-names = ގެޓްއަވޭ (ބާބީ، ތުއްލާ، ލާދު)
value-preset-donkey = ހިމާރު
value-preset-punjab-names = ޕަންޖާބު (އަތް ނެގޭ ބާބީ)
value-preset-kazhutha = ކަޅުތަ
value-level-easy = ފަސޭހަ
value-level-hard = އުނދަގޫ
value-pace-slow = ލަސް
value-pace-normal = އާދައިގެ
value-pace-fast = އަވަސް
button-join = ބައިވެރިވޭ
button-leave = ނުކުމޭ
button-add-bot = ބޮޓެއް ލާ
button-remove-bot = ބޮޓެއް ނަގާ
button-house-rules = މޭޒުގެ ގަވާއިދު
button-deal = ކާޑު ބަހާ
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
seat-cards = { $count } ކާޑު
open-trick = { $number } ވަނަ އަތް
turn-play = ދެން އަޅާނީ { $name }
turn-lead = ފަށާނީ { $name }
turn-draw = { $name } ފަހު ކާޑުން އަތް ކާމިޔާބުކުރީމާ، އުކާލި ކާޑުތަކުން ކާޑެއް ދަމަން ޖެހޭ
turn-idle = މަޑުކުރަނީ { $name } އަށް، އޭނާ މިވަގުތު ނެތް. ކުޅޭ ކޮންމެ މީހަކަށްވެސް އެ ސީޓު ކޮމްޕިއުޓަރަކަށް ދެވޭނެ.
stop-votes = ✋ މެޗު ހުއްޓާލަންތަ؟ ބޭނުންވާ { $needed } ވޯޓުން { $votes } ލިބިއްޖެ.
last-round-votes = ✋ މި ރައުންޑަށްފަހު ހުއްޓާލަންތަ؟ ބޭނުންވާ { $needed } ވޯޓުން { $votes } ލިބިއްޖެ.
pause-votes = ⏸️ ހުސްވަގުތެއް ނަގަންތަ؟ { $needed } އިން { $votes } އެއްބަސް.
resume-votes = ▶️ { $needed } އިން { $votes } ކުޅެން ތައްޔާރު.
kick-votes = ✋ { $name } ނެރެލަންތަ؟ ބޭނުންވާ { $needed } ވޯޓުން { $votes } ލިބިއްޖެ.
standings-title = ފަހު ނަތީޖާ
standings-description = ފަހު ނަތީޖާ: { $rows }
hand-waiting = ދެން ބަހާއިރު ކޮމްޕިއުޓަރެއްގެ ސީޓު ތިބާއަށް ލިބޭނެ. ކާޑުތައް މިތަނުން ފެންނާނެ.
hand-next-deal = އިރުކޮޅަކުން އަލުން ބަހާނެ.
hand-confirm-take = { $name } ގެ ކާޑުތައް ({ $cards }) އަތުލަންތަ؟ އޭރުން އޭނާ ސަލާމަތްވާނެ.
refused-round-over = އެ ރައުންޑު ނިމިއްޖެ.
button-lesson = ދެ މިނެޓުގެ ފިލާވަޅު
button-again = އަލުން ކުޅެލާ
button-next = ކުރިއަށް
button-solo = ކޮމްޕިއުޓަރާ ކުޅޭ
button-more-lessons = އިތުރު ފިލާވަޅު
board-title = ލީޑަރބޯޑު
board-menu = މުއްދަތު، ގަވާއިދު ނުވަތަ ތަރުތީބު ބަދަލުކުރޭ
board-previous = ފަހަތަށް
board-next = ކުރިއަށް
stats-chart-title = ފަހު { $rounds } ރޭޓެޑް ރައުންޑުގެ ރޭޓިން
stats-chart-description = ރޭޓިން { $first } އިން { $last } އަށް ބަދަލުވި ގޮތުގެ ގްރާފެއް. އެންމެ ދަށީ { $lowest }، އެންމެ މަތީ { $highest }.
value-language-auto = އަމިއްލައަށް
setting-face = އަހަރެންގެ މޫނު
button-export = އަހަރެންގެ ޑޭޓާ ނަގާ
button-erase = އަހަރެންގެ ޑޭޓާ ފޮހެލާ
button-confirm-erase = އާނ، ފޮހެލާ
erase-question = ތިބާގެ ސެޓިންސް، ނަންތަކާއި ނަތީޖާތައް { $every } ސާވަރަކުން ފޮހެލަންތަ؟ މިހާރު ކުޅޭ ގޭމްތަކުންވެސް ތިބާ ވަކިވާނެ. ފޮހެލީމާ އަނބުރާ ނުގެނެވޭނެ.
erase-every = ހުރިހާ
erase-traces = ތިބާގެ އެއްވެސް ޑޭޓާއެއް ދެން ބޭނުމެއް ނުކުރާނަން. ބެކަޕެއް ނުވަތަ އެހެން ޕްރޮގްރާމެއް ޑޭޓާބޭސް ކިޔަމުން ދާތީ، ބާކީ ހުރި އެއްޗެހި ފޮހެވޭނީ އެ ނިމުމާއެކު. ކުރިން ފޮނުވާފައިވާ މެސެޖުތައް ހުންނާނެ.
button-older = ކުރީގެ
button-withdraw-link = ލިންކު ބާތިލުކުރޭ
button-remove-person = { $name } ނެރެލާ
room-starts-elsewhere = އަލުން މެޗެއް ފަށަނީ Discord ގައި. މި ސަފުހާއިން އެ ފެންނާނެ.
room-bad-name = ނަމުގައި އަކުރެއް ނުވަތަ އަދަދެއް އޮންނަންވާނެ، އަދި އެންމެ ގިނަވެގެން { $most } އަކުރު.
next-game-title = ގޭމް ރޭ
refused-no-activity = މި ބޮޓުގެ Activity އާއި Discord އިން ލޮގިންވުން ހުޅުވާފައެއް ނެތް.
login-plays-as-guest = ފުރަތަމަ ކުޅެމުންދާ ގޭމުތައް ނިންމާ ނުވަތަ ހުއްޓާލާ، ދެން ލޮގިންވޭ. އެއްވެސް ބަދަލެއް ނާދޭ.
tournament-title = މުބާރާތް
tournament-paused = ⏸️ މުބާރާތް މެދުކަނޑާލާފައި.
tournament-entrants = ނަން ލިޔުނު މީހުން ({ $count }):
tournament-watch = ކުޅެމުންދާ މޭޒުތައް:
tournament-cancel-question = މުބާރާތް ކެންސަލްކުރަންތަ؟ ޗެމްޕިއަނެއް ނުވާނެ. ކުޅެމުންދާ ރައުންޑުތައް ކޮމްޕިއުޓަރުން ނިންމާނެ، ހުރިހާ ރައުންޑެއް ލީޑަރބޯޑުގައި ހުންނާނެ.
sitting-over = މި މޭޒު ނިމިއްޖެ. ޕޮއިންޓުތައް ހުރީ މުބާރާތުގެ ތާވަލުގައި.
button-withdraw-entry = ވަކިވޭ
button-start-now = މިހާރު ފަށާ
button-confirm-start = އާނ، މިހާރު ފަށާ
button-pause-all = މެދުކަނޑާލާ
button-resume-all = ކުރިއަށް ކުޅޭ
button-cancel-tournament = މުބާރާތް ކެންސަލްކުރޭ
button-confirm-cancel = އާނ، ކެންސަލްކުރޭ
button-keep = ނޫން، ބާއްވާ
button-csv = CSV އަކަށް ނަގާ
season-title = ސީޒަން
season-none = މިތާ އަދި ސީޒަނެއް ނެތް.
season-not-begun = އެ ސީޒަން އަދި ނުފެށޭތީ ޗެމްޕިއަނެއް ނެތް. އެ ކުރެވޭނީ ފުހެލުން އެކަނި.
season-pick = އެހެން ސީޒަންތައް
season-end-question = މި ސީޒަން މިހާރު ނިންމާލަންތަ؟ ޗެމްޕިއަނަކު ހޮވޭނެ، ނުވަތަ ފޮހެލެވޭނެ. ކޮންމެ ގޮތަކަސް ގޭމްތައް ލީޑަރބޯޑުގައި ހުންނާނެ.
button-end-season = ސީޒަން ނިންމާލާ
button-crown = ޗެމްޕިއަން ހޮވާ
button-delete-season = ފޮހެލާ
draft-question = މިއީ ރަނގަޅުތަ؟ ކަށަވަރުކުރަންދެން އެއްވެސް ކަމެއް ނުވާނެ.
button-confirm = އާނ، ރަނގަޅު
time-left = { $time } ބާކީ
daily-name = މިއަދުގެ ބެހުން
daily-title = މިއަދުގެ ބެހުން #{ $number }
daily-place =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] 🃏
    } { $seats } މީހުންގެ ތެރެއިން { $place } ވަނަ
daily-pick-ups = ނެގީ { $count } ފަހަރު
daily-given-up = 🏳️ ދޫކޮށްލީ
daily-streak = 🔥 ވިދިވިދިގެން { $count } ދުވަސް
daily-everyone = މިއަދު އެންމެންގެ ނަތީޖާ
daily-next = ދެން އޮންނަ ބެހުން: { $time }
daily-practise = ޕްރެކްޓިސްއަށް އަލުން ކުޅޭ
daily-in-play = މިއަދުގެ ބެހުން ތިބާ ވަނީ އެހެން ތަނެއްގައި ފަށާފައި. އެ ތަނުގައި ނިންމާ.
web-home = ފުރަތަމަ ސަފުހާ
web-close = ލައްޕާ
web-go-back = ފަހަތަށް
web-done = ނިމުނީ
web-save = ރައްކާކުރޭ
web-keep-old-value = ކުރީގެ ގޮތަށް ބާއްވާ
web-continue = ކުރިއަށް
web-loading = ލޯޑުވަނީ…
web-unreachable = ސާވަރާ ނުގުޅުނު. ކަނެކްޝަން ބަލާފައި އަނެއްކާ ބަލާ.
web-no-such-page = އެފަދަ ސަފުހާއެއް ނެތް.
web-no-way-in = މި ނުހުޅުވޭނެ
web-to-my-games = އަހަރެންގެ ގޭމްތަކަށް
web-card =
    { $suit ->
        [S] ސްޕޭޑް
        [H] ހާޓް
        [D] ޑައިމަންޑް
       *[C] ކްލަބް
    } { $rank ->
        [A] އޭސް
        [K] ރަސްގެ
        [Q] ރާނީ
        [J] ޖެކް
       *[other] { $rank }
    }
web-tagline = ބާބީ، ގެޓްއަވޭ، ތުއްލާ، ޑޮންކީ. އެންމެ ފަހުން ކާޑު އަތުގައި ނުބާއްވާތި.
web-play-now = މިހާރު ކުޅޭ
web-play-with-friends = ރައްޓެހިންނާ ކުޅޭ
web-learn = ދަސްކުރޭ
web-about-tactics = ރަނގަޅަށް ކުޅޭނެ ހަ ގޮތެއް
web-puzzles = ޕަޒަލްތައް
web-about-puzzles = ރަނގަޅު ކާޑު ހޯދާ
web-about-daily = އެންމެންނަށް އެއް ކާޑުތަކެއް، އެންމެ ފުރުސަތެއް
web-daily-rules = އުނދަގޫ ތިން ކޮމްޕިއުޓަރާ ދެކޮޅަށް ބޮނޑީގެ އެއް ރައުންޑު، ހިންޓް ނެތި. ވީހާ އަވަހަކަށް ސަލާމަތްވޭ. ރޭޓިންގ ބަދަލެއް ނުވާނެ.
web-play-daily = މިއަދުގެ ބެހުން ކުޅޭ
web-counted-try = މިއަދު ތިބާގެ ނަތީޖާ
web-daily-unsent = އަލުން އޮންލައިން ވުމުން އެހެން މީހުންގެ ނަތީޖާ ފެންނާނެ.
web-place = { $place } ވަނަ
web-outgrown = { $level } މިހާރު ތިބާއަށް ފަސޭހަ. { $next } ކުޅެލާ
web-puzzle-number = { $count } ޕަޒަލުން { $number }
web-my-mistakes = އަހަރެންގެ ގޯސްތައް
web-medium = މެދު
web-rules-and-tips = ގަވާއިދާއި އުކުޅު
web-in-progress = ކުރިއަށްދާ ގޭމްތައް
web-waiting-for-you = ތިބާއަށް މަޑުކުރަނީ
web-my-rooms = އަހަރެންގެ ކޮޓަރިތައް
web-against-computers = ކޮމްޕިއުޓަރާ ދެކޮޅަށް
web-statistics = ތަފާސްހިސާބު
web-this-game = މި ގޭމް
web-seat-count = { $count } ސީޓު
web-round-count = { $count } ރައުންޑު
web-to-points = { $count } ޕޮއިންޓަށް
web-new-room = އާ ކޮޓަރިއެއް
web-all-matches = އަހަރެންގެ ހުރިހާ މެޗު
web-my-place = { $seats } މީހުންގެ ތެރެއިން ތިބާ { $place } ވަނަ
web-how-to-play = ކުޅޭނެ ގޮތް
web-step-follow = ފެށި ވައްތަރުން އަޅާ. އެންމެންނަށް އެޅިއްޖެނަމަ އެ ކާޑުތައް އުކާލަނީ.
web-step-cut = ނެތިއްޔާ ކޮންމެ ކާޑަކުން ކަނޑާ. އެންމެ ބޮޑު ކާޑު އެޅި މީހާ ހުރިހާ ކާޑެއް ނަގާނެ.
web-step-last = އެންމެ ފަހުން ކާޑު އަތުގައި އޮންނަ މީހާ ބަލިވީ.
web-suggested-name =
    { $number ->
        [1] ކޮވެލި
        [2] މައިނާ
        [3] ބުލްބުލް
        [4] މާކަނަ
        [5] ގުރާ
        [6] ނިމެރި
        [7] ބާޒު
        [8] ކިރުދޫނި
        [9] ކޮތަރު
       *[10] ކަނބިލި
    }
web-room = ކޮޓަރި
web-your-name = ތިބާގެ ނަން
web-invite = ދައުވަތު ދީ
web-invite-link = ދައުވަތު ލިންކު
web-invitation-label = ދައުވަތު
web-invitation = އަހަރެންނާ ބޮނޑި ކުޅެން އާދޭ! އެއް ފިތުމުން ސީޓެއް، އެކައުންޓަކާ ނުލައި.
web-invitation-to = { $room }: ބޮނޑި ކުޅެން އާދޭ! އެއް ފިތުމުން ސީޓެއް، އެކައުންޓަކާ ނުލައި.
web-invitation-time = ދެން އޮންނަ ގޭމް: { $time }.
web-room-name = ކޮޓަރީގެ ނަން
web-about-lock = އޭރުން ލިންކުން އާ މީހަކަށް ނުވަދެވޭނެ.
web-free-seat = ހުސް ސީޓު
web-new-to-it = މި ކުޅިވަރަށް އާތަ؟
web-back-to-table = އަނބުރާ މޭޒަށް
web-check-field = މި ބަލާލާ: { $field }
web-about-players = ކޮމްޕިއުޓަރެއް އިތުރުކުރޭ، ނޫނީ މީހަކަށް ގަޑިއަކާ ނުލައި ހިންޓް ދީ
web-helped = ހިންޓާއެކު، ގަޑިއަކާ ނުލައި
web-about-help = އެންމެ ހަގު ނުވަތަ އެންމެ ދޮށީ މީހާއަށް. މިކަން އެންމެންނަށް ފެންނާނެ، އަދި އެ ސީޓަށް ރޭޓިން ނުލިބޭނެ.
web-nobody = އެއްވެސް މީހެއް ނޫން
web-copy = ކޮޕީ
web-copied = ކޮޕީވެއްޖެ
web-share = ފޮނުވާ
web-qr = QR ކޯޑު
web-local-link = މި ލިންކު މަސައްކަތްކުރާނީ މި ކޮމްޕިއުޓަރުގައި އެކަނި. ފޯނުތައް ވައްދާނެ ގޮތް މެނުއަލްގައި އޮންނާނެ.
web-at-the-table = މޭޒު ދޮށުގައި
web-in-this-room = މި ކޮޓަރީގައި
web-host = ހޯސްޓް
web-you = ތިބާ
web-guest = މެހެމާން
web-computer = ކޮމްޕިއުޓަރު
web-empty-seats = { $count } ހުސް ސީޓު، ރައްޓެހިންނަށް ނުވަތަ ކޮމްޕިއުޓަރަށް
web-no-table = މިވަގުތު މޭޒެއް ހުޅުވިފައެއް ނެތް. ދެން ހުޅުވާ މޭޒުގައި އޮންނާނީ ކުރީގެ ގަވާއިދުތައް.
web-no-seat = މި މޭޒުގައި ތިބާއަށް ސީޓެއް ނެތް. ބަލަން ހުރެ، ދެން އޮންނަ މޭޒުގައި ބައިވެރިވެވޭނެ.
web-waiting-for-host = { $name } ކާޑު ބަހަންދެން މަޑުކުރަނީ.
web-lock = ކޮޓަރި ތަޅުލާ
web-is-locked = ކޮޓަރި ވަނީ ތަޅުލާފައި: ލިންކުން އާ މީހަކަށް ނުވަދެވޭނެ.
web-new-link = އާ ލިންކެއް
web-new-link-question = ބާ ލިންކުން އާ މީހަކަށް ނުވަދެވޭނެ. ކޮޓަރީގައި ތިބި އެންމެން ތިބޭނެ.
web-remove = ނެރެލާ
web-readmit = އަނބުރާ ވައްދާ
web-removed = ނެރެފައިވާ މީހުން
web-remove-question = ތިބާ އަނބުރާ ވައްދަންދެން { $name } މި ރޫމުން ބޭރުގައި. އެހެން ނަމެއްގައި ނައުމަށް ރޫމު ތަޅުލާ ނުވަތަ އާ ލިންކެއް ހަދާ.
web-remove-guest-question = { $name } ގެ ސީޓު ގެއްލި، ހޯސްޓު ހުއްދަ ދެންދެން އަނބުރާ ނާދެވޭނެ.
web-unseat-question = { $name } ގެ ސީޓު ގެއްލި، މި މޭޒަށް އަނބުރާ ނާދެވޭނެ. އޭނާ ރޫމުގައި ހުންނާނެ.
web-leave-room = ކޮޓަރިން ނުކުމޭ
web-leave-room-question = ތިބާގެ ލިސްޓުން މި ފިލާނެ، އަދި އަނބުރާ އަންނަން ލިންކު ބޭނުންވާނެ. ނަތީޖާތައް ހުންނާނެ.
web-new-game = އާ ގޭމެއް
web-replace-question = މި މެޗުގެ އެންމެން ތިބީ ދުރުގައި. އާ ގޭމަކުން މި މެޗު އެއްކޮށް ނިމޭނެ. ނިމުނު ރައުންޑުތައް ރެކޯޑުގައި ހުންނާނެ.
web-rematch-open = { $name } އަލުން މެޗެއް ކުޅެން ބޭނުން.
web-rematch-seated = އޭގައި ތިބާއަށް ސީޓެއް އެބައޮތް.
web-not-here = މިތާ ނެތް
web-deal-now = މިހާރު ބަހަންތަ؟
web-deal-anyway = އެހެންނަމަވެސް ބަހާ
web-past-matches = ކުރީގެ މެޗުތައް
web-no-matches = މިތާ އަދި މެޗެއް ނުނިމޭ.
web-review = އަހަރެންގެ ފަހު ރައުންޑު
web-places = ކޮންމެ ރައުންޑެއްގެ ވަނަ: { $places }
web-connection = ކަނެކްޝަން
web-connecting = ގުޅަނީ…
web-reconnecting = އަލުން ގުޅަނީ…
web-lost = ކަނެކްޝަން ކެނޑިއްޖެ. އަލުން ގުޅުނީމާ އަނެއްކާ ބަލާ.
web-still-waiting = ޖަވާބަކަށް މަޑުކުރަނީ…
web-no-answer = ސާވަރުން ޖަވާބެއް ނުދޭ. ކަނެކްޝަން ބަލާ. މި ސަފުހާ އަދިވެސް މަސައްކަތްކުރާނެ.
web-sockets-blocked = ސާވަރުން ޖަވާބު ދޭ، އެކަމަކު ލައިވް ކަނެކްޝަން (WebSocket) އެއްޗަކުން ހުއްޓުވަނީ. މޮބައިލް ޑޭޓާ ނުވަތަ އެހެން ނެޓްވޯކަކުން ބަލާ. ހުރިހާ ތަނެއްގައި މިހެން ވަންޏާ، މި ސައިޓު ހިންގާ މީހާއަށް ބުނޭ.
web-your-turn = ތިބާގެ ފުރުސަތު
web-your-hand = ތިބާގެ ކާޑުތައް
web-players = ކުޅުންތެރިން
web-menu = މެނޫ
web-history = މިހާތަނަށް ވީގޮތް
web-led = ފެށީ
web-voids = ނެތްކަން އެނގޭ ވައްތަރު
web-plays = { $name } އެޅީ { $card }
web-you-play = ތިބާ އެޅީ { $card }
web-picks-up = { $name } ނެގީ { $count }
web-you-pick-up = ތިބާ ނެގީ { $count }
web-undo = ފަހުން އެޅި ކާޑު އަނބުރާ ނަގާ
web-skip = ކުރިއަށް ފުންމާލާ
web-tap-to-skip = އަވަސްކުރަން މޭޒަށް ފިތާ
web-next-round = ދެން އޮތް ރައުންޑު
web-review-it = އަލުން ބަލާ
web-still-reading = { $names } އަށް މަޑުކުރަނީ
web-phrase =
    { $reaction ->
       *[good-luck] ބާއްޖަވެރި!
        [well-played] މޮޅު ކުޅުމެއް!
        [not-again] އަނެއްކާވެސް!
        [sorry] މާފުކުރޭ!
        [one-moment] މަޑުކޮށްލާ
        [one-more] އަދި އެއް ފަހަރު؟
    }
web-out = ސަލާމަތް، { $place } ވަނަ
web-away = ދުރުގައި
web-score = ސްކޯ { $score }
web-two-of = ތިބާ އަތުގައި ދޭއް އެބައޮތް
web-wait-for = { $name } އަޅަންދެން މަޑުކުރޭ.
web-mark = { $card } ފާހަގަކުރޭ
web-marked = ފާހަގަކޮށްފައި
web-mark-help = މި އަޅާނީ ހުއްދަވެ، އެންމެ ބޮޑު ކާޑު ބަދަލުނުވިއްޔާ. ފާހަގަ ނަގަން އަނެއްކާ ފިތާލާ.
web-mark-dropped = { $card } ނާޅަން: އަތް ބަދަލުވީ، ނޫނީ އެ ހުއްދައެއް ނޫން.
web-paused = އެންމެން އެއްބަސްވެގެން ހުސްވަގުތު.
web-deserted = ހުއްޓިފައި: އެންމެން ދުރުގައި.
web-you-are-away = ތިބާ އިރުކޮޅަކު ހުރީ ދުރުގައި.
web-back = އަހަރެން އައިސްފިން
web-watching = ތިބާ ތިހުރީ ބަލަން. ދެން އޮންނަ މެޗުގައި ބައިވެރިވެވޭނެ.
web-join-late = ބައިވެރިވޭ، ދެން ކާޑު ބަހާއިރު ކޮމްޕިއުޓަރެއްގެ ސީޓު ލިބޭނެ.
web-pause = ހުސްވަގުތު
web-stop = މެޗު ހުއްޓާލާ
web-close-table-question = ރޫމުގެ ވެރިޔާގެ ހައިސިއްޔަތުން މި މޭޒު އެންމެންނަށް ބަންދުކުރަނީ. ދެން އޮންނަ މޭޒު ފެށޭނީ ރޫމުގެ ގަވާއިދުތަކުން.
web-close-table = މޭޒު ބަންދުކުރޭ
web-stop-question = ކާޑެއް އެޅުމަށްފަހު މިހާރު ހުއްޓާލައިފިނަމަ، ކޮމްޕިއުޓަރުން މި ރައުންޑު ނިންމާނެ، އަދި އެ ގުނާނެ.
web-kick-question = މިއީ ވޯޓެއް. އަނެއް މީހުންގެ ގިނަ ބަޔަކު އެއްބަސްވެއްޖެނަމަ { $name } މި ރައުންޑު ނިންމާފައި މެޗުންނާއި ރޫމުން ބޭރުވާނެ.
web-remove-player-question = { $name } މި ރައުންޑު ނިންމާފައި، ތިބާ އަނބުރާ ވައްދަންދެން މެޗުންނާއި ރޫމުން ބޭރުވާނެ.
web-kick-seat-question = މިއީ ވޯޓެއް. އަނެއް މީހުންގެ ގިނަ ބަޔަކު އެއްބަސްވެއްޖެނަމަ { $name } މި ރައުންޑު ނިންމުމުން ސީޓު ކޮމްޕިއުޓަރަކަށް ދެވޭނެ.
web-reactions = ރިއެކްޝަންތައް
web-reaction =
    { $reaction ->
       *[laugh] ހުނުން
        [clap] ސާބަސް
        [shock] އައްދޮއި
        [cry] ރުއިން
        [devil] ޖެހިއްޖެ
        [hurry] އަވަސްކުރޭ
    }
web-preferences = ސެޓިންސް
web-this-device = މި ޑިވައިސްގައި
web-theme = ތީމް
web-large-cards = ބޮޑެތި ކާޑު
web-dark = އަނދިރި
web-light = އަލި
web-suit-colours = ކާޑުގެ ކުލަ
web-sound = އަޑު
web-vibration = ވައިބްރޭޝަން
web-my-data = އަހަރެންގެ ޑޭޓާ
web-about-data = ތިބާގެ ސީޓުތައް ހުންނަނީ އެއް ކުކީއެއްގައި. ސާވަރުގައި ތިބާގެ ނަންތަކާއި ސެޓިންސް އަދި ނަތީޖާތައް ހުންނާނެ، އަދި { $days } ދުވަހު ބޭނުންނުކުރާ ކޮޓަރިއެއް ނުވަތަ Discord އިން ލޮގިން ނުވާ ކުޅުންތެރިއަކު ފޮހެލާނެ. ޓްރެކްކުރުމެއް ނެތް.
web-nothing-stored = ތިބާއާ ބެހޭ އެއްވެސް އެއްޗެއް ރައްކާކޮށްފައެއް ނެތް.
web-erase-question = ތިބާގެ ސެޓިންސް، ނަންތަކާއި ނަތީޖާތައް ފޮހެލަންތަ؟ ހުރިހާ ގޭމަކުންނާއި ކޮޓަރިއަކުންވެސް ތިބާ ވަކިވާނެ. ފޮހެލީމާ އަނބުރާ ނުގެނެވޭނެ.
web-erased = ތިބާގެ ޑޭޓާ ފޮހެލައިފި.
web-sign-out = ސައިން އައުޓް
web-sign-out-question = މި ބްރައުޒަރު ތިބާގެ ހަނދާން ނައްތާލާނެ. ގޭމްތައް އަލުން ހޯދަން އެހެން ޑިވައިސްއަކުން ކޯޑެއް ނުވަތަ Discord އިން ލިންކެއް ބޭނުންވާނެ.
web-another-device = އެހެން ޑިވައިސްއެއް ބޭނުންކުރޭ
web-give-pass = ގޭމްތައް އެހެން ތަނަކަށް ގެންދޭ
web-give-pass-help = މިތަނުން ކޯޑެއް ނަގާ، އަނެއް ޑިވައިސްއަށް ނުވަތަ އިންސްޓޯލްކުރި އެޕަށް ޖަހާ.
web-get-code = ކޯޑެއް ނަގާ
web-pass-help = މި ބޭނުންކުރެވޭނީ { $minutes } މިނެޓު ތެރޭ އެއްފަހަރު. މި އޮތް މީހަކަށް ތިބާގެ ނަމުގައި ކުޅެވޭނެ.
web-pass-link = އަނެއް ޑިވައިސްއަށް ލިންކު
web-take-pass = ގޭމްތައް މިތަނަށް ގެނޭ
web-code = ކޯޑު
web-pass-found = މި ބްރައުޒަރަށް އެ ކުޅުންތެރިޔާގެ ސީޓުތަކާއި ކޮޓަރިތަކާއި ނަތީޖާތައް ލިބޭނެ. ކުރިއަށް ދާނީ އެއީ ތިބާގެ އެއްޗިއްސިއްޔާ.
web-pass-replaces = މިއީ ދެން { $name } އެއް ނޫން. އޭނާގެ ގޭމްތައް ހުންނާނީ މިހާރުވެސް އެ ހުރި އެހެން ޑިވައިސްތަކުގައި އެކަނި.
web-continue-as = { $name } ގެ ގޮތުގައި ކުރިއަށް
web-personal-link = އަހަރެންގެ އަމިއްލަ ލިންކު
web-personal-link-help = ބާތިލުކުރަންދެން، މީގެން ކޮންމެ ބްރައުޒަރެއްގައި ތިބާގެ ގޭމްތައް ހުޅުވޭނެ. މި އޮތް މީހަކަށް ތިބާގެ ނަމުގައި ކުޅެވޭތީ، އެހެން މީހަކަށް ނުދޭތި.
web-personal-link-shown-once = ލިންކު ފެންނާނީ ހަދާ ވަގުތު އެކަނި. ސިއްރު ތަނެއްގައި ރައްކާކުރޭ.
web-make-personal-link = އަހަރެންގެ ލިންކު ހަދާ
web-replace-personal-link = ކުރީގެ ލިންކު ހުއްޓޭނެ. އެ ބޭނުންކުރި ބްރައުޒަރުތައް ސައިންއިން ވެފައި ހުންނާނެ.
web-withdraw-personal-link = ލިންކު ހުއްޓި، އެ ބޭނުންކުރި އެހެން ހުރިހާ ބްރައުޒަރެއް ސައިންއައުޓް ވާނެ.
web-no-engine = ސަފުހާގެ މި ބައި ލޯޑެއް ނުވި. ކަނެކްޝަން ބަލާފައި އަލުން މަސައްކަތްކުރޭ.
web-engine-too-old = މި ބްރައުޒަރުގައި އޮފްލައިން ގޭމާއި ރީޕްލޭ ނުހިނގާނެ. ސާވަރުގެ ގޭމްތައް އާދައިގެ ގޮތަށް ހިނގާނެ.
web-too-many-offline = މި ޑިވައިސްގައި ނުނިމޭ { $count } ގޭމް އެބަހުރި. އެއް ގޭމް ނިންމާ، ނޫނީ މައި ސަފުހާއިން އެއް ގޭމް އުކާލާ.
web-discard-game = ގޭމް އުކާލާ
web-discard-game-question = މި ނުނިމޭ ގޭމް މި ޑިވައިސްއިން ފޮހެވޭނެ. ނިމުނު ރައުންޑުތައް ތިބާގެ ތަފާސްހިސާބުގައި ހުންނާނެ.
web-not-on-device = އެ ގޭމު މި ޑިވައިސްގައި ނެތް. އޮފްލައިން ގޭމެއް ހުޅުވޭނީ އެ ފެށި ޑިވައިސްއިން.
web-on-device = އޮފްލައިން ގޭމު
web-offline-games = މި ޑިވައިސްގެ ގޭމުތައް
web-about-offline = އޮފްލައިން ގޭމުތަކާއި ނަތީޖާތަކާއި ޕަޒަލްތައް ހުންނާނީ ހަމައެކަނި މިތާ. އެއްވެސް ސާވަރެއްގައި ނުހުންނާނެ.
web-cut-off = ސާވަރާ ނުގުޅުނު. އަދިވެސް ކޮމްޕިއުޓަރާ ދެކޮޅަށް ކުޅެ، ދަސްކުރެވޭނެ.
web-export-offline = ޑައުންލޯޑުކުރޭ
web-erase-offline = ފޮހެލާ
web-erase-offline-question = މި ޑިވައިސްގެ ހުރިހާ އޮފްލައިން ގޭމަކާއި ނަތީޖާއެއް ފޮހެލަންތަ؟ އަނބުރާ ނުގެނެވޭނެ.
web-offline-erased = ފޮހެލައިފި.
web-unsaved = މި ޑިވައިސްގެ ސްޓޯރޭޖު ފުރިފައި ނުވަތަ ބަންދުކޮށްފައި. ކުޅެވޭނެ، އެކަމަކު ސަފުހާ ލައްޕައިފިނަމަ ފަހުން ކުޅުނު ބައި ގެއްލޭނެ.
web-must-update = ސަފުހާގެ ބައެއް ލޯޑެއް ނުވި، އާ ވާޝަނެއް އައިސްފައި ވެދާނެ. ރިފްރެޝްކުރިޔަސް ގޭމެއް ނުގެއްލޭނެ.
web-replay = ރީޕްލޭ
web-open-replay = ރައުންޑު އަލުން ބަލާ
web-review-round = ރައުންޑު { $round } ގެ ރިވިއު
web-chance-of-losing = ބަލިވުމުގެ ފުރުސަތު: { $percent }
web-step-back = އެއް ފިޔަވަޅު ފަހަތަށް
web-step-on = އެއް ފިޔަވަޅު ކުރިއަށް
web-move = ފިޔަވަޅު
web-next-costly = ގެއްލުންވި ފިޔަވަޅު
web-play-on = މިތަނުން ކުޅޭ
web-practice = މިހިސާބުން ކުޅުމަކީ ޕްރެކްޓިހެއް، ރެކޯޑެއް ނުވާނެ.
web-autoplay = ރައުންޑު ޖައްސާ
web-play-out = { $move } އަށްފަހު ބަލާ
web-the-take = އަތުލުން
web-other-line = { $move } އަށްފަހު ވެދާނެ އެއް ގޮތް
web-back-to-round = ވީ ގޮތަށް އެނބުރި ދޭ
web-show-me = ދައްކާ
web-you-played = ތިބާ އެޅީ
web-better = ރަނގަޅީ
web-about-replay-link = ލިންކުގައި މި ރައުންޑުގެ ހުރިހާ ކާޑެއް ހުންނާނެ، ނަމެއް ނުހުންނާނެ. އަނބުރާ ނުނެގޭނެ.
web-log-in = Discord އިން ލޮގިންވޭ
web-about-login = މި ބްރައުޒަރުގެ ކޮޓަރިތަކާއި ނަތީޖާތައް އަބަދަށް Discord އެކައުންޓާ ގުޅޭނެ. ދެން އެހެން ޑިވައިސްތަކުންވެސް ލޮގިންވާން ޖެހޭނެ.
web-logged-in = { $name } ގެ ނަމުގައި ލޮގިންވެއްޖެ.
web-no-table-here = މި ޗެނަލްގައި ގޭމެއް ނެތް. އެތާ { $start } ލިޔޭ، ގޭމު މިތަނުން ފެންނާނެ.
web-to-the-table = މި ޗެނަލްގެ މޭޒަށް ދޭ
web-activity-refused = ގޮނޑި ހޯދަން Bondi އަށް Discord އިން ނަން ބޭނުންވޭ. ހުއްދަދީ، ނުވަތަ ޗެނަލްގެ ބަޓަންތަކުން ކުޅޭ.
web-new-tournament = އާ މުބާރާތެއް
web-open-sign-up = ނަން ލިޔަން ހުޅުވާލާ
web-no-tournament = މި ކޮޓަރީގައި އަދި މުބާރާތެއް ނުބާއްވާ. ކޮޓަރީގެ ކޮންމެ މީހަކަށްވެސް ހުޅުވޭނެ.
web-how-it-works = ޕޮއިންޓާއި އެއްވަރުވުން
web-standings = ތާވަލު
web-to-my-table = އަހަރެންގެ މޭޒަށް
web-to-tournament = މުބާރާތަށް ދޭ
web-to-room = ކޮޓަރިއަށް ދޭ
web-keep-open = މި ސަފުހާ ހުޅުވާފައި ބާއްވާ: މިއިން މޭޒަށް ގެންދާނެ.
web-remove-entrant = { $name } މުބާރާތުން އެއްކޮށް ކަޓާނެ. ނިމުނު ބުރުތަކަށް ބަދަލެއް ނާންނާނެ.
web-stage-points = ކޮންމެ ބުރެއްގެ ޕޮއިންޓު: { $points }
web-set-season = ސީޒަނެއް ފަށާ ނުވަތަ ބަދަލުކުރޭ
web-earlier-tournaments = ކުރީގެ މުބާރާތްތައް
web-in-time = { $time } ތެރޭގައި
web-owner-sets-season = ކޮޓަރީގެ ވެރިޔާއަށް ފެށޭނެ.
web-already-here = އަހަރެން މިހާރުވެސް މި މޭޒުގައި
web-who-are-you = ތިބާއަކީ ކާކު؟
web-claim-help = އެހެން ބްރައުޒަރަކުން ނުވަތަ އެޕަކުން ބައިވެރިވި ނަމަ، ތިބާގެ ނަން ހޮވާ. އެހެން ކުޅުންތެރިއަކު ހުއްދަ ދިނުމުން މި ބްރައުޒަރުން ތިބާގެ ސީޓުގައި ކުޅެވޭނެ.
web-namesake-question = { $name } މިހާރުވެސް މި ކޮޓަރީގައި އެބަހުރި. އެއީ އެހެން ބްރައުޒަރަކުން ތިބާތަ؟
web-that-is-me = އެއީ އަހަރެން
web-someone-else = އަހަރެންނަކީ އެހެން މީހެއް
web-seat-requests = ސީޓަށް އެދުންތައް
web-approve = ހުއްދަ ދީ
web-decline = ނޫނެކޭ ބުނޭ
web-not-me = އެއީ އަހަރެންނެއް ނޫން
web-drop-aliases = އަހަރެންގެ ސީޓު އަނބުރާ ނަގާ
web-drop-aliases-question = މި ކޮޓަރީގައި ތިބާގެ ސީޓު ދެވުނު އެހެން ހުރިހާ ބްރައުޒަރަކުން އެ ގެއްލޭނެ.
web-give-up-seat-question = މި ބްރައުޒަރުން އެ ސީޓުގައި ކުޅުން ހުއްޓޭނެ. ފުރަތަމަ ބައިވެރިވި ބްރައުޒަރަށް ސީޓު އޮންނާނެ.
web-alerts = އެންގުންތައް
web-alerts-for-table = އެހެން މީހުން ތިބާއަށް މަޑުކުރާއިރު، ސަފުހާ ބަންދުކޮށްފައި އޮތަސް މި ޑިވައިސްއިން އަންގައިދެވޭނެ.
web-alerts-for-slow-game = ލަސް ގޭމެއްގައި މި ސަފުހާ ބަންދުކޮށްފައި، ކުޅެން ޖެހުމުން އެންގުމެއް ހޯދޭނެ.
web-alerts-for-tournament = ހާޒިރީ ހުޅުވުމުންނާއި ތިބާގެ މޭޒު ތައްޔާރުވުމުން މި ޑިވައިސްއިން އަންގައިދެވޭނެ.
web-alerts-turn-on = އެންގުންތައް ހުޅުވާ
web-alerts-turn-off = އެންގުންތައް ނިއްވާ
web-not-now = މިހާރަކު ނޫން
web-alerts-need-install = iPhone ނުވަތަ iPad ގައި ފުރަތަމަ Bondi އިންސްޓޯލްކުރަން ޖެހޭ: Share އަށް ފިތާ، ދެން Add to Home Screen. އެހެން ޑިވައިސްއަށް ނަގާ ކޯޑުން ތިބާގެ ގޭމްތައް އެއަށް ގެނޭ.
web-alerts-blocked = މި ސައިޓުގެ އެންގުންތަކަށް މި ބްރައުޒަރުން ހުއްދަ ނުދޭ. އޭގެ ސެޓިންސްއިން ހުއްދަ ދެވޭނެ.
web-alerts-unavailable = މިތަނުގައި އެންގުންތައް ނުހިނގާ. އެއަށް ބޭނުންވަނީ HTTPS ސައިޓަކާއި Chrome، Firefox ނުވަތަ Safari 16.4 ފަދަ ފުރިހަމަ ބްރައުޒަރެއް.
web-alerts-failed = މި ބްރައުޒަރަށް އެންގުންތައް ނުހުޅުވުނު. ކަނެކްޝަން ބަލާފައި އަނެއްކާ ބަލާ.
web-alert-turn = އަހަރެން ކުޅެން ޖެހުމުން
web-alert-time-short = ލަސް ގޭމެއްގައި ވަގުތު މަދުވުމުން
web-alert-table-opened = ރައްޓެއްސަކު މޭޒެއް ހުޅުވުމުން
web-alert-next-game = ރާވާފައިވާ ގޭމެއް ފެށުމުގެ ކުރިން
web-alert-tournament = މުބާރާތުގެ ހާޒިރީއާއި ސީޓުތައް
web-plan-game = ގޭމް ރެއެއް ރާވާ
web-next-game = ދެން އޮންނަ ގޭމް
web-weekly-game = ހަފްތާގެ ގޭމް
web-no-next-game = ގޭމެއް ރާވާފައެއް ނެތް.
web-your-time = { $time }، ތިބާގެ ގަޑިން
web-day-and-time = ދުވަހާއި ގަޑި
web-every-week = ކޮންމެ ހަފްތާއަކު
web-change-plan = ބަދަލުކުރޭ
web-call-off = ކެންސަލްކުރޭ
web-call-off-question = ގޭމް ކޮޓަރިން ފިލާނެ، އަދި ހަނދާނެއް ނުކޮށްދޭނެ. ކަލަންޑަރަށް ލާފައިވާނަމަ އެތާ އޮންނާނެ.
web-add-to-calendar = ކަލަންޑަރަށް ލާ
web-remind-me = ހަނދާންކޮށްދީ
web-will-remind = މި ޑިވައިސް 15 މިނެޓު ކުރިން ހަނދާންކޮށްދޭނެ.
web-calendar-reminds = އޭރުން ކަލަންޑަރުން 15 މިނެޓު ކުރިން ހަނދާންކޮށްދޭނެ.
web-your-rating = ތިބާގެ ރޭޓިން
web-not-rated = މި މެޗުން ބަދަލެއް ނުވި.
web-no-round-finished = އެއްވެސް ރައުންޑެއް ނުނިމުނު.
web-send-picture = ފޮޓޯ ފޮނުވާ
web-save-picture = ފޮޓޯ ރައްކާކުރޭ
web-tease =
    { $number ->
        [0] ކޮންމެވެސް މީހަކު ކާޑުތައް ބަލަހައްޓަން ޖެހޭނެ.
        [1] ކާޑުތަކާ މާ ލޯބިވީމާ ދޫނުކުރެވުނީ.
        [2] ސައި ހަދާނީ މީނާ.
        [3] ކިހާ ބޮޑު ޚަޒާނާއެއް!
       *[4] ދެން ކާޑު ގިރާނީ ކާކުކަން އެނގޭ.
    }
web-records = ނަތީޖާތަކާއި ރެކޯޑު
web-no-records = ރައުންޑެއް ނިމުމުން ނަތީޖާ މިތަނުން ފެންނާނެ.
web-everywhere = އަހަރެންގެ ހުރިހާ ގޭމް
web-where = ކޮންތާކު
web-rating = ރޭޓިން
web-early-rating = ފުރަތަމަ އަންދާޒާ
web-settling = އަދި { $count } ރައުންޑު ވަންދެން މިއީ އަންދާޒާއެއް
web-best = އެންމެ މޮޅު: { $figure }
web-rounds-played = ކުޅުނު ރައުންޑު
web-rounds-lost = ބަލިވި ރައުންޑު
web-matches-won = މޮޅުވި މެޗު
web-lost-against-average = ބަލިވީ { $rate }% ރައުންޑުން. އެ މޭޒުތަކުގައި އާދައިގެ ކުޅުންތެރިއަކު ބަލިވާނީ { $par }%.
web-lost-in-short = ބަލި { $rate }%، އެވްރެޖު { $par }%
web-about-bars = ކޮންމެ ބާއަކީ ބަލިވި ރައުންޑުތަކުގެ ނިސްބަތް. ފާހަގައަކީ އެވްރެޖު.
web-first-outs = ފުރަތަމަ ސަލާމަތްވީ
web-streak = ވިދިވިދިގެން ސަލާމަތް
web-cuts-given = ކެނޑި އަދަދު
web-cuts-taken = ނެގި އަދަދު
web-biggest-pile = އެންމެ ގިނައިން ނެގީ
web-cuts-by = { $name } ކެނޑީ
web-together = އެކީގައި
web-finished-ahead = ކުރީގައި ނިންމީ
web-about-figures = ރޭޓިން ހަދާ ގޮތް
web-verdict =
    { $verdict ->
        [better] އެވްރެޖަށްވުރެ މަދުން ބަލިވޭ
       *[average] އެވްރެޖާ ގާތް
        [worse] އެވްރެޖަށްވުރެ ގިނައިން ބަލިވޭ
    }
web-show-on-tv = ޓީވީން ދައްކާ
web-watch-here = މި ސްކްރީން ޓީވީއަކަށް ހަދާ
web-tv-open = ޓީވީގެ ބްރައުޒަރުން ހުޅުވާ
web-tv-type = އަދި މި ކޯޑު ޖަހާ:
web-about-tv = ކޯޑު ބޭނުންކުރެވޭނީ { $minutes } މިނެޓު ތެރޭ އެއްފަހަރު. ޓީވީ ހަމަ ބަލަނީ، އެއްވެސް މީހެއްގެ ކާޑު ނުދައްކާނެ.
web-new-code = އާ ކޯޑެއް
web-tv-is-on = ތިބާގެ ޓީވީން މި ކޮޓަރި ދައްކަނީ.
web-tv-stop = ދެއްކުން ހުއްޓާލާ
web-tv-code-help = ކޮޓަރީގައި އޮތް ފޯނަކުން «ޓީވީން ދައްކާ» އަށް ފިތާ. ދެން އެ ކޯޑު މިތާ ޖަހާ.
web-show-table = މޭޒު ދައްކާ
web-scan-to-join = ސީޓަކަށް ސްކޭންކުރޭ
web-full-screen = މުޅި ސްކްރީން
`;export{e as default};