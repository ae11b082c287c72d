// Made by tools/builds/page_types.py from the service's operations. Don't edit it.

export interface Acted {
  order: Array<number>;
  table: Table;
}

export interface Action {
  id: number;
  revision: number;
  action: "finish" | "home" | "move" | "redo" | "undo";
  move?: string;
  count?: number;
  exact?: boolean;
  seconds?: number;
}

export interface Answer {
  revision: number;
  action: "add" | "card" | "choose" | "count" | "name more" | "open" | "remove" | "skip" | "check" | "correct" | "start";
  text?: string;
  number?: number;
}

export interface Answered {
  keys: Array<string>;
}

export interface Arrangement {
  height: number;
  ornaments: Array<Ornament>;
  shortest: number;
  spots: Record<string, Spot>;
  width: number;
}

export interface Asking {
  actions: Array<"add" | "name more" | "remove">;
  choices: Array<[number, string]>;
  depth: number;
  doubts: Array<string>;
  faces: Array<string>;
  facts: Array<[string, string]>;
  fault: string;
  is_adding: boolean;
  is_following: boolean;
  kind: "card" | "check" | "choice" | "count" | "nothing";
  limits: [number, number];
  pile: string | null;
  progress: [number, number];
  skip: string;
  title: string;
  value: number | null;
  words: string;
}

export interface Begun {
  id: number;
  name: string;
}

export interface Calendar {
  best_streak: number;
  card_count: number;
  days: Record<string, "begun" | "won" | "won later">;
  first: string;
  first_fair: string;
  first_open: string;
  game: string;
  helped: Array<string>;
  levels: Record<string, "easy" | "hard" | "medium">;
  name: string;
  scores: Record<string, number>;
  streak: number;
  today: string;
}

export interface Chances {
  chances: Array<number>;
  drops: Array<Fall>;
}

export interface Choice {
  game: string;
  options?: Record<string, string | boolean | number>;
}

export interface ChoiceRequest {
  id: number;
  revision?: number | null;
  count: number;
}

export interface Clock {
  id: number;
  seconds?: number;
}

export interface Comparison {
  chance: string;
  is_hint: boolean;
  is_lost: boolean;
  move: string;
  needs_memory: boolean;
  place: string;
  value: number;
}

export interface Course {
  due: number;
  families: Array<[string, string]>;
  family: string;
  is_guided_done: boolean;
  mastery: number;
  name: string;
  own: OwnMistakes;
  shipped: Solved;
  themes: Array<ThemeView>;
}

export interface Critique {
  better: string | null;
  better_line: Array<string>;
  clue: Array<Span>;
  findable: boolean;
  judgement: string;
  key: string;
  lost: boolean;
  moves_before: number;
  needed_memory: boolean;
  played: string;
  played_words: string;
  speech: Speech;
}

export interface DailyDeal {
  day: string;
  level: "easy" | "hard" | "medium" | null;
}

export interface Directions {
  down: string;
  others: Array<string>;
  up: string;
}

export interface Duel {
  decided_by: string;
  leader: "friend" | "neither" | "player";
  parted: [number, number] | null;
  results: [Result, Result];
  scores: [Array<number>, Array<number>];
}

export interface Entry {
  family: string;
  half_played: Left | null;
  id: string;
  is_newcomer: boolean;
  levels: Array<string>;
  name: string;
  odds: Odds | null;
  options: Array<OptionView>;
  other_names: Array<string>;
  picture: View;
  summary: string;
  variation_of: string | null;
}

export interface Exercise {
  critique: Critique;
  id: number;
  revision: number;
  shipped: Shipped | null;
}

export interface ExplainedStep {
  action: string;
  move: string;
  routine: boolean;
  speech: Speech;
}

export interface Explanation {
  chances: [string, string];
  critique: Critique | null;
  speech: Speech | null;
  tempting: string | null;
}

export interface Extent {
  newest?: number | null;
}

export interface Failure {
  kind: "absent" | "dropped" | "invalid" | "out of reach" | "preparing" | "refusal" | "stale" | "storage";
  message: string;
}

export interface Fall {
  count: number;
  critique: Critique | null;
  words: string;
}

export interface Figures {
  played: number;
  won: number;
  won_unaided: number;
  won_with_help: number;
  won_with_undo: number;
  streak: number;
  best_streak: number;
  best_seconds: number | null;
  fewest_moves: number | null;
  recent: string;
  custom: Record<string, Figures>;
}

export interface File {
  file: string;
}

export interface FreshStart {
  started_afresh: number;
}

export interface Guide {
  advice: Array<string>;
  advice_source: string;
  advice_titles: Array<string>;
  aim: string;
  guided_game: string;
  play: Array<string>;
  terms: Record<string, string>;
}

export interface Guided {
  id: number;
  revision: number;
}

export interface GuidedStep {
  action: string;
  cards: Array<number>;
  done: number;
  move: string | null;
  stage: "astray" | "over" | "question" | "step";
  steps: number;
  words: string;
}

export interface Hint {
  hopeless: boolean;
  move: string | null;
  needs_memory: boolean;
  plan: Array<ExplainedStep>;
  speech: Speech;
  turns_up: boolean;
}

export interface History {
  games: Array<PastGame>;
  more: boolean;
  next: number;
}

export interface Import {
  record: string;
}

export interface KeyChoiceView {
  brief: string;
  count: number;
  is_found: boolean;
  played: string;
  words: string;
}

export interface Left {
  deal: string | null;
  id: number;
  move_count: number;
  name: string;
}

export interface Lesson {
  count: number;
  example: Exercise;
  number: number;
  theme: ThemeView;
}

export interface LessonRequest {
  game: string;
  theme: string;
}

export interface LevelResults {
  level: string;
  played: number;
  won: number;
  accuracy: number | null;
}

export interface Link {
  link?: string;
  id?: number | null;
}

export interface MaximView {
  family: string;
  has_practice: boolean;
  id: string;
  sentence: string;
  title: string;
}

export interface Message {
  text: string;
}

export interface MistakeKind {
  games: number;
  maxim: MaximView | null;
  moves: number;
}

export interface Moment {
  id: number;
  revision?: number | null;
  count?: number | null;
  line?: Array<string>;
}

export interface MoveRequest {
  id: number;
  revision?: number | null;
  count?: number | null;
  line?: Array<string>;
  move: string;
}

export interface Moves {
  choices: Array<string>;
  home: Record<string, string>;
  only: Record<string, string>;
  shifts: Array<[string, number, string]>;
  stock_move: string | null;
}

export interface Named {
  game: string;
}

export interface NamedCard {
  face: string;
  id: number | null;
  index: number | null;
  pile: string | null;
}

export interface NewDeal {
  game: string;
  options?: Record<string, string | boolean | number>;
  level?: "any" | "daily" | "easy" | "hard" | "medium" | "winnable";
  deal?: string | null;
  day?: string | null;
}

export interface News {
  revision: number | null;
  settings: Settings;
}

export interface Odds {
  fair: Share;
  solver: SolverShare;
}

export interface Opened {
  challenge: Result | null;
  daily: DailyDeal | null;
  is_newcomer: boolean;
  left: Left | null;
  link_fault: string;
  notice: string;
  remark: string;
  saving: boolean;
  settings: Settings;
  table: Table;
}

export interface Operations {
  open_link: { request: Link; answer: Opened };
  open_game: { request: NewDeal; answer: Opened };
  resume: { request: Stored; answer: Opened };
  take_over: { request: Moment; answer: Opened };
  deal: { request: NewDeal; answer: Opened };
  deal_again: { request: Stored; answer: Opened };
  find_deal: { request: Search; answer: null };
  prepare_deal: { request: Choice; answer: null };
  import_record: { request: Import; answer: Opened };
  act: { request: Action; answer: Acted };
  check_in: { request: Clock; answer: News };
  change_settings: { request: SettingsChange; answer: Settings };
  look: { request: Moment; answer: Sight };
  timeline: { request: Stored; answer: Timeline };
  record: { request: Moment; answer: string };
  catalogue: { request: Request; answer: Array<Entry> };
  guide: { request: Choice; answer: Guide };
  hint: { request: Moment; answer: Hint };
  outlook: { request: OutlookRequest; answer: Outlook };
  winning_line: { request: Moment; answer: WinningLine };
  compare: { request: Moment; answer: Array<Comparison> };
  why_not: { request: MoveRequest; answer: WhyNot };
  wait_for_coach: { request: Choice; answer: null };
  start_guided: { request: Named; answer: Opened };
  rejoin_guided: { request: Guided; answer: Acted };
  leave_guided: { request: Guided; answer: Acted };
  calendar: { request: Named; answer: Calendar };
  share: { request: Signed; answer: SharedGame };
  friends_games: { request: Request; answer: Array<SharedGame> };
  open_message: { request: Message; answer: Opened };
  duel: { request: Revised; answer: Duel };
  both_tables: { request: Stepped; answer: [Side, Side] };
  review: { request: ReviewRequest; answer: Review };
  chances: { request: Moment; answer: Chances };
  rescue: { request: Moment; answer: Rescued };
  reminder: { request: Moment; answer: Reminder };
  seen_stock: { request: Moment; answer: Array<[number, string]> };
  course: { request: Named; answer: Course };
  lesson: { request: LessonRequest; answer: Lesson };
  pick_set: { request: Pick; answer: Array<string> };
  pose_exercise: { request: Question; answer: Exercise };
  set_result: { request: Answered; answer: SetResult };
  find_mistakes: { request: Stored; answer: null };
  try_move: { request: Try; answer: Tried };
  show_answer: { request: Question; answer: null };
  prepare_report: { request: Preparation; answer: boolean };
  report: { request: Revision; answer: Report };
  explain_choice: { request: ChoiceRequest; answer: Explanation };
  judge_older: { request: Played; answer: number };
  progress: { request: Played; answer: Progress };
  start_afresh: { request: Request; answer: null };
  undo_fresh_start: { request: FreshStart; answer: null };
  statistics: { request: Request; answer: Array<Standing> };
  history: { request: Page; answer: History };
  back_up: { request: Extent; answer: string };
  restore: { request: File; answer: Restored };
  last_real_table: { request: Request; answer: Begun | null };
  begin_real_table: { request: Choice; answer: Opened };
  answer_real_table: { request: Answer; answer: Acted };
  leave_real_table: { request: Request; answer: Opened };
}

export interface OptionView {
  about: string;
  default: number | boolean;
  high: number;
  low: number;
  name: string;
}

export interface Ornament {
  drop: number;
  grow: number;
  height: number;
  kind: string;
  width: number;
  x: number;
  y: number;
}

export interface Outlook {
  never_winnable: boolean;
  verdict: "unknown" | "unwinnable" | "winnable";
}

export interface OutlookRequest {
  id: number;
  revision?: number | null;
  count?: number | null;
  line?: Array<string>;
  only_if_on?: boolean;
}

export interface OwnMistakes {
  first_try: number;
  solved: number;
  total: number;
}

export interface Page {
  skip?: number;
}

export interface Paragraph {
  role: "action" | "cause" | "change" | "rule" | "step" | "verdict";
  spans: Array<Span>;
}

export interface PastGame {
  accuracy: number | null;
  counts: boolean;
  day: string | null;
  deal: string | null;
  game: string;
  guided: boolean;
  half_played: boolean;
  help: number;
  id: number;
  imported: number;
  move_count: number;
  name: string;
  options: string;
  options_words: string;
  other_line: boolean;
  score: number;
  seconds: number;
  updated_at: number;
  used_undo: number;
  won: number;
}

export interface Period {
  start: number;
  end: number;
  played: number;
  won: number;
  accuracy: number | null;
}

export interface Pick {
  game: string;
  kind: "due" | "lesson" | "mixed" | "own" | "theme";
  theme?: string;
}

export interface Pile {
  builds: number;
  cards: Array<[number, string]>;
  hidden: number;
  kind: string;
  label: string;
  name: string;
  onto: string;
  place: Place | null;
  title: string;
}

export interface Place {
  mark: string;
  note: string;
  suit: string | null;
  words: string;
}

export interface Played {
  game: string;
  options?: string;
}

export interface Preparation {
  id: number;
  revision?: number | null;
  with_coach_score?: boolean;
}

export interface Progress {
  games_for_a_trend: number;
  mistake_games: number;
  mistakes: Array<MistakeKind>;
  started_afresh: number | null;
  trends: Trends;
  unjudged: number;
}

export interface Question {
  key: string;
}

export interface Reminder {
  advice: Critique | null;
  lost: boolean;
  never_winnable: boolean;
}

export interface Report {
  accuracy: number | null;
  breaches: number;
  card_count: number;
  choices: number;
  coach_score: number | null;
  deal: string | null;
  has_enough_choices: boolean;
  helped_moves: number;
  is_won: boolean;
  key_choices: Array<KeyChoiceView>;
  maxim: MaximView | null;
  move_count: number;
  name: string;
  score: number;
  slips: number;
}

export interface Request {
}

export interface Rescued {
  never_winnable: boolean;
  table: Table;
  undone: number;
  verdict: "unknown" | "unwinnable" | "winnable";
}

export interface Restored {
  added: number;
  summary: Array<string>;
  two_ways: Array<TwoWays>;
  unchanged: number;
  updated: number;
}

export interface Result {
  card_count: number;
  helped: boolean;
  move_count: number;
  player: string;
  round: number;
  score: number;
  seconds: number;
  used_undo: boolean;
  won: boolean;
}

export interface Review {
  critique: Critique | null;
  first_unwinnable: number | null;
  headline: string;
  last_winnable: number | null;
  proved: boolean;
  settled: boolean;
  speech: Speech;
  turning_point: number | null;
}

export interface ReviewRequest {
  id: number;
  revision?: number | null;
  count?: number | null;
  line?: Array<string>;
  longer?: boolean;
}

export interface Revised {
  id: number;
  revision: number;
}

export interface Revision {
  id: number;
  revision?: number | null;
}

export interface Search {
  game: string;
  options?: Record<string, string | boolean | number>;
  level?: "any" | "daily" | "easy" | "hard" | "medium" | "winnable";
}

export interface SetResult {
  heading: string;
  next_theme: ThemeView | null;
  results: Array<boolean>;
  theme: ThemeView | null;
  words: string;
}

export interface Settings {
  theme: "contrast" | "dark" | "green" | "light";
  four_colours: boolean;
  left_handed: boolean;
  clock: boolean;
  sounds: boolean;
  one_tap: boolean;
  auto_play: boolean;
  outlook: boolean;
  level: "any" | "easy" | "hard" | "medium" | "winnable";
  name: string;
}

export interface SettingsChange {
  changes: Record<string, string | boolean>;
}

export interface Share {
  deals: number;
  won: number;
}

export interface SharedGame {
  day: string | null;
  deal: string;
  link: string;
  name: string;
  result: Result;
}

export interface Shipped {
  directions: Directions | null;
  level: string;
  playouts: number;
  rival: string;
  source: string;
  theme: ThemeView;
  wins: [number, number];
}

export interface Side {
  action: string;
  card: number | null;
  view: View;
}

export interface Sight {
  moves: Moves;
  next: Array<Step>;
  view: View;
}

export interface Signed {
  id: number;
  revision: number;
  name?: string;
}

export interface Solved {
  first_try: number;
  solved: number;
}

export interface SolverShare {
  deals: number;
  unknown: number;
  won: number;
}

export interface Span {
  card: NamedCard | null;
  text: string;
}

export interface Speech {
  cards: Array<number>;
  heading: string;
  line: Array<Span>;
  paragraphs: Array<Paragraph>;
}

export interface Spot {
  drop: number;
  grow: number;
  room: number;
  shape: "fan" | "plait" | "spread" | "squared";
  size: number;
  x: number;
  y: number;
}

export interface Standing {
  figures: Figures;
  id: string;
  name: string;
  options: string;
  options_words: string;
}

export interface Step {
  action: string;
  move: string;
}

export interface Stepped {
  id: number;
  revision: number;
  step?: number;
}

export interface Stored {
  id: number;
}

export interface Table {
  arrangements: Array<Arrangement>;
  base_rank: string | null;
  can_finish: boolean;
  can_redo: boolean;
  can_undo: boolean;
  card_count: number;
  choices: Array<string>;
  deal: string | null;
  direction: number;
  game: string;
  guided: GuidedStep | null;
  helped: boolean;
  home: Record<string, string>;
  id: number;
  imported: boolean;
  level: string;
  move_count: number;
  name: string;
  only: Record<string, string>;
  options: Record<string, number | boolean>;
  options_text: string;
  options_words: string;
  piles: Array<Pile>;
  real: Asking | null;
  revision: number;
  round: number;
  rounds: number;
  score: number;
  seconds: number;
  shifts: Array<[string, number, string]>;
  state: "playing" | "stuck" | "won";
  stock_move: string | null;
  timed: boolean;
  untouched: boolean;
}

export interface ThemeView {
  family: string;
  gain: string;
  id: string;
  idea: string;
  is_mastered: boolean;
  sentence: string;
  solved: number;
  streak: number;
  title: string;
  total: number;
  worth: string;
}

export interface Timeline {
  day: string | null;
  is_won: boolean;
  revision: number;
  scores: Array<number>;
  seconds: number;
}

export interface Trend {
  direction: "down" | "steady" | "unknown" | "up";
  games: number;
  now: number | null;
  before: number | null;
}

export interface Trends {
  charts: Array<Array<Period>>;
  trend: Trend;
  levels: Array<LevelResults>;
  average_seconds: number | null;
  average_win_seconds: number | null;
}

export interface Tried {
  moves: Array<string>;
  objection: string;
  outcome: "harmless" | "right" | "same" | "unknown" | "wrong";
  words: string;
}

export interface Try {
  id: number;
  revision?: number | null;
  count?: number | null;
  line?: Array<string>;
  key: string;
  action: "finish" | "home" | "move";
  move?: string;
  cards?: number;
}

export interface TwoWays {
  lines: Array<PastGame>;
  words: string;
}

export interface View {
  arrangements: Array<Arrangement>;
  base_rank: string | null;
  card_count: number;
  deal: string | null;
  direction: number;
  game: string;
  move_count: number;
  name: string;
  options: Record<string, number | boolean>;
  options_text: string;
  options_words: string;
  piles: Array<Pile>;
  round: number;
  rounds: number;
  score: number;
}

export interface WhyNot {
  move: string;
  speech: Speech;
  verdict: "as_good" | "hint" | "lost" | "worse";
}

export interface WinningLine {
  moves: Array<string>;
  never_winnable: boolean;
  steps: Array<ExplainedStep>;
  verdict: "unknown" | "unwinnable" | "winnable";
}
