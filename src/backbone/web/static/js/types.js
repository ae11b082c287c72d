/**
 * What the server sends. Lengths in an arrangement are card widths.
 *
 * @typedef {[id: number, face: string]} Card
 * @typedef {{mark: string, note: string, words: string, suit: string | null}} Place
 * @typedef {object} Pile
 * @property {string} name
 * @property {string} kind
 * @property {string} label
 * @property {number} hidden cards under the visible ones
 * @property {Card[]} cards bottom first
 * @property {Place | null} place what it takes, while it is empty
 * @property {number} builds for a foundation, 1 up or -1 down
 *
 * @typedef {{x: number, y: number, room: number, shape: string, size: number}} Spot
 * @typedef {{kind: string, x: number, y: number, width: number, height: number}} Ornament
 * @typedef {object} Arrangement
 * @property {number} width
 * @property {number} height
 * @property {Record<string, Spot>} spots
 * @property {Ornament[]} ornaments
 *
 * @typedef {Record<string, number | boolean | string>} Options
 * @typedef {object} View a position to look at
 * @property {string} game
 * @property {string} name
 * @property {string | null} deal
 * @property {Options} options those that differ from the standard rules
 * @property {string} options_text
 * @property {Arrangement[]} arrangements
 * @property {Pile[]} piles
 * @property {number} move_count
 * @property {number} score
 * @property {number} card_count
 * @property {number} round
 * @property {number} rounds
 * @property {string | null} base_rank
 * @property {number} direction
 *
 * @typedef {object} Play
 * @property {number} id
 * @property {number} revision
 * @property {string} level
 * @property {"playing" | "won" | "stuck"} state
 * @property {string | null} stock_move
 * @property {[source: string, count: number, target: string][]} shifts every legal card move
 * @property {Record<string, string>} home where a double tap sends each pile's card
 * @property {string[]} choices piles whose card the player must send home for themselves
 * @property {Record<string, string>} only each pile's target, where just one is useful
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} can_finish
 * @property {number} seconds
 * @property {boolean} helped
 * @typedef {View & Play} Table a game in play
 *
 * @typedef {object} Settings
 * @property {string} theme
 * @property {string} level
 * @property {boolean} four_colours
 * @property {boolean} left_handed
 * @property {boolean} clock
 * @property {boolean} sounds
 * @property {boolean} one_tap
 * @property {boolean} auto_play
 * @property {boolean} outlook
 *
 * @typedef {object} Variant
 * @property {string} id
 * @property {string} name
 * @property {string} summary
 * @property {string[]} other_names
 * @property {string | null} variation_of
 * @property {{name: string, about: string, default: number | boolean, low: number, high: number}[]} options
 * @property {{solver: {won: number, unknown: number, deals: number}, fair: {won: number, deals: number}} | null} odds
 * @property {View} picture
 */
export {};
