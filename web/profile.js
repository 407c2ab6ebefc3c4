// The report of a profile: switches for the curves, and the set behind each point.
import { showMembers } from './members.js';
import { bindKeys, byId, counted, readData, readLines, shape, shortened, showFacts, spell, unpack } from './page.js';
import { addRing, followPointer, frame, picture } from './picture.js';

/**
 * @typedef {object} Point
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {number} conductance
 * @property {number} [cut] The lower bound has no sets, and so nothing from here on.
 * @property {number} [volume]
 * @property {number} [pieces]
 * @property {number} [set] Its place among the sets. A rewired copy's are left out.
 * @property {number} [rewired] The least conductance of a rewired copy at this size.
 * @property {number} [outside] The size of a known group, if the set is all that lies outside it.
 * @property {number} [bound] Already rounded down, as is the conductance of a point of the bound.
 * @property {boolean} [optimal]
 *
 * @typedef {object} Curve
 * @property {string} name
 * @property {string} series The switch that it obeys.
 * @property {Point[]} points
 *
 * @typedef {object} NodeSet
 * @property {string[]} runs Packed gaps between names: a run for each piece, or one for all.
 * @property {number[]} largest The sizes of the largest pieces.
 * @property {number} [coherence]
 * @property {boolean} [estimated] The coherence comes from a search for the inner cut.
 *
 * @typedef {{curves: Curve[], sets: NodeSet[], first: number}} Profile
 * @typedef {{curve: Curve, point: Point}} Spot
 */

const { curves, sets, first } = /** @type {Profile} */ (readData());
const names = readLines('names');
const switches = [...byId('switches').querySelectorAll('input')];
const ringChosen = addRing('chosen');
/** @type {Spot | undefined} */
let chosen;

function shownCurves() {
  const on = switches.filter((box) => box.checked).map((box) => box.value);
  return curves.filter((curve) => curve.points.length > 0 && on.includes(curve.series));
}

/**
 * @param {Curve} curve
 * @param {(point: Point) => number} cost
 * @returns {Spot}
 */
function least(curve, cost) {
  return { curve, point: curve.points.reduce((a, b) => (cost(b) < cost(a) ? b : a)) };
}

/** @param {Curve} curve */
function bestOf(curve) {
  return least(curve, (point) => point.conductance);
}

/** @param {NodeSet} set */
function membersOf(set) {
  return set.runs.map((run) => {
    let place = 0;
    return unpack(run).map((gap) => names[place += gap]);
  });
}

/** @param {Point} point */
function describeSize({ size, outside }) {
  return counted(size, 'node') + (outside ? ` outside a known group of ${spell(outside)}` : '');
}

/**
 * @param {Point} point
 * @param {NodeSet} [set]
 */
function describePieces({ pieces }, set) {
  if (pieces === undefined) return '';
  if (pieces === 1) return '1 (the set is connected)';
  if (!set) return spell(pieces);
  return `${spell(pieces)}, of sizes ${set.largest.map(spell).join(', ')}${pieces > set.largest.length ? ', …' : ''}`;
}

/**
 * @param {Point} point
 * @param {NodeSet} set
 */
function describeCoherence({ size, pieces }, { coherence, estimated }) {
  if (coherence === undefined) return size > 1 ? 'not measured at this size' : '';
  return pieces === 1 ? `${spell(coherence)}${estimated ? ' or less' : ''}` : '0 (the set is not connected)';
}

/**
 * Its dots are in the order of the members.
 * @param {Point} point
 * @param {string[]} members
 */
function showDrawing({ set, size }, members) {
  const template = document.getElementById(`set-${set}`);
  byId('figure').hidden = !template;
  if (!(template instanceof HTMLTemplateElement)) return;
  byId('drawing').replaceChildren(template.content.cloneNode(true));
  const drawing = /** @type {SVGSVGElement} */ (byId('drawing').firstElementChild);
  drawing.setAttribute('aria-label', 'A drawing of the set');
  const dots = drawing.querySelectorAll('circle');
  const labelled = size <= 30 && members.join('').length <= 160;
  members.forEach((name, i) => {
    dots[i].append(shape('title', {}, name));
    if (!labelled) return;
    const [x, y] = [dots[i].cx.baseVal.value, dots[i].cy.baseVal.value - 7];
    drawing.append(shape('text', { x, y, class: 'label', 'font-size': 10, 'text-anchor': 'middle' }, shortened(name, 12)));
  });
}

/** @param {Spot} spot */
function choose(spot) {
  chosen = spot;
  const { curve, point } = spot;
  const { cut, volume, rewired, bound, size } = point;
  const set = point.set === undefined ? undefined : sets[point.set];
  ringChosen(point);
  showFacts(`${describeSize(point)} · ${curve.name}`, {
    Conductance: `${cut === undefined ? 'at least ' : ''}${spell(point.conductance)}`,
    Cut: cut === undefined || volume === undefined ? '' : `${spell(cut)}, out of a volume of ${spell(volume)}`,
    Pieces: describePieces(point, set),
    Coherence: set ? describeCoherence(point, set) : '',
    Rewired: rewired === undefined ? '' : `${spell(rewired)} at this size`,
    'Lower bound': bound === undefined ? '' : `${spell(bound)}${point.optimal ? ' (the set is proven optimal)' : ''}`,
  });

  const runs = set ? membersOf(set) : [];
  const members = runs.flat();
  const byPiece = runs.length > 1 && members.length === size;
  byId('listing').hidden = members.length === 0;
  showMembers(runs.map((run, i) => (
    { heading: byPiece ? `Piece ${i + 1}: ${counted(run.length, 'node')}` : '', names: run })));
  showDrawing(point, members);
  let remark = members.length < size ? `This page lists only ${spell(members.length)} of its members.` : '';
  if (set && byId('figure').hidden) remark = `This set is too large to draw. ${remark}`;
  if (members.length === 0) remark = 'This page was made without the sets\' members.';
  if (!set) remark = 'This set belongs to a rewired copy, so it has no members to show.';
  if (cut === undefined) remark = 'No set of this size has a lower conductance.';
  byId('remark').textContent = remark;
}

/** @param {number} steps */
function moveAlong(steps) {
  if (!chosen) return;
  const { curve, point } = chosen;
  const place = Math.min(Math.max(curve.points.indexOf(point) + steps, 0), curve.points.length - 1);
  choose({ curve, point: curve.points[place] });
}

/** @param {number} step */
function changeCurve(step) {
  if (!chosen) return;
  const shown = shownCurves();
  const { curve, point: { x } } = chosen;
  const next = shown[(shown.indexOf(curve) + step + shown.length) % shown.length];
  choose(least(next, (point) => Math.abs(point.x - x)));
}

function obeySwitches() {
  for (const box of switches) {
    for (const drawn of picture.querySelectorAll(`[data-series='${box.value}']`)) {
      drawn.classList.toggle('off', !box.checked);
    }
  }
  const shown = shownCurves();
  byId('chosen').hidden = shown.length === 0;
  if (shown.length === 0) {
    chosen = undefined;
    ringChosen(undefined);
    byId('listing').hidden = true;
  } else if (!chosen || !shown.includes(chosen.curve)) {
    choose(bestOf(shown.includes(curves[first]) ? curves[first] : shown[0]));
  }
}

followPointer({
  all: () => shownCurves().flatMap((curve) => curve.points.map((point) => ({ curve, point }))),
  distance: ({ point }, { x, y }) => Math.hypot(point.x - x, point.y - y),
  place: ({ point }) => point,
  describe: ({ curve, point, point: { pieces = 1, conductance, cut, volume } }) => [
    curve.name,
    describeSize(point) + (pieces > 1 ? ` in ${counted(pieces, 'piece')}` : ''),
    cut === undefined || volume === undefined
      ? `conductance at least ${spell(conductance)}`
      : `conductance ${spell(conductance)} = ${spell(cut)} / ${spell(volume)}`,
  ],
  choose,
});
bindKeys(frame, {
  ArrowLeft: () => moveAlong(-1),
  ArrowRight: () => moveAlong(1),
  PageUp: () => moveAlong(-10),
  PageDown: () => moveAlong(10),
  Home: () => moveAlong(-Infinity),
  End: () => moveAlong(Infinity),
  ArrowUp: () => changeCurve(-1),
  ArrowDown: () => changeCurve(1),
  b: () => chosen && choose(bestOf(chosen.curve)),
});
byId('switches').addEventListener('change', obeySwitches);
obeySwitches();
