// Made by tools/page_types.py.

export interface Welcome {
  type: "welcome";
  seat: number | null;
  token: string;
}

export interface Absentee {
  seat: number;
  name: string;
}

export interface Refused {
  type: "refused";
  reason: string;
  serial?: number | null;
  away?: Array<Absentee>;
  message?: string;
}

export interface Dismissed {
  type: "dismissed";
  reason: string;
  keeps_seat: boolean;
  message?: string;
}

export interface Knocking {
  type: "knocking";
  message: string;
}

export interface Notice {
  type: "notice";
  message: string;
}

export interface Closing {
  type: "closing";
  message: string;
}

export interface Presence {
  type: "presence";
  invitation: string;
  asked_for: Array<number>;
  questions: Array<string>;
  prospect?: string;
}

export interface Codes {
  type: "codes";
  link: string;
  to_join: Array<string>;
  to_move: Array<string>;
}

export interface Example {
  cards: Array<string>;
  caption: string;
  allowed: boolean;
}

export interface Chapter {
  title: string;
  paragraphs: Array<string>;
  examples: Array<Example>;
}

export interface RuleBook {
  type: "rules";
  summary: Array<string>;
  chapters: Array<Chapter>;
}

export interface Heading {
  title: string;
  round: string;
  goal: string;
  length: number;
}

export interface Plate {
  name: string;
  face: string;
  mood: "calm" | "coughing" | "delighted" | "dismayed" | "pleased" | "surprised" | "thinking";
  role: string;
  notes: Array<string>;
  team: number;
  total: number;
  gain: number;
  cards: number | null;
  on_turn: boolean;
  is_dealer: boolean;
  is_absent: boolean;
  is_free: boolean;
  has_won: boolean;
}

export interface MeldShown {
  owner: number;
  is_run: boolean;
  cards: Array<string>;
  scorers: Array<number>;
  ages: Array<number>;
  open_ends: [boolean, boolean];
  is_doubled: boolean;
}

export interface Danger {
  label: string;
  level: "high" | "low" | "some";
}

export interface HandCard {
  id: string;
  card: string;
  mark: "" | "new" | "play";
  is_apart: boolean;
  danger: Danger | null;
}

export interface Tab {
  label: string;
  ids: Array<string>;
}

export interface CardsShown {
  you: number;
  stock: number;
  row: Array<string>;
  melds: Array<MeldShown>;
  hands: Array<Array<string>>;
  hand: Array<HandCard>;
  waiting: Array<HandCard>;
  tabs: Array<Tab>;
  taker: number | null;
  taken: Array<string>;
}

export interface Prompt {
  text: string;
  tone: "plain" | "refusal" | "remark";
  speaker: number | null;
  mood: "calm" | "coughing" | "delighted" | "dismayed" | "pleased" | "surprised" | "thinking";
}

export interface Button {
  key: string;
  label: string;
  place: "above" | "header" | "main" | "menu" | "offer" | "reaction" | "result" | "small";
  is_enabled: boolean;
  is_urged: boolean;
}

export interface QuestionShown {
  text: string;
  answers: Array<string>;
  usual: number;
  coming: Array<string>;
}

export interface DealSize {
  size: number;
  note: string;
}

export interface DealChoice {
  text: string;
  sizes: Array<DealSize>;
  usual: number;
  about: string;
  deal_label: string;
  most_label: string;
}

export interface RoundLine {
  seat: number;
  table: number;
  caught: Array<string>;
  hand: number;
  note: string;
  score: number;
}

export interface RoundSide {
  lines: Array<RoundLine>;
  before: number;
  total: number;
}

export interface RoundEnd {
  title: string;
  race: string;
  heads: [string, string, string, string];
  sides: Array<RoundSide>;
  goal: number;
}

export interface Pointing {
  cards: Array<["area" | "gap" | "hand" | "lane" | "meld" | "row" | "seat" | "stock" | "tab" | "tail" | "taken" | "waiting", number]>;
  place: ["area" | "gap" | "hand" | "lane" | "meld" | "row" | "seat" | "stock" | "tab" | "tail" | "taken" | "waiting", number] | null;
  is_acted: boolean;
}

export interface Turn {
  seat: number;
  text: string;
}

export interface SheetLine {
  label: string;
  gains: Array<number>;
  totals: Array<number>;
}

export interface Finisher {
  seat: number;
  name: string;
  face: string | null;
  mood: "calm" | "coughing" | "delighted" | "dismayed" | "pleased" | "surprised" | "thinking";
  line: string;
}

export interface Standing {
  place: number;
  team: number;
  name: string;
  total: number;
  players: Array<Finisher>;
  is_yours: boolean;
  note: string;
}

export interface Tile {
  title: string;
  text: string;
  detail: string;
  cards: Array<string>;
}

export interface MatchEnd {
  headline: string;
  line: string;
  about: string;
  standings: Array<Standing>;
  tiles: Array<Tile>;
  is_victory: boolean;
}

export interface Evening {
  tally: string;
  waiting: string;
}

export interface Effect {
  number: number;
  kind: "deal" | "move" | "nudge" | "reaction" | "sign" | "signal" | "undo";
  seat: number | null;
  sound: string;
  news: string;
  mood: "calm" | "coughing" | "delighted" | "dismayed" | "pleased" | "surprised" | "thinking";
  line: string;
}

export interface TableState {
  version: number;
  phase: "count" | "lobby" | "play" | "won";
  heading: Heading;
  plates: Array<Plate>;
  cards: CardsShown;
  chosen: Array<string>;
  targets: Array<["area" | "gap" | "hand" | "lane" | "meld" | "row" | "seat" | "stock" | "tab" | "tail" | "taken" | "waiting", number]>;
  prompt: Prompt;
  buttons: Array<Button>;
  question: QuestionShown | null;
  deal: DealChoice | null;
  round_end: RoundEnd | null;
  advice: Pointing | null;
  log: Array<Turn>;
  sheet: Array<SheetLine>;
  match_end: MatchEnd | null;
  evening: Evening | null;
  effects: Array<Effect>;
  call_window: number;
  is_watching: boolean;
  is_your_turn: boolean;
  is_sorted: boolean;
  may_handle: boolean;
  may_pick_up: boolean;
  may_play: boolean;
  may_hurry: boolean;
}

export interface PageTable {
  type: "table";
  table: TableState;
  heard: number;
  warns: boolean;
}

export interface Files {
  type: "files";
  changed: Array<[string, string | null]>;
}

export interface Sitter {
  name: string;
  face: string;
  team: number;
  level: string;
}

export interface TitleScreen {
  type: "title";
  you: Sitter;
  label: string;
  lines: Array<string>;
  players: Array<Sitter>;
  month: string;
  day: number;
  about_the_day: Array<string>;
  guide: string;
  about_the_lessons: string;
}

export interface SettingsScreen {
  type: "settings";
  name: string;
  face: string;
}

export interface Option {
  key: string;
  label: string;
  is_marked: boolean;
  note: string;
  is_enabled: boolean;
  cards: Array<string>;
}

export interface NewMatchScreen {
  type: "new-match";
  rule_sets: Array<Option>;
  summary: string;
  players: Array<Sitter>;
  count: string;
  limits: [number, number];
  note: string;
  problem: string;
}

export interface SeatScreen {
  type: "seat";
  team: number;
  characters: Array<Option>;
  levels: Array<Option>;
}

export interface SwitchRow {
  key: string;
  label: string;
  explanation: string;
  mark: string;
  value: boolean | number | null;
  choices: Array<Option>;
  blank: string;
}

export interface HouseRulesScreen {
  type: "house-rules";
  presets: Array<Option>;
  tabs: Array<Option>;
  search: string;
  rows: Array<SwitchRow>;
  why_none: string;
  problem: string;
}

export interface RulesScreen {
  type: "read";
  title: string;
  book: RuleBook;
}

export interface LessonsScreen {
  type: "lessons";
  guide: string;
  welcome: string;
  lessons: Array<Option>;
  onward: Option;
}

export interface MatchRow {
  id: string;
  name: string;
  lines: Array<string>;
  players: Array<Sitter>;
}

export interface MatchesScreen {
  type: "matches";
  rows: Array<MatchRow>;
  note: string;
}

export interface DayCard {
  verdict: string;
  medal: number | null;
  medal_scores: Array<number>;
  by_round: Array<[string, string, string]>;
  notes: Array<string>;
  line_to_share: string;
}

export interface DayScreen {
  type: "day";
  title: string;
  game: string;
  summary: string;
  rivals: Array<Sitter>;
  aim: string;
  label: string;
  card: DayCard | null;
}

export interface TableScreen {
  type: "at-table";
  number: number;
  match: string;
  card: DayCard | null;
}

export type HostMessage = Welcome | Refused | Dismissed | Knocking | Notice | Closing | Presence | Codes | RuleBook | PageTable;

export type SiteMessage = Notice | RuleBook | PageTable | Files | TitleScreen | SettingsScreen | NewMatchScreen | SeatScreen | HouseRulesScreen | RulesScreen | LessonsScreen | MatchesScreen | DayScreen | TableScreen;
