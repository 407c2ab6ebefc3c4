// The report of a tree: choosing a branch, finding a node, and names that appear on zooming in.
import { below, readTree } from './branches.js';
import { showMembers } from './members.js';
import { bindKeys, byId, counted, element, folded, inputById, isolated, shape, shortened, showFacts, spell } from './page.js';
import { addRing, followPointer, frame, picture, pixel } from './picture.js';
import { Viewport } from './zoom.js';

/** @import { Branch } from './branches.js' */
/** @import { Place } from './page.js' */

const { branches, leaves, cut } = readTree();
const edges = /** @type {SVGGElement} */ (picture.querySelector('.edges'));
const rivers = [...edges.children].map((path) => ({ path, width: Number(path.getAttribute('stroke-width')) }));
const glow = picture.insertBefore(shape('path', { class: 'glow' }), edges);
const labels = picture.appendChild(shape('g'));
const ringChosen = addRing('chosen');
const view = new Viewport(redraw);
/** About the distance between neighbouring leaves. */
const spacing = Math.sqrt(view.width * view.height / leaves.length) / 2;
/** The leaves, by the size of the largest branch that each leads. */
const ranked = [...new Set([...branches].sort((a, b) => b.size - a.size).map(({ leaders }) => leaders[0]))];
let chosen = cut[0];

/** Names the leaves in view that have room, leaders first. In a crowd it names only those. */
function drawLabels() {
  labels.replaceChildren();
  const inView = view.zoom > 1 ? ranked.filter((leaf) => view.holds(leaf)) : [];
  if (inView.length === 0) return;
  const size = 12 * pixel();
  labels.setAttribute('font-size', String(size));
  const taken = new Set();
  for (const leaf of new Set([...chosen.leaders, ...inView.slice(0, inView.length > 250 ? 30 : 250)])) {
    const text = shortened(leaf.name);
    const leftwards = leaf.x < (leaf.parent ?? leaf).x;
    const [x, width] = [leaf.x / size + (leftwards ? -0.8 : 0.8), 0.62 * text.length];
    const [row, start] = [Math.round(leaf.y / size), Math.floor(leftwards ? x - width : x)];
    const cells = Array.from({ length: Math.ceil(width) + 1 }, (_, i) => start + i);
    if (cells.some((cell) => taken.has(`${row} ${cell}`))) continue;
    for (const cell of cells) [-1, 0, 1].forEach((near) => taken.add(`${row + near} ${cell}`));
    const weight = chosen.leaders.includes(leaf) ? 'bold' : 'normal';
    labels.append(shape('text', {
      class: 'label', x: x * size, y: leaf.y + size / 3, 'text-anchor': leftwards ? 'end' : 'start', 'font-weight': weight,
    }, text));
  }
}

function redraw() {
  for (const { path, width } of rivers) path.setAttribute('stroke-width', String(width / Math.sqrt(view.zoom)));
  glow.setAttribute('stroke-width', String(Math.min(0.8 * spacing, 14 * pixel())));
  ringChosen(chosen);
  drawLabels();
}

/** @param {Branch} branch */
function titleOf(branch) {
  return branch.size === 1 ? isolated(shortened(branch.name, 200)) : `A branch of ${counted(branch.size, 'node')}`;
}

/** @param {Branch} branch */
function leadersOf(branch) {
  return branch.leaders.map(({ name }) => isolated(shortened(name, 60))).join(' and ');
}

/**
 * The commonest known groups among some leaves.
 * @param {Branch[]} members
 */
function describeGroups(members) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const label of members.flatMap(({ groups }) => groups)) counts.set(label, (counts.get(label) ?? 0) + 1);
  const told = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 5).map(
    ([label, count]) => isolated(shortened(label, 60)) + (members.length > 1 ? ` (${spell(count)})` : ''));
  return [...told, ...(counts.size > told.length ? [`${spell(counts.size - told.length)} more`] : [])].join(', ');
}

/** @param {Branch} branch */
function describeCommunity({ community }) {
  if (community === undefined) return 'holds several communities';
  return `${cut[community - 1] === chosen ? 'community' : 'within community'} ${community} of ${spell(cut.length)}`;
}

/** @param {Branch | undefined} branch */
function choose(branch) {
  if (!branch) return;
  chosen = branch;
  const all = below(branch);
  const members = all.filter(({ size }) => size === 1);
  glow.setAttribute('d', all.map(({ x, y, parent = { x, y } }) => `M${x} ${y}L${parent.x} ${parent.y}`).join(''));
  showFacts(titleOf(branch), {
    Leaders: branch.size > 1 ? leadersOf(branch) : '',
    'Splits into': branch.parts.map(({ size }) => spell(size)).join(' and '),
    'Strahler order': spell(branch.order),
    'In the cut': describeCommunity(branch),
    'Known groups': describeGroups(members),
  });
  showMembers([{ heading: '', names: members.map(({ name }) => name) }]);
  for (const [id, next] of Object.entries(steps)) byId(id).setAttribute('aria-disabled', String(!next()));
  view.show(view.holds(branch) ? view.centre : branch, view.zoom);
}

function zoomToChosen() {
  view.fit([chosen.parent ?? chosen, ...below(chosen)], Math.min(4 * spacing, view.width / 12));
}

/**
 * @param {Branch} branch
 * @param {string} text
 */
function buttonFor(branch, text) {
  const button = element('button', text);
  button.addEventListener('click', () => {
    choose(branch);
    zoomToChosen();
    frame.focus();
  });
  return button;
}

/** The name itself comes first, then names that start with the text, then the shortest. */
function search() {
  const typed = inputById('search').value;
  const wanted = folded(typed);
  const rank = (/** @type {Branch} */ { name }) => Number(name !== typed) + Number(!folded(name).startsWith(wanted));
  const matches = wanted ? leaves.filter(({ name }) => folded(name).includes(wanted)) : [];
  const shown = matches.map((leaf) => ({ leaf, place: rank(leaf) }))
    .sort((a, b) => a.place - b.place || a.leaf.name.length - b.leaf.name.length).slice(0, 12);
  byId('matches').replaceChildren(...shown.map(({ leaf }) => buttonFor(leaf, shortened(leaf.name, 40))));
  byId('matches').hidden = shown.length === 0;
  byId('found').textContent = wanted ? `${counted(matches.length, 'node')} found` : '';
}

/**
 * To the edge from a branch to its parent.
 * @param {Branch} branch
 * @param {Place} place
 */
function distanceTo({ x, y, parent = undefined }, place) {
  const [dx, dy] = parent ? [parent.x - x, parent.y - y] : [0, 0];
  // It stops short of the fork, which belongs to the parent.
  const share = Math.min(Math.max(((place.x - x) * dx + (place.y - y) * dy) / (dx * dx + dy * dy || 1), 0), 0.7);
  return Math.hypot(x + share * dx - place.x, y + share * dy - place.y);
}

/** By the id of the button. */
const steps = { up: () => chosen.parent, larger: () => chosen.parts[0], smaller: () => chosen.parts[1] };
const roots = branches.filter(({ parent }) => !parent).sort((a, b) => b.size - a.size);

/**
 * To the other part of the parent or, from a root, to another component.
 * @param {number} step
 */
function moveAcross(step) {
  const row = chosen.parent?.parts ?? roots;
  choose(row[(row.indexOf(chosen) + step + row.length) % row.length]);
}

const zooms = {
  'zoom-in': () => view.zoomBy(1.6, view.holds(chosen) ? chosen : view.centre),
  'zoom-out': () => view.zoomBy(1 / 1.6),
  'zoom-all': () => view.show(view.centre, 1),
  'zoom-branch': zoomToChosen,
};
for (const [id, action] of Object.entries(zooms)) byId(id).addEventListener('click', action);
for (const [id, next] of Object.entries(steps)) byId(id).addEventListener('click', () => choose(next()));
bindKeys(frame, {
  ArrowUp: () => choose(steps.up()),
  ArrowDown: () => choose(steps.larger()),
  ArrowLeft: () => moveAcross(-1),
  ArrowRight: () => moveAcross(1),
  'Shift+ArrowUp': () => view.pan(0, -80),
  'Shift+ArrowDown': () => view.pan(0, 80),
  'Shift+ArrowLeft': () => view.pan(-80, 0),
  'Shift+ArrowRight': () => view.pan(80, 0),
  '+': zooms['zoom-in'],
  '=': zooms['zoom-in'],
  '-': zooms['zoom-out'],
  0: zooms['zoom-all'],
  Enter: zoomToChosen,
  '/': () => inputById('search').select(),
});
bindKeys(byId('search'), { Enter: () => byId('matches').querySelector('button')?.click() });
byId('search').addEventListener('input', search);
frame.addEventListener('dblclick', zoomToChosen);
window.addEventListener('resize', redraw);
followPointer({
  all: () => branches,
  distance: distanceTo,
  place: (branch) => branch,
  describe: (branch) => [titleOf(branch), branch.size > 1 ? `led by ${leadersOf(branch)}` : describeGroups([branch])],
  choose,
});
cut.forEach((branch, i) => byId('communities').append(
  buttonFor(branch, `${i + 1}: ${counted(branch.size, 'node')}, led by ${leadersOf(branch)}`)));
choose(chosen);
