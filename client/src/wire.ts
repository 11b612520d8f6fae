// Generated from src/wire by `BONDI_WRITE_TYPES=1 cargo test --lib typescript`.

/**
 * Something that the viewer may do now. `close` comes with `stop` for the room's owner, whose `stop` needs no
 * vote.
 */
export type Ability = "join" | "leave" | "add-bot" | "remove-bot" | "deal" | "hint" | "take" | "stop" | "stop-after-round" | "void" | "close" | "pause" | "resume" | "undo" | "skip" | "set-pace" | "hold-results" | "next-round";

export type About = { site_name: string | null, 
/**
 * How to reach the operator, as they have typed it.
 */
contact: string | null, version: string, 
/**
 * An anonymous person or a room is deleted after this many days without use.
 */
days_kept: number, 
/**
 * How long erased data can last in the scheduled backups. Null if there are none.
 */
days_in_backups: number | null, };

export type ActivityEntered = { 
/**
 * A bearer token, to send instead of the cookie.
 */
secret: string, name: string, 
/**
 * Discord's access token, for the SDK's `authenticate`.
 */
access_token: string, };

export type ActivityGrant = { code: string, instance: string, };

export type ActivityInstance = { instance: string, };

/**
 * A kind of alert. Each can be switched off by itself.
 */
export type AlertKind = "turn" | "time-short" | "table-opened" | "tournament" | "next-game";

/**
 * The announcement that another browser has been given a seat.
 */
export type ApprovedClaim = { text: string, approved_at: number, 
/**
 * Whether the seat is the viewer's own, so that `drop-aliases` would undo it.
 */
may_undo: boolean, };

/**
 * One card. The two copies in a double deck are equal. Cards sort by suit, then by rising rank.
 */
export type Card = string;

export type ClaimRequest = { 
/**
 * The member whose seat is claimed.
 */
person: number, };

export type CostlyMove = { text: string, 
/**
 * How many moves the round had seen before it.
 */
step: number, 
/**
 * The open trick and the player's hand, before the move.
 */
trick: TrickCards, hand: Array<Card>, 
/**
 * The card played, or null for a take.
 */
played: Card | null, 
/**
 * The chance of losing after it.
 */
played_percent: number, better: Card | null, better_percent: number, };

export type CurrentTable = { "type": "empty", last: FinalStandings | null, } | { "type": "lobby" } & Lobby | { "type": "game" } & Game;

export type DailyProgress = { "type": "new" } | { "type": "in-play", room: string | null, } | { "type": "over", result: DailyResult, };

/**
 * How a try ended. It tells nothing of the cards.
 */
export type DailyResult = { 
/**
 * 1 is first out. Null for a try that was given up.
 */
place: number | null, 
/**
 * How many tricks the player picked up.
 */
pick_ups: number, };

/**
 * Where the asker stands with today's deal.
 */
export type DailyStatus = { number: number, 
/**
 * When the next deal comes out.
 */
next_at: number, progress: DailyProgress, 
/**
 * How many days in a row they have played, up to today or yesterday.
 */
streak: number, 
/**
 * How many people on the site have finished in each place. Null until the asker's own try is over.
 */
places: Array<number> | null, 
/**
 * Where other devices reach the server. The page's engine does not know.
 */
origin: string | null, };

/**
 * A counted try in the page's engine, as far as it has got.
 */
export type DeviceTry = { number: number, 
/**
 * The player's own cards, in order.
 */
cards: Array<Card>, result: DailyResult | null, };

export type DiscordApp = { client_id: string, 
/**
 * A login must begin at this origin, because Discord sends the browser back to it.
 */
origin: string, };

export type EndSeasonRequest = { id: number, 
/**
 * True ends the season with a champion, and false deletes it.
 */
keep: boolean, };

/**
 * Each `game` is one that the engine has returned.
 */
export type EngineCall = { "type": "query", query: Query, games: Array<string>, name: string, } | { "type": "deal", name: string, choices: SetupChoices, } | { "type": "daily", name: string, pace: Pace | null, is_practice: boolean, } | { "type": "rematch", game: string, } | { "type": "play-on", replay: string, step: number, name: string, level: string, } | { "type": "act", game: string, intent: Intent | null, events_seen: number | null, } | { "type": "advance", game: string, events_seen: number | null, } | { "type": "preferences" } | { "type": "replay", replay: string, names: Array<string>, better_at: number | null, } | { "type": "chances", replay: string, } | { "type": "puzzle", source: PuzzleSource, card: string | null, };

export type EngineReply = { "type": "problem", "body": Problem } | { "type": "played", "body": GameUpdate } | { "type": "answer", "body": Reply } | { "type": "preferences", "body": Array<FormField> } | { "type": "replay", "body": ReplayView } | { "type": "chances", "body": Array<[number, number]> } | { "type": "puzzle", "body": PuzzleStep };

export type EngineRequest = { call: EngineCall, language: string, 
/**
 * 32 random bytes. The engine has no other source of randomness.
 */
seed: Array<number>, now: number, pace_ms: number, preferences: Record<string, string>, 
/**
 * The device's results so far, as the engine last returned them.
 */
ledger: string | null, };

export type EntrantRow = { 
/**
 * Null before the start.
 */
place: number | null, name: string, points: string, points_by_stage: Array<number | null>, note: string | null, is_me: boolean, 
/**
 * The entrant's person id, if the viewer may remove them.
 */
removable: number | null, };

/**
 * One message on the socket. Its answer repeats the `id`.
 */
export type Envelope = { id: number, intent: Intent, };

export type Erased = { traces_remain: boolean, };

/**
 * The picture that stands for a person in browsers.
 */
export type Face = "initials" | "tiger" | "elephant" | "peacock" | "parrot" | "monkey" | "owl" | "cat" | "rabbit" | "panda" | "turtle" | "fish" | "crab";

export type Figures = { rating: number, best_rating: number, 
/**
 * How many more rounds must be rated until the rating is no longer provisional.
 */
rounds_until_settled: number, totals: RoundTotals, first_outs: number, 
/**
 * Rounds in a row without a loss.
 */
streak: number, best_streak: number, cuts_given: number, cuts_taken: number, biggest_pile: number, 
/**
 * Who cut them most often, and how often.
 */
top_cutter: [string, number] | null, };

export type FinalStandings = { 
/**
 * The match's id.
 */
id: string, title: string, 
/**
 * The winner, or why the match ended early.
 */
headline: string, 
/**
 * Why seats with the same total have different places.
 */
tie_break: string | null, rows: Array<StandingsRow>, 
/**
 * What the last row is called, if the match was played to its end.
 */
loser_title: string | null, 
/**
 * Whether the match was a daily deal, counted or not.
 */
is_daily: boolean, };

/**
 * One field of a form: a menu or, with no options, a text box.
 */
export type FormField = { key: string, label: string, value: string, help: string | null, 
/**
 * Each is a value and its label.
 */
options: Array<[string, string]>, };

export type Frame = { "type": "room", room: RoomView, } | { "type": "stage", stage: CurrentTable, } | { "type": "changes", changes: unknown, } | { "type": "tournament", tournament: TournamentView, } | { "type": "presence", presence: Presence, } | { "type": "answer", id: number | null, problem: Problem | null, hint: Hint | null, } | { "type": "reaction", person: number, reaction: Reaction, } | { "type": "beat" } | { "type": "end", problem: Problem, };

export type Game = { 
/**
 * The table's id. It is a string because it is too large for JavaScript's numbers.
 */
id: string, turn: number, title: string, round: string, 
/**
 * The stage and the table's number, in words, if the match is part of a tournament.
 */
sitting: string | null, felt: TableView, 
/**
 * The events since the last view, numbered from `first_event`. A socket's first view has only the latest.
 */
news: Array<GameEvent>, first_event: number, status: TurnStatus, 
/**
 * The time left of the current turn, or of an agreed pause.
 */
ms_left: number | null, timer_ms: number | null, pace: Pace, 
/**
 * Only between two rounds.
 */
next_deal: NextDeal | null, 
/**
 * Whether the turn timer is so long that nobody is expected to keep the table open.
 */
is_slow: boolean, is_on_pause: boolean, 
/**
 * Everyone is away, so a new game may replace this one.
 */
is_deserted: boolean, is_drawing: boolean, gives_hints: boolean, allows_takes: boolean, allows_undo: boolean, 
/**
 * The seat that has hints and no timer, and earns no rating.
 */
helped: number | null, confirms_cards: boolean, 
/**
 * The viewer gets a seat at the next deal.
 */
is_waiting: boolean, can: Array<Ability>, can_remove: Array<number>, 
/**
 * The seat of someone who is away, if the viewer may give it to a computer.
 */
can_hand_over: number | null, 
/**
 * The seat whose hand the viewer may take now.
 */
can_take_from: number | null, votes: Array<OpenVote>, 
/**
 * What has been decided that the viewer should keep in sight, such as their own removal.
 */
notices: Array<string>, 
/**
 * The last round's result, from its end until the next round's first card.
 */
round_end: RoundEnd | null, 
/**
 * The final standings, once the table has closed.
 */
standings: FinalStandings | null, };

export type GameEvent = { text: string, 
/**
 * The finished trick, if the event is the end of one.
 */
trick: TrickCards | null, is_cut: boolean, 
/**
 * For a cut, what this game's players call out.
 */
cut_word: string | null, };

export type GameUpdate = { view: Game, game: string, 
/**
 * The new ledger, if a round has been added to it.
 */
ledger: string | null, 
/**
 * After `Advance`, how long the page should wait before it shows this step. Null if it is the person's turn.
 */
wait_ms: number | null, hint: Hint | null, 
/**
 * Set if the game is a counted try at a daily deal.
 */
daily: DeviceTry | null, };

export type Hint = { card: Card, text: string, };

export type History = { 
/**
 * The match's events, newest first.
 */
lines: Array<HistoryEntry>, 
/**
 * Each is a name, and the letters of the suits that everyone has seen them lack.
 */
voids: Array<[string, string]>, };

export type HistoryEntry = { text: string, 
/**
 * If the event is a trick, each player's name and card.
 */
plays: Array<[string, Card]>, };

/**
 * What the player asks for. `turn` is the turn of the view that they acted on, so a repeat does nothing.
 */
export type Intent = { "type": "play", turn: number, card: string, } | { "type": "consider-take", turn: number, } | { "type": "take", turn: number, } | { "type": "hint", turn: number, } | { "type": "undo", turn: number, } | { "type": "skip", turn: number, } | { "type": "set-pace", pace: Pace, } | { "type": "hold-results" } | { "type": "next-round", turn: number, } | { "type": "look" } | { "type": "leave", confirmed: boolean, } | { "type": "stop", confirmed: boolean, } | { "type": "stop-after-round" } | { "type": "void" } | { "type": "pause" } | { "type": "resume" } | { "type": "withdraw-votes" } | { "type": "hand-over", seat: number, } | { "type": "add-bot" } | { "type": "remove-bot" } | { "type": "change", setting: string, value: string, } | { "type": "help", person: number | null, } | { "type": "deal" } | { "type": "remove", person: number, } | { "type": "readmit", person: number, } | { "type": "lock", locked: boolean, } | { "type": "new-link" } | { "type": "react", reaction: Reaction, } | { "type": "attention", is_looking: boolean, } | { "type": "answer-claim", claimant: number, approve: boolean, } | { "type": "drop-aliases" } | { "type": "name-room", name: string, } | { "type": "plan-game", starts_at: number, weekly_in: string | null, } | { "type": "cancel-game" } | { "type": "stop-screen" };

export type JoinRequest = { 
/**
 * Someone who has sat in the room before need not give a name again.
 */
name: string | null, 
/**
 * Closes a match that everyone is away from, and opens a new one.
 */
replace: boolean, };

export type Leaderboard = { filters: Array<FormField>, rows: Array<LeaderboardRow>, page: number, pages: number, notes: Array<string>, };

export type LeaderboardQuery = { period?: string, 
/**
 * A preset, or `all`.
 */
rules?: string, company?: string, order?: string, 
/**
 * Counted from 0.
 */
page?: number, };

export type LeaderboardRow = { 
/**
 * Null in a season, for someone who has hidden or erased themselves since.
 */
person: number | null, 
/**
 * Null for the asker's own row if they are hidden, and in a season for someone who has not qualified.
 */
place: number | null, name: string, percent_lost: number, par: number, rating: string, rating_points: number, 
/**
 * Whether too few rounds were rated for the rating to mean much.
 */
is_provisional: boolean, record: string, is_me: boolean, };

/**
 * One exercise of the lesson, before or after the learner's card.
 */
export type LessonStep = { title: string, text: Array<string>, felt: TableView, result: GameEvent | null, 
/**
 * Whether taking the next player's hand is an answer.
 */
can_take: boolean, 
/**
 * Whether this step ends its lesson.
 */
is_last: boolean, };

export type Lobby = { title: string, summary: Array<string>, 
/**
 * The seated people, with the host first.
 */
people: Array<Participant>, computers: Array<string>, empty_seats: number, 
/**
 * The form of the house rules. Empty unless the viewer may change them.
 */
rules: Array<FormField>, can: Array<Ability>, can_remove: Array<number>, 
/**
 * The person who will have hints and no timer.
 */
helped: number | null, 
/**
 * The people for whom the viewer may turn that on or, for `helped`, off.
 */
can_help: Array<number>, 
/**
 * Tells a viewer who was kicked from the lobby so.
 */
notice: string | null, 
/**
 * At an open table, which has no host, the time until it is dealt.
 */
ms_until_deal: number | null, };

export type LoggedIn = { name: string, };

export type LoginGrant = { code: string, state: string, };

export type MatchesQuery = { 
/**
 * A match's id. Only older matches are listed.
 */
before?: string, limit?: number, };

export type Me = { is_signed_in: boolean, 
/**
 * Whether the person is logged in with Discord.
 */
has_account: boolean, name: string | null, preferences: Array<FormField>, rooms: Array<RoomSummary>, 
/**
 * An anonymous person or a room is deleted after this many days without use.
 */
days_kept: number, pace_ms: number, 
/**
 * Null unless logging in and the Activity are switched on.
 */
discord: DiscordApp | null, 
/**
 * The server's public key, as `applicationServerKey` takes it.
 */
push_key: string, 
/**
 * Whether this browser has a push subscription.
 */
is_subscribed: boolean, has_personal_link: boolean, 
/**
 * Whether the site seats strangers together.
 */
has_open_tables: boolean, };

export type NewPass = { code: string, origin: string, minutes: number, };

export type NextDeal = { 
/**
 * The time until the next round is dealt anyway. Null in a solo game that waits for its player.
 */
ms_left: number | null, 
/**
 * The seats of the people who have not asked for the next round.
 */
not_ready: Array<number>, };

export type NextGame = { starts_at: number, is_weekly: boolean, };

export type OpenDailyRequest = { name?: string, pace?: Pace, };

export type OpenRoomRequest = { 
/**
 * Only a solo game can do without the player's name.
 */
name: string | null, solo: boolean, choices: SetupChoices, };

export type OpenTableRequest = { 
/**
 * The game to play, by any of its names. The default is `bondi`.
 */
preset?: string, };

/**
 * Each field is as it was typed, and empty for its default.
 */
export type OpenTournamentRequest = { name: string, start: string, zone: string, rules: string, rounds: string, stages: string, 
/**
 * A tournament with a start time is only previewed until this is set.
 */
confirmed: boolean, };

export type OpenVote = { motion: VoteKind, 
/**
 * The seat that the vote would remove.
 */
seat: number | null, cast: number, needed: number, is_mine: boolean, };

export type OwnClaim = { text: string, is_declined: boolean, };

/**
 * Where the asker has finished rounds, with the most lately played first.
 */
export type OwnRecords = { 
/**
 * The sums over all of them. Null if there are none.
 */
totals: RoundTotals | null, 
/**
 * Each is a room, or null for solo games.
 */
places: Array<RoomLink | null>, };

export type Pace = "slow" | "normal" | "fast";

export type Participant = { person: number, name: string, is_guest: boolean, };

export type PassDetails = { name: string | null, 
/**
 * The code of the room that the pass leads to. It is given only once the pass is used.
 */
room: string | null, 
/**
 * The name of the person whom using the pass would sign out of this browser, if they have played.
 */
replaces: string | null, };

export type PassRequest = { code: string, };

export type PastMatch = { id: string, started_at: number, standings: FinalStandings, 
/**
 * In a list of the asker's own matches, the room of any that was not a solo game.
 */
room: RoomLink | null, };

export type PersonalLink = { code: string, origin: string, };

export type PreferenceChange = { preference: string, value: string, };

export type Presence = { 
/**
 * The people at the table who play in a browser, and are not looking at it.
 */
absent: Array<number>, 
/**
 * What to ask the viewer before they deal, if that would leave someone behind.
 */
deal_question: string | null, 
/**
 * For a viewer who is no member, the members whose seats they could claim.
 */
claimable: Array<Participant>, own_claim: OwnClaim | null, 
/**
 * The claims that the viewer may approve or decline.
 */
claims: Array<SeatClaim>, approvals: Array<ApprovedClaim>, };

export type Preview = { lines: Array<string>, 
/**
 * Each is a label and a moment, for the page to write in the reader's own time.
 */
times: Array<[string, number]>, };

export type Problem = { code: ProblemCode, 
/**
 * A sentence for the player, in their language.
 */
message: string, };

/**
 * The kind of a problem, for programs. `docs/api.md` gives each one's HTTP status.
 */
export type ProblemCode = "unreadable" | "too-long" | "timeout" | "origin" | "flood" | "bad-subscription" | "no-cookie" | "signed-out" | "wrong-pass" | "no-accounts" | "login-failed" | "accounts-unreachable" | "not-in-activity" | "plays-as-guest" | "wrong-link" | "old-link" | "locked" | "private" | "full" | "removed" | "barred" | "expired" | "not-a-member" | "not-the-owner" | "not-the-host" | "no-such-person" | "still-playing" | "starts-elsewhere" | "guests-forbidden" | "bad-name" | "seat-changed" | "seat-in-use" | "already-a-member" | "too-many-claims" | "may-not-approve" | "bad-time" | "no-next-game" | "wrong-screen-code" | "screen-ended" | "no-open-tables" | "refused" | "unconfirmed" | "trouble" | "damaged";

/**
 * A push's decrypted body, from which the service worker makes a notification.
 */
export type PushMessage = { title: string, body: string, language: string, 
/**
 * The page that a tap opens.
 */
path: string, 
/**
 * It is the same for every alert about one room, so that a newer notification replaces the last.
 */
tag: string, 
/**
 * How many matches are waiting for the person.
 */
badge: number, };

export type PuzzleSource = { grade: 'easy' | 'medium' | 'hard', index: number, } | { replay: string, step: number, };

export type PuzzleStep = { text: Array<string>, felt: TableView, result: GameEvent | null, 
/**
 * Null until it is answered.
 */
is_right: boolean | null, 
/**
 * How many puzzles its grade has, or 1 for a mistake.
 */
count: number, };

/**
 * The first four are about no table. The rest are about a room on the server, or a game on the device.
 */
export type Query = { "type": "setup", choices: SetupChoices, } | { "type": "preset-rules", preset: string, } | { "type": "lesson", number: number, card: string | null, take: boolean, } | { "type": "daily" } | { "type": "history" } | { "type": "rules" } | { "type": "review" } & ReviewQuery | { "type": "matches" } & MatchesQuery | { "type": "rating" } & RatingQuery | { "type": "statistics" } & StatisticsQuery | { "type": "leaderboard" } & LeaderboardQuery | { "type": "season" } & SeasonQuery | { "type": "tournament" } & TournamentQuery;

export type RatingChange = { 
/**
 * The asker's rating as it is now.
 */
rating: number, 
/**
 * The points that the match added or took away. Null if none of its rounds was rated.
 */
change: number | null, rounds_until_settled: number, 
/**
 * The level of computer player that suits the rating. Null while the rating is provisional.
 */
suitable_level: 'easy' | 'normal' | 'hard' | 'ultra' | null, };

/**
 * What one match did to the asker's rating.
 */
export type RatingQuery = { match: string, };

/**
 * What a member can show the others. Rooms have no free text, so there is nothing to moderate.
 */
export type Reaction = "laugh" | "clap" | "shock" | "cry" | "devil" | "hurry" | "good-luck" | "well-played" | "not-again" | "sorry" | "one-moment" | "one-more";

export type RenameRequest = { name: string, };

export type ReplayStep = { felt: TableView, 
/**
 * Every seat's hand.
 */
hands: Array<Array<Card>>, news: GameEvent | null, 
/**
 * Set if the next move was a costly mistake.
 */
mistake: CostlyMove | null, };

export type ReplayView = { title: string, 
/**
 * The deal, and then the position after each move.
 */
steps: Array<ReplayStep>, };

/**
 * The reply to the `Query` with the same `type`. A route of the server sends only its `body`.
 */
export type Reply = { "type": "setup", "body": Array<FormField> } | { "type": "preset-rules", "body": Array<RulesSection> } | { "type": "lesson", "body": LessonStep } | { "type": "daily", "body": DailyStatus } | { "type": "history", "body": History } | { "type": "rules", "body": Array<RulesSection> } | { "type": "review", "body": Review } | { "type": "matches", "body": Array<PastMatch> } | { "type": "rating", "body": RatingChange } | { "type": "statistics", "body": Statistics } | { "type": "leaderboard", "body": Leaderboard } | { "type": "season", "body": SeasonPage } | { "type": "tournament", "body": TournamentPage };

/**
 * A try that was played offline. If its cards run out before the round does, it was given up.
 */
export type ReportDailyRequest = { number: number, cards: Array<string>, };

export type Review = { lines: Array<string>, 
/**
 * What follows `/replay#` in the round's link.
 */
replay: string, 
/**
 * Who held each seat. The link names nobody.
 */
players: Array<RoundPlayer>, 
/**
 * The moves that `lines` tells of, between its title and its last line.
 */
mistakes: Array<CostlyMove>, };

/**
 * Without both, it is about the asker's last finished round.
 */
export type ReviewQuery = { match?: string, round?: number, };

/**
 * Each pair has the asker's count first.
 */
export type Rivalry = { finished_ahead: [number, number], losses: [number, number], cuts: [number, number], };

export type RoomKind = "friends" | "solo" | "channel" | "tournament" | "strangers";

export type RoomLink = { code: string, title: string, };

export type RoomOpened = { code: string, };

export type RoomSummary = { code: string, kind: RoomKind, 
/**
 * The room's name, or else its owner's. Only a room of friends has one.
 */
title: string | null, 
/**
 * The members' names.
 */
names: string, next_game_at: number | null, 
/**
 * The game's name, if the person is in a match there.
 */
playing: string | null, 
/**
 * The round, the table's size and the level of that match.
 */
progress: string | null, started_at: number | null, 
/**
 * Whether other people are waiting for the person to play.
 */
is_my_turn: boolean, 
/**
 * The time that is left for that turn, if it has a timer.
 */
ms_left: number | null, used_at: number, };

export type RoomView = { code: string, kind: RoomKind, 
/**
 * The name that the owner has given the room.
 */
name: string | null, 
/**
 * What heads the room's pages: its name, or else its owner's. Only a room of friends has one.
 */
title: string | null, next_game: NextGame | null, 
/**
 * The address at which other devices reach the server.
 */
origin: string, is_locked: boolean, 
/**
 * The viewer, if they are a member.
 */
me: number | null, 
/**
 * Whether the viewer has claimed their seat from another browser. If so, they have no owner's powers.
 */
is_alias: boolean, 
/**
 * Whether other browsers have claimed the viewer's seat.
 */
has_aliases: boolean, 
/**
 * Whether a television that the viewer set up is showing the room.
 */
has_screen: boolean, owner: number | null, members: Array<Participant>, 
/**
 * Each is a member who has chosen a face, and that face.
 */
faces: Array<[number, Face]>, 
/**
 * People who were removed or voted out. Only the owner is told, and can let them back.
 */
removed: Array<Participant>, has_records: boolean, 
/**
 * Whether the room has an open tournament.
 */
has_tournament: boolean, 
/**
 * From a tournament's table, the code of the room that has the tournament. Only its members are told.
 */
way_back: string | null, 
/**
 * Changes when someone is renamed, hidden or erased. Results that were read before are then stale.
 */
names_version: number, 
/**
 * The delay before a computer's card, at the normal pace.
 */
pace_ms: number, };

export type RoundEnd = { round: string, headline: string, why: string | null, loser: number, left_holding: Array<Card>, 
/**
 * Each player's name and score so far, in finishing order.
 */
places: Array<[string, string]>, 
/**
 * The seats, in that order.
 */
order: Array<number>, handicap: string | null, };

export type RoundPlayer = { name: string, person: number | null, computer: number | null, };

export type RoundTotals = { rounds: number, losses: number, matches_won: number, percent_lost: number, 
/**
 * The percentage that an average player would have lost at the same tables.
 */
par: number, };

export type RulesSection = { heading: string, text: string | null, items: Array<string>, };

/**
 * A code to type on a television, at `/tv`.
 */
export type ScreenCode = { code: string, origin: string, minutes: number, };

export type ScreenPaired = { 
/**
 * What names the television's socket.
 */
secret: string, };

export type ScreenRequest = { code: string, };

export type SeasonPage = { 
/**
 * The season that was asked for, or else the one that is running, or else the newest.
 */
season: SeasonView | null, 
/**
 * Each is an id and a title, newest first.
 */
all: Array<[number, string]>, 
/**
 * The owner's form. It changes that season if it is not over, and a later first day plans another.
 */
form: Array<FormField>, };

/**
 * With no id, it is about the season that is running, or else the newest.
 */
export type SeasonQuery = { id?: number, };

export type SeasonView = { id: number, title: string, terms: Array<string>, 
/**
 * Sentences that name the season's champion and its Bondi.
 */
honours: Array<string>, has_begun: boolean, is_over: boolean, rows: Array<LeaderboardRow>, notes: Array<string>, };

export type SeatClaim = { claimant: number, text: string, };

export type SeatHolder = "person" | "away" | "computer";

export type SeatInfo = { name: string, person: number | null, 
/**
 * A computer player's number, from 1, which picks its name and its face.
 */
computer: number | null, holder: SeatHolder, is_guest: boolean, cards: number, score: number, 
/**
 * The finishing place, once the seat is out. The first out has place 1.
 */
place: number | null, 
/**
 * The letters of the suits that the seat is known to lack, for a viewer who prefers to see them.
 */
voids: string, };

/**
 * Each field is as it was typed. An empty one stays as it is, or gets its default.
 */
export type SetSeasonRequest = { name: string, first: string, last: string, zone: string, company: string, qualify: string, 
/**
 * The season is only previewed until this is set.
 */
confirmed: boolean, };

/**
 * A set-up as its form last stood, and perhaps one change to it. Anything left out has its default.
 */
export type SetupChoices = { values: Record<string, string>, change: [string, string] | null, };

/**
 * The first message on a socket that was opened with `sign_in=message`.
 */
export type SocketSignIn = { bearer: string, };

export type StandingsRow = { place: number, 
/**
 * If the seat changed hands, the name says who held it in which rounds.
 */
name: string, 
/**
 * The name for anything that is shared. It names nobody who is hidden, not even the viewer.
 */
public_name: string, 
/**
 * The seat's last holder, unless they are a computer, erased, or hidden from the viewer.
 */
person: number | null, 
/**
 * Whether that person is hidden, so that their face must not be shared either.
 */
is_hidden: boolean, 
/**
 * The number of the computer player that held the seat last, if one did.
 */
computer: number | null, is_winner: boolean, total: string, 
/**
 * The finishing place in each round.
 */
places: Array<number | null>, is_me: boolean, 
/**
 * The rounds in which the viewer held this seat, counted from 1.
 */
my_rounds: Array<number>, is_computer: boolean, };

export type Statistics = { name: string, 
/**
 * The figures as sentences.
 */
lines: Array<string>, figures: Figures, 
/**
 * For someone else's statistics, how the asker has done against them.
 */
against: Rivalry | null, 
/**
 * The rating after each of the latest rated rounds.
 */
ratings: Array<number>, about: string, };

/**
 * With no person, it is about the asker.
 */
export type StatisticsQuery = { person?: number, };

/**
 * `endpoint` and `keys` are those of the browser's `PushSubscription`, as its `toJSON` gives them.
 */
export type SubscribeRequest = { endpoint: string, keys: SubscriptionKeys, kinds: Array<AlertKind>, };

export type SubscriptionKeys = { p256dh: string, auth: string, };

export type TableLink = { id: string, name: string, players: string, 
/**
 * The code of the table's room.
 */
code: string, is_mine: boolean, };

/**
 * The cards, as one viewer sees them.
 */
export type TableView = { seats: Array<SeatInfo>, me: number | null, is_clockwise: boolean, to_move: number | null, trick: TrickCards, trump: string | null, 
/**
 * Who would pick the trick up, in words.
 */
prospect: string | null, hand: Array<Card>, playable: Array<Card>, 
/**
 * What the viewer must do, on their turn. It also says why the other cards can't be played.
 */
task: string | null, };

/**
 * A `TournamentIntent` that the viewer may send.
 */
export type TournamentAbility = "sign-up" | "withdraw" | "start" | "remove" | "pause" | "resume" | "cancel";

export type TournamentIntent = { "type": "sign-up", name: string | null, } | { "type": "withdraw", confirmed: boolean, } | { "type": "start", confirmed: boolean, } | { "type": "remove", person: number, } | { "type": "pause" } | { "type": "resume" } | { "type": "cancel" };

export type TournamentPage = { origin: string, is_member: boolean, 
/**
 * The tournament that was asked for, or else the room's latest.
 */
tournament: TournamentView | null, 
/**
 * Each is an id and a title, newest first.
 */
all: Array<[string, string]>, 
/**
 * The form for a new tournament. Empty while one is open, and for someone who is no member.
 */
form: Array<FormField>, };

/**
 * With no id, it is about the room's latest tournament.
 */
export type TournamentQuery = { id?: string, };

export type TournamentView = { id: string, title: string, summary: Array<string>, terms: Array<string>, 
/**
 * The tournament's state in words, with the headline first.
 */
status: Array<string>, 
/**
 * A label for what the tournament is waiting for, and when that is due.
 */
wait: [string, number] | null, is_open: boolean, 
/**
 * Where the viewer stands.
 */
own: string | null, sign_up_label: string, can: Array<TournamentAbility>, rows: Array<EntrantRow>, 
/**
 * The names on the podium, with the champion first.
 */
podium: Array<string>, 
/**
 * The tables that are in play.
 */
tables: Array<TableLink>, };

export type TrickCards = { number: number, 
/**
 * Each is a seat and its card, in playing order.
 */
plays: Array<[number, Card]>, 
/**
 * The seat whose card is the best.
 */
best: number | null, };

/**
 * What the match is waiting for. The seat that it waits for, if any, is `to_move`.
 */
export type TurnStatus = "everyone-away" | "paused" | "between-rounds" | "drawing" | "idle" | "to-lead" | "to-play";

export type VoteKind = "stop" | "stop-after-round" | "pause" | "resume" | "remove";
