// The tree as the page holds it: the leaves first, and children before their parents.
import { readData, readLines, unpack } from './page.js';

/**
 * @typedef {object} Tree Packed numbers. The first six have one for each branch.
 * @property {string} x In tenths of the picture's unit.
 * @property {string} y
 * @property {string} larger A leaf is its own part.
 * @property {string} smaller
 * @property {string} order
 * @property {string} leaders How many of its first members lead it.
 * @property {string} cut The branches that are the communities.
 * @property {string[]} groups The members of each known group.
 *
 * @typedef {object} Branch
 * @property {number} x
 * @property {number} y
 * @property {string} name Of a leaf.
 * @property {number} size
 * @property {number} order
 * @property {Branch[]} parts The larger first.
 * @property {Branch[]} leaders
 * @property {string[]} groups The known groups of a leaf.
 * @property {Branch} [parent]
 * @property {number} [community] From 1. None above the cut.
 */

/**
 * A branch and all below it, each larger part before the smaller.
 * @param {Branch} top
 */
export function below(top) {
  const found = [];
  for (const waiting = [top]; waiting.length > 0;) {
    const branch = /** @type {Branch} */ (waiting.pop());
    found.push(branch);
    waiting.push(...[...branch.parts].reverse());
  }
  return found;
}

export function readTree() {
  const tree = /** @type {Tree} */ (readData());
  const [names, labels] = [readLines('names'), readLines('labels')];
  const [xs, ys, larger, smaller, orders, leaders]
    = [tree.x, tree.y, tree.larger, tree.smaller, tree.order, tree.leaders].map(unpack);
  /** @type {Branch[]} */
  const branches = [];
  orders.forEach((order, v) => {
    const parts = v < names.length ? [] : [branches[larger[v]], branches[smaller[v]]];
    /** @type {Branch} */
    const branch = { x: xs[v] / 10, y: ys[v] / 10, name: names[v] ?? '', order, parts, size: 1, leaders: [], groups: [] };
    if (parts.length > 0) branch.size = parts[0].size + parts[1].size;
    branch.leaders = (parts.length > 0 ? parts.flatMap((part) => part.leaders) : [branch]).slice(0, leaders[v]);
    for (const part of parts) part.parent = branch;
    branches.push(branch);
  });
  tree.groups.forEach((members, i) => unpack(members).forEach((u) => branches[u].groups.push(labels[i])));
  const cut = unpack(tree.cut).map((v) => branches[v]);
  cut.forEach((top, i) => below(top).forEach((branch) => (branch.community = i + 1)));
  return { branches, leaves: branches.slice(0, names.length), cut };
}
