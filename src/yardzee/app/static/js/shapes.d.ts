// Written by scripts/page_types.py from the types in Python. Change those, and run it.

export interface Questions {
  advice: { request: AdviceAsked; answer: AdviceJson };
  card: { request: CardAsked; answer: CardTotals };
  catalog: { request: Nothing; answer: Catalog };
  export: { request: ExportAsked; answer: ExportedFile };
  history: { request: HistoryAsked; answer: HistoryPage };
  layout: { request: RulesAsked; answer: Layout };
  people: { request: Nothing; answer: Everyone };
  "roll-off": { request: RollOffAsked; answer: RollOffJson };
  rulebook: { request: RulesAsked; answer: RulebookJson };
  simulate: { request: TrialAsked; answer: TrialGames };
  stats: { request: StatsAsked; answer: Stats };
  table: { request: TableAsked; answer: TableOffer };
}

export interface GameQuestions {
  odds: { request: Nothing; answer: Odds };
  "odds-history": { request: Nothing; answer: OddsHistory };
  options: { request: OptionsAsked; answer: Options };
  review: { request: Nothing; answer: Review };
  rulebook: { request: Nothing; answer: RulebookJson };
  scoring: { request: Nothing; answer: Scoring };
}

export interface Actions {
  import: { request: ImportAsked; answer: ImportReport };
  merge: { request: MergeAsked; answer: Everyone };
  restore: { request: RestoreAsked; answer: Restored };
  split: { request: SplitAsked; answer: Everyone };
}

export interface Routes {
  "DELETE games/{id}": { request: Nothing; answer: Deleted };
  "GET games": { request: Nothing; answer: Games };
  "GET games/{id}": { request: Nothing; answer: HostedView };
  "GET games/{id}/invite": { request: Nothing; answer: Invite };
  "GET games/{id}/record": { request: Nothing; answer: GameRecord };
  "GET games/{id}/role": { request: Nothing; answer: RoleInGame };
  "GET household": { request: Nothing; answer: HouseholdLink };
  "GET kit": { request: Nothing; answer: KitOptions };
  "GET me": { request: Nothing; answer: Me };
  "POST games": { request: NewGame; answer: HostedView };
  "POST games/{id}/bot": { request: BotTurnAsked; answer: HostedView };
  "POST games/{id}/hint": { request: HintAsked; answer: HintAnswer };
  "POST games/{id}/moves": { request: MovesSent; answer: HostedView };
  "POST games/{id}/rematch": { request: Nothing; answer: HostedView };
  "POST household/renew": { request: Nothing; answer: HouseholdLink };
  "POST kit/preview": { request: KitOrder; answer: KitPreview };
}

export interface AccountJson {
  name: string;
  seat: number;
  scored: number;
  complete: boolean;
  total: number;
  par: number;
  luck: number;
  lost: number;
  ungraded: number;
  unplayed: number;
  turns: number;
  turns_graded: number;
  choices: GradedJson[];
  costliest: GradedJson[];
  beats: number | null;
}

/** Farkle has `points`, `opened`, `needed` and `farkles` in place of a card and `rerolls`. */
export interface AdviceAsked {
  game?: string;
  rules?: Record<string, Setting>;
  boxes?: Record<string, number>;
  extras?: number;
  dice: number[] | string;
  rerolls?: number;
  target?: number | null;
  points?: number;
  opened?: boolean;
  needed?: number | null;
  farkles?: number;
}

export interface AdviceJson {
  options: OptionJson[];
  sentence: string;
  ranked_by: "points" | "target" | "winning";
  note: string | null;
  measure?: string;
}

export interface AlikeBox {
  box: string | null;
  points: number;
}

export interface AmendMove {
  seat?: number;
  at?: string;
  move: "amend";
  turn: number;
  points: number;
}

export interface AsideMove {
  seat?: number;
  at?: string;
  move: "aside";
  dice: number[];
}

export interface AsideOption {
  dice: number[];
  points: number;
  to_throw: number;
}

export interface BareMove {
  seat?: number;
  at?: string;
  move: "take" | "bank" | "leave" | "skip" | "hint" | "resume" | "undo" | "redo";
}

export interface Bonus {
  points: number;
  at: number;
}

export interface BookJson {
  key: string;
  summary: string;
  dice: string;
  games: number;
}

export interface BotLevel {
  level: string;
  about: string;
}

export interface BotTurnAsked {
  version: number;
}

export interface BoxLayout {
  id: string;
  label: string;
  face: number | null;
  needs: string;
  pays: string;
  values: number[];
}

export interface CardAsked {
  game?: string;
  rules?: Record<string, Setting>;
  boxes?: Record<string, number>;
  extras?: number;
}

export interface CardLayout {
  dice: number;
  throws: number;
  boxes: BoxLayout[];
  bonus: Bonus | null;
  extra: Extra | null;
}

export interface CardMove {
  seat?: number;
  at?: string;
  move: "card";
  boxes: Record<string, number>;
  extras?: number;
}

export interface CardOptions {
  boxes: Record<string, number>;
  note: string;
}

export interface CardPlayer {
  name: string;
  person: string | null;
  bot: string | null;
  dice: string;
  seat: number;
  left: boolean;
  turns: number;
  gaps: number[];
  turn_limit: number | null;
  total: number;
  place: number;
  gave_up: boolean;
  boxes: Record<string, number>;
  upper: number;
  lower: number;
  bonus: number;
  bonus_in_reach: boolean;
  extras: number;
  extra_total: number;
  writable: Record<string, number[]>;
  writable_with_extra: Record<string, number[]>;
}

export interface CardScoring {
  rolls: Record<string, number[]>;
  joker: string;
  as_joker: Record<string, number[]>;
  all_alike: AlikeBox;
}

export interface CardTotals {
  total: number;
  bonus: number;
  turns_left: number;
}

export interface CardTurn {
  seat: number;
  number: number;
  round: number;
  key: string;
  behind: number;
  moves: Play[];
  dice: number[] | null;
  kept: number[];
  throws: number;
  throws_left: number;
  options: CardOptions | null;
  offer: number[] | null;
}

export interface CardView {
  game: string;
  title: string;
  rules: Record<string, Setting>;
  summary: string;
  started: string;
  hints: boolean;
  finished: boolean;
  ended_early: boolean;
  round: number;
  rounds: number | null;
  upcoming: Upcoming[];
  bot_waiting: boolean;
  undo: Retracing | null;
  redo: Retracing | null;
  last_throw: number[] | null;
  news: News[];
  kind: "five-dice";
  layout: CardLayout;
  players: CardPlayer[];
  turn: CardTurn | null;
}

export interface Catalog {
  odds: boolean;
  bots: BotLevel[];
  games: CatalogGame[];
  default: string;
  names: string[];
  last: string | null;
  limits: Limits;
}

export interface CatalogGame {
  id: string;
  title: string;
  blurb: string;
  kind: string;
  dice: number;
  roll_off_dice: number;
  bots: string[];
  switches: SwitchJson[];
  presets: Preset[];
  standard: Record<string, Setting>;
  remembered: Record<string, Setting>;
}

export type Conflict = OtherTurn | LateTurn;

export interface CorrectMove {
  seat?: number;
  at?: string;
  move: "correct";
  box: string;
  points?: number;
  was?: string;
  extras?: number;
}

export interface Deleted {
  deleted: string;
}

export interface EndMove {
  seat?: number;
  at?: string;
  move: "end";
  after_round?: boolean;
}

export interface Everyone {
  people: Person[];
}

export interface ExampleJson {
  label: string;
  needs: string;
  pays: string;
  dice: number[];
  points: number;
}

export interface ExportAsked {
  format?: "records" | "csv" | null;
  id?: string | null;
}

export interface ExportedFile {
  name: string;
  type: string;
  text: string;
}

export interface Extra {
  mode: string;
  points: number;
  label: string;
}

export interface FarkleLayout {
  dice: number;
  step: number;
  opening: number;
  target: number;
}

export interface FarkleOptions {
  asides: AsideOption[];
}

export interface FarklePlayer {
  name: string;
  person: string | null;
  bot: string | null;
  dice: string;
  seat: number;
  left: boolean;
  turns: number;
  gaps: number[];
  turn_limit: number | null;
  total: number;
  place: number;
  gave_up: boolean;
  boxes: Record<string, number>;
  bonus: number;
  extras: number;
  banked: number[];
  changes: number[];
  opened: boolean;
  least_bank: number;
  farkle_costs: number;
}

export interface FarkleScoring {
  asides: ScoringDice[];
  penalty: Penalty;
  most_in_a_turn: number;
}

export interface FarkleTurn {
  seat: number;
  number: number;
  round: number;
  key: string;
  behind: number;
  moves: Play[];
  dice: number[] | null;
  aside: number[];
  points: number;
  to_throw: number;
  options: FarkleOptions | null;
  needed: number | null;
  last_round: boolean;
}

export interface FarkleView {
  game: string;
  title: string;
  rules: Record<string, Setting>;
  summary: string;
  started: string;
  hints: boolean;
  finished: boolean;
  ended_early: boolean;
  round: number;
  rounds: number | null;
  upcoming: Upcoming[];
  bot_waiting: boolean;
  undo: Retracing | null;
  redo: Retracing | null;
  last_throw: number[] | null;
  news: News[];
  kind: "farkle";
  layout: FarkleLayout;
  players: FarklePlayer[];
  turn: FarkleTurn | null;
}

export interface GameRecord {
  format: number;
  id: string;
  started: string;
  game: string;
  rules: Record<string, Setting>;
  hints: boolean;
  players: PlayerJson[];
  moves: RecordedMove[];
}

export interface Games {
  games: Summary[];
}

export interface GradedJson {
  turn: number;
  dice: number[];
  chosen: string;
  better: string | null;
  cost: number;
  verdict: string;
}

export type HintAnswer = AdviceJson | TakingJson;

export interface HintAsked {
  seat?: number;
  turn?: number;
  dice?: number[] | string;
  rerolls?: number;
  points?: number;
  target?: number | null;
  win?: boolean;
}

export interface HistoryAsked {
  status?: "unfinished" | "finished" | "deleted";
  offset?: number;
}

export interface HistoryPage {
  games: Summary[];
  more: boolean;
}

export interface HostedCardView {
  id: string;
  version: number;
  next: string | null;
  odds: boolean;
  previous: PreviousGame | null;
  game: string;
  title: string;
  rules: Record<string, Setting>;
  summary: string;
  started: string;
  hints: boolean;
  finished: boolean;
  ended_early: boolean;
  round: number;
  rounds: number | null;
  upcoming: Upcoming[];
  bot_waiting: boolean;
  undo: Retracing | null;
  redo: Retracing | null;
  last_throw: number[] | null;
  news: News[];
  kind: "five-dice";
  layout: CardLayout;
  players: CardPlayer[];
  turn: CardTurn | null;
}

export interface HostedFarkleView {
  id: string;
  version: number;
  next: string | null;
  odds: boolean;
  previous: PreviousGame | null;
  game: string;
  title: string;
  rules: Record<string, Setting>;
  summary: string;
  started: string;
  hints: boolean;
  finished: boolean;
  ended_early: boolean;
  round: number;
  rounds: number | null;
  upcoming: Upcoming[];
  bot_waiting: boolean;
  undo: Retracing | null;
  redo: Retracing | null;
  last_throw: number[] | null;
  news: News[];
  kind: "farkle";
  layout: FarkleLayout;
  players: FarklePlayer[];
  turn: FarkleTurn | null;
}

export type HostedView = HostedCardView | HostedFarkleView;

export interface HouseholdLink {
  url: string;
  qr: string;
  phones: number;
  help: string[];
  renewable: boolean;
}

/** `content` is the file in base64. `game`, `rules` and `dates` are for a sheet. */
export interface ImportAsked {
  game?: string;
  rules?: Record<string, Setting>;
  content: string;
  dates?: "day-first" | "month-first" | null;
  dry_run?: boolean;
}

export interface ImportReport {
  sentence: string;
  changes: number;
  games: ImportedGame[];
  notes: string[];
}

export interface ImportedGame {
  status: "added" | "extended" | "known" | "diverges" | "deleted";
  summary: Summary;
}

export interface Invite {
  phones: number;
  help: string[];
  guest: Link;
  watch: Link;
}

export interface JoinMove {
  seat?: number;
  at?: string;
  move: "join";
  player: string | NewPlayer;
}

export interface KitOption {
  id: string;
  label: string;
  help: string;
  default: string;
  choices: string[];
  repeats: boolean;
  extras: string[];
}

/** `paper` and `link` are what the Make page starts with. */
export interface KitOptions {
  options: KitOption[];
  paper: string;
  link: string;
}

/** The flags of `yardzee kit`, and the games to print for. */
export interface KitOrder {
  games?: RulesAsked[];
  family?: string[] | string;
  color?: string[] | string;
  style?: string;
  message?: string;
  only?: string[] | string;
  paper?: string;
  link?: string;
  player?: string[] | string;
  layout?: string;
  columns?: number | string;
  poster?: string;
  bit?: string;
  sets?: number | string;
  dice?: number | string;
  size?: string;
  kerf?: string;
  post?: string;
}

export interface KitPreview {
  figures: [string, string][];
  advice: string[];
  pages: string[];
  complete: boolean;
}

export interface LateTurn {
  late: true;
}

export type Layout = CardLayout | FarkleLayout;

export interface Limits {
  players: number;
  name: number;
}

export interface Link {
  url: string;
  qr: string;
}

export interface Me {
  role: Role | null;
  games: string[];
}

export interface MergeAsked {
  keep: string;
  merge: string;
}

/** One `move`, or `moves` that are made all or none. */
export interface MovesSent {
  version: number;
  token?: string | null;
  move?: SentMove;
  moves?: SentMove[];
}

/** A record, of which only the players are needed. */
export interface NewGame {
  game?: string;
  rules?: Record<string, Setting>;
  format?: number;
  id?: string;
  started?: string;
  hints?: boolean;
  players: (string | NewPlayer)[];
  moves?: RecordedMove[];
}

export interface NewPlayer {
  name: string;
  person?: string | null;
  bot?: string | null;
  dice?: string | null;
}

export interface News {
  version: number;
  text: string;
  notable: boolean;
}

export type Nothing = Record<string, never>;

export interface Odds {
  chances: Record<string, number>;
}

export interface OddsHistory {
  history: OddsInRound[];
}

export interface OddsInRound {
  chances: Record<string, number>;
  round: number;
}

export interface OfferedTable {
  after: string;
  free: boolean;
  players: string[];
}

/** A card game's has `keep` or `box`. Farkle's has `aside` and what follows it. */
export interface OptionJson {
  label: string;
  expected: number;
  cost: number;
  chance?: number;
  keep?: number[];
  box?: string;
  aside?: number[];
  bank?: boolean;
  points?: number;
  to_throw?: number;
  farkle?: number;
}

export type Options = CardOptions | FarkleOptions;

/** Farkle needs no `seat`. */
export interface OptionsAsked {
  seat?: number;
  dice: number[] | string;
}

export interface OtherTurn {
  stored: TurnResult;
  dice: number[] | null;
}

export interface PassageJson {
  title: string;
  text: string;
}

export interface Penalty {
  points: number;
  farkles: number;
}

export interface Person {
  person: string;
  name: string;
  games: number;
  merged: Spelling[];
}

/** A move within a turn. */
export interface Play {
  move: string;
  dice?: number[];
  kept?: number[];
  final?: boolean;
  throw?: number;
  box?: string;
  points?: number;
  extra?: boolean;
}

export interface PlayInTurn {
  move: string;
  dice?: number[];
  kept?: number[];
  final?: boolean;
  throw?: number;
  box?: string;
  points?: number;
  extra?: boolean;
  seat?: number;
  at?: string;
}

export interface PlayerFigures {
  person: string;
  name: string;
  games: number;
  contests: number;
  wins: number;
  average: number;
  best: number;
  best_game: string;
  bonus_rate: number | null;
  lost: number | null;
  trend: TrendPoint[];
  rivals: Rival[];
}

export interface PlayerJson {
  name: string;
  person: string | null;
  bot: string | null;
  dice: string;
}

export interface Preset {
  name: string;
  rules: Record<string, Setting>;
}

export interface PreviousGame {
  id: string;
  finished: boolean;
  players: Standing[];
}

/** A deleted game's has `next`. */
export interface Problem {
  error: string;
  in_app?: string;
  next?: string | null;
}

export type RecordedMove = RollMove | ScoreMove | WriteMove | CorrectMove | CardMove | AsideMove | TallyMove | AmendMove | RenameMove | JoinMove | EndMove | BareMove | TurnMove;

export interface RenameMove {
  seat?: number;
  at?: string;
  move: "rename";
  name: string;
}

export interface RestoreAsked {
  id: string;
}

export interface Restored {
  restored: string;
}

export interface Retracing {
  moves: number;
  text: string;
}

export interface Review {
  summary: string;
  finished: boolean;
  players: AccountJson[];
}

export interface Rival {
  name: string;
  wins: number;
  losses: number;
  ties: number;
}

export type Role = "household" | "guest" | "watcher";

export interface RoleInGame {
  role: Role;
}

export interface RollMove {
  seat?: number;
  at?: string;
  move: "roll";
  dice: number[];
  kept?: number[];
  final?: boolean;
  throw?: number;
}

export interface RollOffAsked {
  game?: string;
  rules?: Record<string, Setting>;
  totals: number[][];
}

export interface RollOffJson {
  order: number[];
  throw: number[];
}

export interface RulebookJson {
  title: string;
  summary: string;
  opening: PassageJson[];
  scoring: ExampleJson[];
  closing: PassageJson[];
  trademark: string;
}

export interface RulesAsked {
  game?: string;
  rules?: Record<string, Setting>;
}

export interface ScoreMove {
  seat?: number;
  at?: string;
  move: "score";
  box: string;
}

export type Scoring = CardScoring | FarkleScoring;

export interface ScoringDice {
  dice: number[];
  points: number;
}

export type SentMove = RollMove | ScoreMove | WriteMove | CorrectMove | CardMove | AsideMove | TallyMove | AmendMove | RenameMove | JoinMove | EndMove | BareMove | SentTurn | ThrowMove | WithdrawMove;

/** `instead_of` and `late` each settle a conflict. */
export interface SentTurn {
  seat?: number;
  at?: string;
  move: "turn";
  turn: number;
  moves: PlayInTurn[];
  round?: number;
  instead_of?: TurnResult;
  late?: boolean;
}

export type Setting = string | number | boolean;

export interface Solving {
  solving: true;
}

export interface Spelling {
  person: string;
  name: string;
}

export interface SplitAsked {
  person: string;
}

export interface StaleCardView {
  id: string;
  version: number;
  next: string | null;
  odds: boolean;
  previous: PreviousGame | null;
  game: string;
  title: string;
  rules: Record<string, Setting>;
  summary: string;
  started: string;
  hints: boolean;
  finished: boolean;
  ended_early: boolean;
  round: number;
  rounds: number | null;
  upcoming: Upcoming[];
  bot_waiting: boolean;
  undo: Retracing | null;
  redo: Retracing | null;
  last_throw: number[] | null;
  news: News[];
  kind: "five-dice";
  layout: CardLayout;
  players: CardPlayer[];
  turn: CardTurn | null;
  error: string;
  in_app?: string;
  conflict?: Conflict;
}

export interface StaleFarkleView {
  id: string;
  version: number;
  next: string | null;
  odds: boolean;
  previous: PreviousGame | null;
  game: string;
  title: string;
  rules: Record<string, Setting>;
  summary: string;
  started: string;
  hints: boolean;
  finished: boolean;
  ended_early: boolean;
  round: number;
  rounds: number | null;
  upcoming: Upcoming[];
  bot_waiting: boolean;
  undo: Retracing | null;
  redo: Retracing | null;
  last_throw: number[] | null;
  news: News[];
  kind: "farkle";
  layout: FarkleLayout;
  players: FarklePlayer[];
  turn: FarkleTurn | null;
  error: string;
  in_app?: string;
  conflict?: Conflict;
}

export type StaleView = StaleCardView | StaleFarkleView;

export interface Standing {
  name: string;
  total: number;
  place: number;
}

export interface Stats {
  books: BookJson[];
  book: string | null;
  left_out: number;
  players: PlayerFigures[];
}

export interface StatsAsked {
  book?: string | null;
}

export interface Summary {
  id: string;
  game: string;
  title: string;
  summary: string;
  started: string;
  finished: boolean;
  ended_early: boolean;
  round: number;
  bot_is_up: boolean;
  players: Standing[];
}

export interface SwitchChoice {
  value: Setting;
  label: string;
}

export interface SwitchJson {
  id: string;
  label: string;
  help: string;
  default: Setting;
  choices: SwitchChoice[];
  numbers: SwitchNumbers | null;
}

export interface SwitchNumbers {
  min: number;
  max: number;
  step: number;
}

export interface TableAsked {
  near?: string | null;
}

export interface TableOffer {
  table: OfferedTable | null;
}

export interface TakingJson {
  take: boolean;
  gain: number;
  sentence: string;
}

export interface TallyMove {
  seat?: number;
  at?: string;
  move: "tally";
  points: number;
}

export interface ThrowMove {
  seat?: number;
  at?: string;
  move: "throw";
  kept?: number[];
}

export interface TrendPoint {
  at: string;
  total: number;
  lost: number | null;
}

export interface TrialAsked {
  game?: string;
  rules?: Record<string, Setting>;
  bot?: string;
  games?: number;
  seed?: number;
}

export interface TrialGame {
  total: number;
  turns: number;
}

export interface TrialGames {
  games: TrialGame[];
}

export interface TurnMove {
  seat?: number;
  at?: string;
  move: "turn";
  turn: number;
  moves: PlayInTurn[];
  round?: number;
}

export interface TurnResult {
  points: number;
  box: string | null;
  extra: boolean;
}

export interface Upcoming {
  seat: number;
  number: number;
  round: number;
  key: string;
  behind: number;
}

export type View = CardView | FarkleView;

export interface WithdrawMove {
  move: "withdraw";
  token: string;
}

export interface WriteMove {
  seat?: number;
  at?: string;
  move: "write";
  box: string;
  points?: number;
  extra?: boolean;
}
