// Solves a table on the phone, the last turn first. solver/table.py describes its rows, and
// solver/wasm.py the kernel, which works out one turn for four neighbouring values of a row.

/** @import { Compiled, Rows } from "./messages.js" */

const LANES = 4;
const FACES = [1, 2, 3, 4, 5, 6];
const NO_MOVE = -1;
// The games share this thread, and a move must not wait for the coach.
const SLICE_MS = 50;
const ROWS_BETWEEN_LOOKS = 16;
// What the bonus needs at a row's first value, where it is settled.
const OUT_OF_REACH = 1000;

/** Which rows the table has, and where their values go. */
class Layout {
  /** @param {Compiled} rules */
  constructor({ dice, rounds, faces, tiers, alike_bit: alikeBit, bonus, bonus_at: bonusAt }) {
    const cards = 1 << faces.length;
    this.starts = new Uint32Array(cards * tiers.length + 1);
    /** By filled boxes: what the bonus needs at the row's second value. */
    this.leastNeed = new Int16Array(cards);
    /** @type {number[][]} By turns left. */
    this.rows = Array.from({ length: faces.length + 1 }, () => []);
    /** @param {number[]} open @param {number} turns */
    const reach = (open, turns) => dice * open.slice(0, turns).reduce((sum, face) => sum + face, 0);
    const everything = reach(faces, faces.length);

    for (let filled = 0; filled < cards; filled++) {
      const open = faces.filter((_, box) => !((filled >> box) & 1)).sort((a, b) => b - a);
      const least = Math.max(1, bonusAt - (everything - reach(open, open.length)));
      this.leastNeed[filled] = least;
      for (const [tier, { ticked_turns: ticked }] of tiers.entries()) {
        const turns = rounds - (faces.length - open.length) - ticked;
        // No card leaves the first tier without filling that box.
        if (turns < 0 || (tier > 0 && !(filled & alikeBit))) continue;
        const needs = bonus ? Math.max(0, Math.min(reach(open, turns), bonusAt) - least + 1) : 0;
        this.starts[tier * cards + filled + 1] = 1 + needs;
        this.rows[turns].push(tier * cards + filled);
      }
    }
    for (let row = 1; row < this.starts.length; row++) this.starts[row] += this.starts[row - 1];
  }
}

class Solver {
  /** @param {Compiled} rules @param {WebAssembly.Exports} kernel */
  constructor(rules, kernel) {
    this.rules = rules;
    this.layout = new Layout(rules);
    this.values = new Float32Array(/** @type {number} */ (this.layout.starts.at(-1)));
    this.slots = new Float32Array(/** @type {WebAssembly.Memory} */ (kernel.memory).buffer);
    this.turn = /** @type {() => void} */ (kernel.turn);
    this.needs = new Int32Array(LANES);
    this.boxCount = rules.faces.length;
    this.allBoxes = (1 << this.boxCount) - 1;
    /** @param {number} face */
    const bitsOf = (face) => rules.faces.reduce((bits, f, box) => bits | (+(f === face) << box), 0);
    this.lowerBits = bitsOf(0);
    this.faceBits = FACES.map(bitsOf);
  }

  /** A bit for each box that the row's turn cannot fill. @param {number} row */
  closedIn(row) {
    return this.rules.in_order ? ~(~row & (row + 1)) : row;
  }

  /** @param {number} row */
  solveRow(row) {
    const { starts, leastNeed } = this.layout;
    const [start, end] = [starts[row], starts[row + 1]];
    const firstNeed = leastNeed[row & this.allBoxes] - 1;
    this.startRow(row);
    for (let place = start; place < end; place += LANES) {
      for (let lane = 0; lane < LANES; lane++) this.needs[lane] = firstNeed + place - start + lane;
      if (place === start) this.needs[0] = OUT_OF_REACH;
      this.lookAhead(row);
      this.turn();
      for (let lane = 0; lane < LANES && place + lane < end; lane++)
        this.values[place + lane] = this.slots[lane];
    }
  }

  /**
   * The inputs that do not depend on the bonus.
   * @param {number} row
   */
  startRow(row) {
    const { inputs, tiers, alike_table: table, alike_bit: alikeBit, faces } = this.rules;
    /** @param {number} bits */
    const has = (bits) => +((row & bits) === bits);
    const closed = this.closedIn(row);
    this.slots.fill(-Infinity, inputs.upper * LANES, inputs.end * LANES);
    for (const face of FACES) {
      const situation = 4 * has(this.lowerBits) + 2 * has(alikeBit) + has(this.faceBits[face - 1]);
      const points = table[face - 1][situation];
      for (let box = 0; box < this.boxCount; box++) {
        const given = faces[box] === face || (closed >> box) & 1 ? null : points[box];
        if (given !== null)
          this.spread(inputs.alike_points + (face - 1) * this.boxCount + box, given);
      }
    }
    const onTop = tiers[row >> this.boxCount].earns_on_top;
    this.spread(inputs.on_top, onTop ? this.rules.extra_points : 0);
  }

  /** @param {number} row */
  lookAhead(row) {
    const { inputs, tiers, faces, dice } = this.rules;
    const tierAfter = tiers[row >> this.boxCount].after_alike;
    const filled = row & this.allBoxes;
    const closed = this.closedIn(row);
    for (let box = 0; box < this.boxCount; box++) {
      if ((closed >> box) & 1) continue;
      const [face, next] = [faces[box], row | (1 << box)];
      if (!face) this.put(inputs.lower + box, next, 0, 0);
      for (let count = 0; face && count <= dice; count++)
        this.put(inputs.upper + (face - 1) * (dice + 1) + count, next, face * count, face * count);
      const afterAlike = (tierAfter[box] << this.boxCount) | filled | (1 << box);
      this.put(inputs.after_alike + box, afterAlike, 0, 0);
    }
    const afterTick = tierAfter[this.boxCount];
    if (afterTick !== NO_MOVE)
      this.put(inputs.tick, (afterTick << this.boxCount) | filled, this.rules.extra_points, 0);
  }

  /**
   * The worth of a move that gives `points`, `upper` of them towards the bonus, and leads to `row`.
   * @param {number} slot @param {number} row @param {number} points @param {number} upper
   */
  put(slot, row, points, upper) {
    const { values, slots, needs } = this;
    const { starts, leastNeed } = this.layout;
    const start = starts[row];
    const end = starts[row + 1];
    const needingNone = start + 1 - leastNeed[row & this.allBoxes];
    for (let lane = 0; lane < LANES; lane++) {
      const need = needs[lane] - upper;
      const place = need > 0 && needingNone + need < end ? needingNone + need : start;
      slots[slot * LANES + lane] = points + values[place] + (need > 0 ? 0 : this.rules.bonus);
    }
  }

  /** @param {number} slot @param {number} value */
  spread(slot, value) {
    for (let lane = 0; lane < LANES; lane++) this.slots[slot * LANES + lane] = value;
  }
}

/** @param {Compiled} rules @param {BufferSource} kernel @returns {Promise<Rows>} */
export async function solve(rules, kernel) {
  const solver = new Solver(rules, (await WebAssembly.instantiate(kernel)).instance.exports);
  let pauseAt = performance.now() + SLICE_MS;
  for (const [count, row] of solver.layout.rows.slice(1).flat().entries()) {
    solver.solveRow(row);
    if (count % ROWS_BETWEEN_LOOKS || performance.now() < pauseAt) continue;
    await new Promise((wake) => setTimeout(wake));
    pauseAt = performance.now() + SLICE_MS;
  }
  return { starts: solver.layout.starts, values: solver.values };
}
