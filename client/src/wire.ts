// Generated from src/wire by `BONDI_WRITE_TYPES=1 cargo test --lib typescript`.

/**
 * `close` comes with `stop` for the room's owner, whose `stop` needs no vote.
 */
export type Ability = "join" | "leave" | "add-bot" | "remove-bot" | "deal" | "hint" | "take" | "stop" | "stop-after-round" | "void" | "close" | "pause" | "resume";

export type ActivityEntered = { 
/**
 * It takes the place of the cookie.
 */
secret: string, name: string, 
/**
 * For the SDK's `authenticate`.
 */
access_token: string, };

export type ActivityGrant = { code: string, instance: string, };

export type ActivityInstance = { instance: string, };

export type Hint = { card: string, text: string, };

export type Participant = { person: number, name: string, is_guest: boolean, };

export type RulesSection = { heading: string, text: string | null, items: Array<string>, };

export type History = { 
/**
 * Newest first.
 */
lines: Array<HistoryEntry>, 
/**
 * Each is a name, and the letters of the suits that everyone has seen them lack.
 */
voids: Array<[string, string]>, };

export type DiscordApp = { client_id: string, 
/**
 * A login must begin here, since it ends here.
 */
origin: string, };

export type PastMatch = { id: string, started_at: number, standings: FinalStandings, };

/**
 * Each `game` is one that the engine has returned.
 */
export type EngineCall = { "type": "query", query: Query, games: Array<string>, name: string, } | { "type": "deal", name: string, choices: SetupChoices, } | { "type": "rematch", game: string, } | { "type": "play-on", replay: string, step: number, name: string, level: string, } | { "type": "act", game: string, intent: Intent | null, events_seen: number | null, } | { "type": "advance", game: string, events_seen: number | null, } | { "type": "replay", replay: string, } | { "type": "chances", replay: string, };

export type EngineReply = { "type": "problem", "body": Problem } | { "type": "played", "body": GameUpdate } | { "type": "answer", "body": Reply } | { "type": "replay", "body": ReplayView } | { "type": "chances", "body": Array<[number, number]> };

export type EngineRequest = { call: EngineCall, language: string, 
/**
 * 32 random bytes, which are all the chance that the engine has.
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
 * Their person, if the viewer may remove them.
 */
removable: number | null, };

/**
 * One message on the socket. Its answer repeats the `id`.
 */
export type Envelope = { id: number, intent: Intent, };

export type Erased = { traces_remain: boolean, };

/**
 * The cards, as one viewer sees them.
 */
export type TableView = { seats: Array<SeatInfo>, me: number | null, is_clockwise: boolean, to_move: number | null, trick: TrickCards, trump: string | null, 
/**
 * Who would pick the trick up, in words.
 */
prospect: string | null, hand: Array<string>, playable: Array<string>, 
/**
 * What the viewer must do, on their turn. It also says why the other cards can't be played.
 */
task: string | null, };

export type FinalStandings = { title: string, 
/**
 * The winner, or why the match ended early.
 */
headline: string, 
/**
 * Why seats with the same total have different places.
 */
tie_break: string | null, rows: Array<StandingsRow>, };

/**
 * With no options, its value is typed.
 */
export type FormField = { key: string, label: string, value: string, help: string | null, 
/**
 * Each is a value and its label.
 */
options: Array<[string, string]>, };

export type Frame = { "type": "room", room: RoomView, } | { "type": "stage", stage: CurrentTable, } | { "type": "tournament", tournament: TournamentView, } | { "type": "answer", id: number | null, problem: Problem | null, hint: Hint | null, } | { "type": "reaction", person: number, reaction: Reaction, } | { "type": "beat" } | { "type": "end", problem: Problem, };

export type Game = { 
/**
 * A string, since it is too large for JavaScript's numbers.
 */
id: string, turn: number, title: string, round: string, 
/**
 * Its stage and table, if a tournament runs it.
 */
sitting: string | null, felt: TableView, 
/**
 * The events since the last view, numbered from `first_event`. A socket's first view has only the latest.
 */
news: Array<GameEvent>, first_event: number, 
/**
 * Of the turn that is being waited for, or of an agreed pause.
 */
ms_left: number | null, timer_ms: number | null, is_on_pause: boolean, 
/**
 * Everyone is away, so a new game may take its place.
 */
is_deserted: boolean, is_drawing: boolean, gives_hints: boolean, allows_takes: boolean, confirms_cards: boolean, 
/**
 * The viewer gets a seat at the next deal.
 */
is_waiting: boolean, can: Array<Ability>, can_remove: Array<number>, can_hand_over: number | null, votes: Array<OpenVote>, 
/**
 * What has been decided that the viewer should keep in sight, such as their own removal.
 */
notices: Array<string>, 
/**
 * From the end of a round until the next one's first card.
 */
round_end: RoundEnd | null, 
/**
 * Once the table is closed.
 */
standings: FinalStandings | null, };

export type Lobby = { title: string, summary: Array<string>, 
/**
 * The host comes first.
 */
people: Array<Participant>, computers: Array<string>, empty_seats: number, 
/**
 * Only for one who may change them.
 */
rules: Array<FormField>, can: Array<Ability>, can_remove: Array<number>, 
/**
 * For a viewer whose seat was taken away.
 */
notice: string | null, };

export type HistoryEntry = { text: string, 
/**
 * Of a trick: each is a name and a card.
 */
plays: Array<[string, string]>, };

/**
 * `turn` is that of the view that it was made on, so sending it again does nothing.
 */
export type Intent = { "type": "play", turn: number, card: string, } | { "type": "consider-take", turn: number, } | { "type": "take", turn: number, } | { "type": "hint", turn: number, } | { "type": "look" } | { "type": "leave", confirmed: boolean, } | { "type": "stop", confirmed: boolean, } | { "type": "stop-after-round" } | { "type": "void" } | { "type": "pause" } | { "type": "resume" } | { "type": "withdraw-votes" } | { "type": "hand-over", seat: number, } | { "type": "add-bot" } | { "type": "remove-bot" } | { "type": "change", setting: string, value: string, } | { "type": "deal" } | { "type": "remove", person: number, } | { "type": "readmit", person: number, } | { "type": "lock", locked: boolean, } | { "type": "new-link" } | { "type": "react", reaction: Reaction, };

export type JoinRequest = { 
/**
 * One who has sat in the room before need not give it again.
 */
name: string | null, 
/**
 * Closes a match that everyone is away from, and opens a new one.
 */
replace: boolean, };

export type LeaderboardQuery = { period?: string, 
/**
 * A preset, or `all`.
 */
rules?: string, company?: string, order?: string, 
/**
 * Counted from 0.
 */
page?: number, };

/**
 * An exercise before the learner's card, or after it.
 */
export type LessonStep = { title: string, text: Array<string>, felt: TableView, result: GameEvent | null, is_last: boolean, };

export type LoggedIn = { name: string, };

export type LoginGrant = { code: string, state: string, };

export type Me = { is_signed_in: boolean, 
/**
 * They also play through Discord.
 */
has_account: boolean, name: string | null, preferences: Array<FormField>, rooms: Array<RoomSummary>, 
/**
 * After so many days of no use, a guest or a room is deleted.
 */
days_kept: number, pace_ms: number, 
/**
 * Null unless logging in and the Activity are switched on.
 */
discord: DiscordApp | null, };

export type RenameRequest = { name: string, };

export type GameEvent = { text: string, 
/**
 * If it is the end of a trick.
 */
trick: TrickCards | null, is_cut: boolean, };

export type OpenRoomRequest = { name: string, solo: boolean, choices: SetupChoices, };

/**
 * Each is as it was typed, and empty for its default.
 */
export type OpenTournamentRequest = { name: string, start: string, zone: string, rules: string, rounds: string, stages: string, 
/**
 * Without it, one that has a start is only previewed.
 */
confirmed: boolean, };

export type OpenVote = { motion: VoteKind, 
/**
 * Whom it would remove.
 */
seat: number | null, cast: number, needed: number, is_mine: boolean, };

export type PassDetails = { name: string | null, 
/**
 * The code of the room that it leads to, once it is used.
 */
room: string | null, 
/**
 * Whom this browser would stop speaking for, if it is someone else with games to lose.
 */
replaces: string | null, };

export type PassRequest = { code: string, };

export type NewPass = { code: string, origin: string, minutes: number, };

export type GameUpdate = { view: Game, game: string, 
/**
 * If a round has been added to it.
 */
ledger: string | null, 
/**
 * After `Advance`: how long after the step before it this one is due. Null if it is the person who is awaited.
 */
wait_ms: number | null, hint: Hint | null, };

export type PreferenceChange = { preference: string, value: string, };

export type Preview = { lines: Array<string>, 
/**
 * Each is a label and a moment, for the page to write in the reader's own time.
 */
times: Array<[string, number]>, };

export type Problem = { 
/**
 * For programs.
 */
code: string, 
/**
 * For people, in their language.
 */
message: string, };

export type VoteKind = "stop" | "stop-after-round" | "pause" | "resume" | "remove";

/**
 * The first three are about no table. The rest are about a room on the server, or a game on the device.
 */
export type Query = { "type": "setup", choices: SetupChoices, } | { "type": "preset-rules", preset: string, } | { "type": "lesson", number: number, card: string | null, } | { "type": "history" } | { "type": "rules" } | { "type": "review" } & ReviewQuery | { "type": "matches" } | { "type": "statistics" } & StatisticsQuery | { "type": "leaderboard" } & LeaderboardQuery | { "type": "season" } & SeasonQuery | { "type": "tournament" } & TournamentQuery;

export type Leaderboard = { filters: Array<FormField>, rows: Array<LeaderboardRow>, page: number, pages: number, notes: Array<string>, };

export type LeaderboardRow = { 
/**
 * Null in a season, for someone who has hidden or erased themselves since.
 */
person: number | null, 
/**
 * Null in a season, for someone who has not qualified.
 */
place: number | null, name: string, percent_lost: number, par: number, rating: string, record: string, is_me: boolean, };

/**
 * What a member can show the others. Rooms have no free text, so there is nothing to moderate.
 */
export type Reaction = "laugh" | "clap" | "shock" | "cry" | "devil" | "hurry";

export type ReplayStep = { felt: TableView, 
/**
 * By seat.
 */
hands: Array<Array<string>>, news: GameEvent | null, 
/**
 * If the next move was a costly one: the better card, if it is one, and what it cost.
 */
mistake: Hint | null, };

export type ReplayView = { title: string, 
/**
 * The deal, and then the position after each move.
 */
steps: Array<ReplayStep>, };

/**
 * The reply to the `Query` with the same `type`. A route of the server sends only its `body`.
 */
export type Reply = { "type": "setup", "body": Array<FormField> } | { "type": "preset-rules", "body": Array<RulesSection> } | { "type": "lesson", "body": LessonStep } | { "type": "history", "body": History } | { "type": "rules", "body": Array<RulesSection> } | { "type": "review", "body": Review } | { "type": "matches", "body": Array<PastMatch> } | { "type": "statistics", "body": Statistics } | { "type": "leaderboard", "body": Leaderboard } | { "type": "season", "body": SeasonPage } | { "type": "tournament", "body": TournamentPage };

export type Review = { lines: Array<string>, 
/**
 * What follows `/replay#` in the round's link.
 */
replay: string, };

/**
 * Without both, it is about the asker's last finished round.
 */
export type ReviewQuery = { match?: string, round?: number, };

export type RoomKind = "friends" | "solo" | "channel" | "tournament";

export type RoomSummary = { code: string, kind: RoomKind, names: string, 
/**
 * The game's name, if they are in a match there.
 */
playing: string | null, used_at: number, };

export type RoomOpened = { code: string, };

export type RoomView = { code: string, kind: RoomKind, 
/**
 * Where other devices reach the server.
 */
origin: string, is_locked: boolean, 
/**
 * The viewer, if they are a member.
 */
me: number | null, owner: number | null, members: Array<Participant>, 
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
names_version: number, pace_ms: number, };

export type RoundEnd = { round: string, headline: string, why: string | null, loser: number, left_holding: Array<string>, 
/**
 * First out first, each with their score so far.
 */
places: Array<[string, string]>, handicap: string | null, };

export type EndSeasonRequest = { id: number, 
/**
 * True crowns its champion, and false deletes it.
 */
keep: boolean, };

export type SeasonPage = { 
/**
 * The one that was asked for, or else the one that is running, or else the newest.
 */
season: SeasonView | null, 
/**
 * Each is an id and a title, newest first.
 */
all: Array<[number, string]>, 
/**
 * For the owner: a change to that season if it is not over. A later first day plans another.
 */
form: Array<FormField>, };

/**
 * With no id, it is about the season that is running, or else the newest.
 */
export type SeasonQuery = { id?: number, };

export type SeasonView = { id: number, title: string, terms: Array<string>, 
/**
 * Its champion and its Bondi.
 */
honours: Array<string>, has_begun: boolean, is_over: boolean, rows: Array<LeaderboardRow>, notes: Array<string>, };

export type SeatInfo = { name: string, person: number | null, holder: SeatHolder, is_guest: boolean, cards: number, score: number, 
/**
 * Once out. 1 is first out.
 */
place: number | null, 
/**
 * The letters of the suits that it is known to lack, for a viewer who prefers to see them.
 */
voids: string, };

export type SeatHolder = "person" | "away" | "computer";

/**
 * Each is as it was typed. An empty one stays as it is, or gets its default.
 */
export type SetSeasonRequest = { name: string, first: string, last: string, zone: string, company: string, qualify: string, 
/**
 * Without it, the season is only previewed.
 */
confirmed: boolean, };

/**
 * A set-up as its form last stood, and perhaps one change to it. Anything left out has its default.
 */
export type SetupChoices = { values: Record<string, string>, change: [string, string] | null, };

export type CurrentTable = { "type": "empty", last: FinalStandings | null, } | { "type": "lobby" } & Lobby | { "type": "game" } & Game;

export type StandingsRow = { place: number, 
/**
 * If the seat changed hands, it says who held it in which rounds.
 */
name: string, total: string, 
/**
 * The finishing place in each round.
 */
places: Array<number | null>, is_me: boolean, 
/**
 * The rounds in which the viewer held this seat, counted from 1.
 */
my_rounds: Array<number>, is_computer: boolean, };

export type Statistics = { name: string, lines: Array<string>, 
/**
 * After each of the latest rated rounds.
 */
ratings: Array<number>, about: string, };

/**
 * With no person, it is about the asker.
 */
export type StatisticsQuery = { person?: number, };

export type TableLink = { id: string, name: string, players: string, 
/**
 * Of its room.
 */
code: string, is_mine: boolean, };

export type TournamentIntent = { "type": "sign-up", name: string | null, } | { "type": "withdraw", confirmed: boolean, } | { "type": "start", confirmed: boolean, } | { "type": "remove", person: number, } | { "type": "pause" } | { "type": "resume" } | { "type": "cancel" };

export type TournamentPage = { origin: string, is_member: boolean, 
/**
 * The one that was asked for, or else the room's latest.
 */
tournament: TournamentView | null, 
/**
 * Each is an id and a title, newest first.
 */
all: Array<[string, string]>, 
/**
 * For a new one. Empty while one is open, and for someone who is no member.
 */
form: Array<FormField>, };

/**
 * With no id, it is about the room's latest tournament.
 */
export type TournamentQuery = { id?: string, };

export type TournamentView = { id: string, title: string, summary: Array<string>, terms: Array<string>, 
/**
 * The first is the headline.
 */
status: Array<string>, 
/**
 * What is waited for, and when it comes.
 */
wait: [string, number] | null, is_open: boolean, 
/**
 * Where the viewer stands.
 */
own: string | null, sign_up_label: string, 
/**
 * The names of the intents that the viewer may send, other than `remove`.
 */
can: Array<string>, rows: Array<EntrantRow>, 
/**
 * The champion first.
 */
podium: Array<string>, 
/**
 * Those in play.
 */
tables: Array<TableLink>, };

export type TrickCards = { number: number, plays: Array<[number, string]>, 
/**
 * The seat whose card is the best.
 */
best: number | null, };
