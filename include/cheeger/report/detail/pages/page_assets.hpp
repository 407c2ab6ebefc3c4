// Generated from web/ by ./dev embed. Do not edit.
// clang-format off
#pragma once
#include <string_view>

namespace cheeger::detail {

struct page_asset {
  std::string_view hash;  ///< By which the page's security policy knows the text.
  std::string_view text;
};

inline constexpr page_asset page_style{"sha256-jXfo9MdnLIjhlXgsuzlHmYpTR1Upt2S4yyOHXzrKpZo=", R"web(/* Both reports. The page stays light, as its pictures are drawn for white paper. */
:root {
  color-scheme: only light;
  --ink: #1c2127;
  --quiet: #555f6b;
  --rule: #d9dde2;
  --wash: #f4f6f8;
  --accent: #0065a0;
}

* { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }

body {
  max-width: 76rem;
  margin: 0 auto;
  padding: 2rem clamp(0.75rem, 3vw, 2rem);
  font: 1rem/1.5 system-ui, sans-serif;
  color: var(--ink);
  background: white;
  overflow-wrap: anywhere;
}

h1 { margin: 0.3rem 0 1rem; font: 600 clamp(1.35rem, 3vw, 2rem)/1.25 Georgia, serif; }
h2 { margin: 0 0 0.5rem; font-size: 1.1rem; }
h3 { margin: 1rem 0 0.3rem; font-size: 0.9rem; }
p { margin: 0.4rem 0; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.3rem 1.2rem; margin: 0; }
dt { color: var(--quiet); }
dd { margin: 0; }
header, footer, section { padding: 1.2rem 0; }
footer, section { border-top: 1px solid var(--rule); }
footer, .hint, figcaption { font-size: 0.875rem; }
.hint, figcaption, .subject span { color: var(--quiet); }
.subject span { display: inline-block; }
.subject bdi { margin-right: 0.6rem; font-weight: 600; }
#finding { max-width: 62rem; }
#origin dd { font-family: ui-monospace, monospace; white-space: pre-wrap; }

kbd { padding: 0 0.3em; border: 1px solid var(--rule); border-radius: 3px; font: inherit; white-space: nowrap; }
button, input { font: inherit; font-size: 0.9rem; color: inherit; }
button, input[type="search"] {
  max-width: 100%;
  padding: 0.25rem 0.7rem;
  border: 1px solid #87909b;
  border-radius: 5px;
  background: white;
}
button, label { cursor: pointer; }
button:hover { background: #e6eef4; }
button[aria-disabled="true"] { opacity: 0.45; cursor: default; }
input { accent-color: var(--accent); }

.explorer { display: grid; grid-template-columns: minmax(0, 1fr) 24rem; gap: 0 1.5rem; align-items: start; }
#chosen { grid-row: span 2; }
#listing { grid-column: 1; }
.explorer:has(#listing) { grid-template-rows: auto 1fr; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: 1.5rem; }
.tools { display: flex; flex-wrap: wrap; gap: 0.4rem; align-items: center; margin: 0.5rem 0; }
#picture > svg, .pair svg, #drawing svg { display: block; width: 100%; height: auto; }
#picture { margin: 0.5rem 0; border-radius: 6px; user-select: none; }
#picture.pointing { cursor: pointer; }

aside { padding: 1rem; border-radius: 8px; background: var(--wash); }
aside dl { gap: 0.1rem 1rem; font-size: 0.9rem; }
figure { margin: 0.8rem 0 0; }
#drawing svg { margin-bottom: 0.3rem; border-radius: 6px; }

#tip {
  position: fixed;
  z-index: 1;
  width: max-content;
  max-width: min(20rem, 90vw);
  padding: 0.35rem 0.6rem;
  border-radius: 5px;
  font-size: 0.85rem;
  color: white;
  background: var(--ink);
  pointer-events: none;
}
#tip > :first-child { font-weight: 600; }

#switches { display: flex; flex-wrap: wrap; gap: 0.1rem 1.1rem; margin: 0; padding: 0; border: 0; font-size: 0.9rem; }
#switches label { display: flex; gap: 0.3rem; align-items: center; }
#switches svg { flex: none; }

.ring { fill: none; stroke: var(--ink); stroke-width: 1; vector-effect: non-scaling-stroke; }
.ring.chosen { stroke: var(--accent); stroke-width: 3; }
.glow { fill: none; stroke: #f8ef95; stroke-linecap: round; stroke-linejoin: round; }
.label { fill: var(--ink); stroke: white; stroke-width: 0.25em; stroke-linejoin: round; paint-order: stroke; pointer-events: none; }
.off, .zoomed .notes { display: none; }
.map { border: 1px solid var(--rule); overflow: hidden; }
.map.zoomed { cursor: grab; touch-action: none; }
#picture.map > svg { max-height: 82vh; }

#members { max-height: 22rem; overflow-y: auto; }
#members h3:first-child { margin-top: 0; }
.names { display: flex; flex-wrap: wrap; gap: 0.25rem; margin: 0; padding: 0; list-style: none; font-size: 0.85rem; }
.names li { padding: 0 0.4rem; border-radius: 4px; background: #e6ebf0; unicode-bidi: isolate; white-space: pre-wrap; }
.choices { display: flex; flex-wrap: wrap; gap: 0.3rem; }
#communities { max-height: 16rem; padding: 5px; overflow-y: auto; }

@media (max-width: 56rem) {
  .explorer { grid-template-columns: minmax(0, 1fr); }
  #drawing svg { max-width: 24rem; }
}
@media (max-width: 36rem) {
  body { padding-top: 0; }
  #picture:not(.map) text, .pair text:not(.legend) { font-size: 17px; }
  #finding, #origin { display: block; }
  #finding dd, #origin dd { margin-bottom: 0.5rem; }
}
@media print {
  .tools, .keys { display: none; }
  #members, #communities { max-height: none; }
}
)web"};

/// Comes before each page's own script, whose hash is of the two together.
inline constexpr std::string_view shared_script = R"web(
function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}
function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
function shape(tag, attributes = {}, text = '') {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}
function readData() {
  return JSON.parse(byId('data').textContent);
}
function readLines(id) {
  return byId(id).textContent.split('\n').slice(0, -1);
}
function unpack(text) {
  const numbers = [];
  let [number, unit] = [0, 1];
  for (const character of text.replaceAll('!', '\\')) {
    const digit = character.charCodeAt(0) - '?'.charCodeAt(0);
    number += (digit % 32) * unit;
    unit *= 32;
    if (digit < 32) continue;
    numbers.push(number);
    [number, unit] = [0, 1];
  }
  return numbers;
}
function spell(value) {
  const whole = value >= 100 || Number.isInteger(value);
  return value.toLocaleString('en', whole ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}
function counted(count, noun) {
  return `${spell(count)} ${noun}${count === 1 ? '' : 's'}`;
}
function isolated(text) {
  return `\u2068${text}\u2069`;
}
function shortened(text, limit = 24) {
  const characters = [...text];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : text;
}
function folded(text) {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '').toLowerCase().trim();
}
function showFacts(heading, facts) {
  byId('heading').textContent = heading;
  byId('facts').replaceChildren(...Object.entries(facts).flatMap(
    ([term, text]) => (text ? [element('dt', term), element('dd', text)] : [])));
}
function bindKeys(target, actions) {
  target.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const named = `${event.shiftKey ? 'Shift+' : ''}${event.key}`;
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : named];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
const frame = byId('picture');
const picture = /** @type {SVGSVGElement} */ (frame.querySelector('svg'));
function pixel() {
  return 1 / (picture.getScreenCTM()?.a ?? 1);
}
function placeOf(event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());
}
function addRing(kind) {
  const ring = picture.appendChild(shape('circle', { class: `ring ${kind} off` }));
  return (/** @type {Place | undefined} */ place) => {
    ring.classList.toggle('off', !place);
    if (!place) return;
    ring.setAttribute('cx', String(place.x));
    ring.setAttribute('cy', String(place.y));
    ring.setAttribute('r', String(8 * pixel()));
  };
}
function followPointer({ all, distance, place, describe, choose }) {
  const moveRing = addRing('hovered');
  const tip = document.body.appendChild(Object.assign(element('div'), { id: 'tip', hidden: true }));
  function nearest(event) {
    const pointer = placeOf(event);
    let reach = 24 * pixel();
    let found;
    for (const thing of all()) {
      const gap = distance(thing, pointer);
      if (gap < reach) [reach, found] = [gap, thing];
    }
    return found;
  }
  function hide() {
    tip.hidden = true;
    moveRing(undefined);
    frame.classList.remove('pointing');
  }
  frame.addEventListener('pointermove', (event) => {
    const thing = event.buttons === 0 ? nearest(event) : undefined;
    if (thing === undefined) return hide();
    frame.classList.add('pointing');
    moveRing(place(thing));
    tip.replaceChildren(...describe(thing).map((line) => element('div', line)));
    tip.hidden = false;
    const rightmost = document.documentElement.clientWidth - tip.offsetWidth - 4;
    const above = event.clientY - tip.offsetHeight - 18;
    tip.style.left = `${Math.min(event.clientX + 14, rightmost)}px`;
    tip.style.top = `${above > 0 ? above : event.clientY + 22}px`;
  });
  for (const type of ['pointerleave', 'keydown', 'wheel', 'dblclick']) frame.addEventListener(type, hide);
  frame.addEventListener('click', (event) => {
    const thing = nearest(event);
    if (thing !== undefined) choose(thing);
  });
}
const namesAtATime = 500;
let parts = [];
let room = namesAtATime;
function drawMembers() {
  const wanted = folded(inputById('filter').value);
  const list = document.createDocumentFragment();
  let matching = 0;
  for (const { heading, names } of parts) {
    const matches = wanted ? names.filter((name) => folded(name).includes(wanted)) : names;
    if (matches.length > 0 && matching < room) {
      if (heading) list.append(element('h3', heading));
      const items = list.appendChild(element('ul'));
      items.className = 'names';
      for (const name of matches.slice(0, room - matching)) items.append(element('li', name));
    }
    matching += matches.length;
  }
  byId('members').replaceChildren(list);
  byId('more').hidden = matching <= room;
  const shown = matching > room ? `${spell(room)} of ` : '';
  const told = `${shown}${counted(matching, wanted ? 'matching name' : 'name')}`;
  byId('listed').textContent = wanted || shown ? told : '';
}
function showMembers(shown) {
  parts = shown;
  room = namesAtATime;
  drawMembers();
}
byId('filter').addEventListener('input', () => showMembers(parts));
byId('more').addEventListener('click', () => {
  room *= 2;
  drawMembers();
  if (byId('more').hidden) byId('members').focus();
});
byId('save').addEventListener('click', () => {
  const lines = parts.flatMap(({ names }) => names.map((name) => `${name}\n`));
  const href = URL.createObjectURL(new Blob([lines.join('')], { type: 'text/plain' }));
  Object.assign(element('a'), { href, download: 'members.txt' }).click();
  URL.revokeObjectURL(href);
});
)web";

inline constexpr std::string_view profile_markup = R"web(<section class="explorer">
<div>
<fieldset id="switches" aria-label="Curves">{{switches}}</fieldset>
<div id="picture" tabindex="0" role="application" aria-label="The profile" aria-describedby="keys">{{picture}}</div>
<p class="hint keys" id="keys">Click a point to see its set. With the plot in focus,
<kbd>←</kbd> <kbd>→</kbd> <kbd>Home</kbd> <kbd>End</kbd> move along a curve,
<kbd>↑</kbd> <kbd>↓</kbd> change curves, and <kbd>B</kbd> goes to a curve's best set.</p>
<p class="hint">Each point is the best set found at its size. Conductance is the share of a set's
edge ends that lead out of it, by weight if there are weights. A lower value means a better separated set.
Coherence is the conductance of the best cut inside the set, divided by the set's own conductance.
If it is above 1, the set is easier to separate from the graph than to split.</p>
</div>
<aside id="chosen" aria-label="The chosen point">
<div aria-live="polite"><h2 id="heading"></h2><dl id="facts"></dl></div>
<p class="hint" id="remark"></p>
<figure id="figure"><div id="drawing"></div>
<figcaption>Orange members have edges to the rest of the graph. Each such edge is a stub, up to 12 for a member.</figcaption></figure>
</aside>
<div id="listing"><h3>Members</h3>
<div class="tools">
<input type="search" id="filter" placeholder="Filter by name" aria-label="Filter the members by name">
<button type="button" id="save">Save as text</button>
</div>
<div id="members" tabindex="0" role="group" aria-label="Members"></div>
<div class="tools">
<span class="hint" id="listed" role="status"></span>
<button type="button" id="more">Show more</button>
</div>
</div>
</section>
)web";

inline constexpr page_asset profile_script{"sha256-6xwyfWKJkPLDeY2agUXuB0neAf66Kqmg3jRoyt9w2K4=", R"web(
const { curves, sets, first } = /** @type {Profile} */ (readData());
const names = readLines('names');
const switches = [...byId('switches').querySelectorAll('input')];
const ringChosen = addRing('chosen');
let chosen;
function shownCurves() {
  const on = switches.filter((box) => box.checked).map((box) => box.value);
  return curves.filter((curve) => curve.points.length > 0 && on.includes(curve.series));
}
function least(curve, cost) {
  return { curve, point: curve.points.reduce((a, b) => (cost(b) < cost(a) ? b : a)) };
}
function bestOf(curve) {
  return least(curve, (point) => point.conductance);
}
function membersOf(set) {
  return set.runs.map((run) => {
    let place = 0;
    return unpack(run).map((gap) => names[place += gap]);
  });
}
function describeSize({ size, outside }) {
  return counted(size, 'node') + (outside ? ` outside a known group of ${spell(outside)}` : '');
}
function describePieces({ pieces }, set) {
  if (pieces === undefined) return '';
  if (pieces === 1) return '1 (the set is connected)';
  if (!set) return spell(pieces);
  return `${spell(pieces)}, of sizes ${set.largest.map(spell).join(', ')}${pieces > set.largest.length ? ', …' : ''}`;
}
function describeCoherence({ size, pieces }, { coherence, estimated }) {
  if (coherence === undefined) return size > 1 ? 'not measured at this size' : '';
  return pieces === 1 ? `${spell(coherence)}${estimated ? ' or less' : ''}` : '0 (the set is not connected)';
}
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
function moveAlong(steps) {
  if (!chosen) return;
  const { curve, point } = chosen;
  const place = Math.min(Math.max(curve.points.indexOf(point) + steps, 0), curve.points.length - 1);
  choose({ curve, point: curve.points[place] });
}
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
)web"};

inline constexpr std::string_view tree_markup = R"web(<section class="explorer">
<div>
<div class="tools">
<input type="search" id="search" placeholder="Find a node" aria-label="Find a node">
<button type="button" id="zoom-in" aria-label="Zoom in">+</button>
<button type="button" id="zoom-out" aria-label="Zoom out">−</button>
<button type="button" id="zoom-all">Whole tree</button>
<span class="hint" id="found" role="status"></span>
</div>
<div class="choices tools" id="matches" hidden></div>
<div id="picture" class="map" tabindex="0" role="application" aria-label="The tree" aria-describedby="keys">{{picture}}</div>
<p class="hint keys" id="keys">Click a branch to see its members, and double-click to zoom to it.
With the tree in focus, the wheel or <kbd>+</kbd> <kbd>−</kbd> <kbd>0</kbd> zoom, and dragging or
<kbd>Shift</kbd> with an arrow pans. <kbd>↑</kbd> goes towards the root, <kbd>↓</kbd> into the larger
part, <kbd>←</kbd> <kbd>→</kbd> to the other part. <kbd>Enter</kbd> zooms to the branch, and
<kbd>/</kbd> finds a node.</p>
<p class="hint">Each tip is a node, and each branch is a community. A branch forks where its community split in two.
Its leaders are the two nodes that stayed together longest.</p>
</div>
<aside aria-label="The chosen branch">
<div aria-live="polite"><h2 id="heading"></h2><dl id="facts"></dl></div>
<div class="tools">
<button type="button" id="zoom-branch">Zoom to it</button>
<button type="button" id="up">Parent</button>
<button type="button" id="larger">Larger part</button>
<button type="button" id="smaller">Smaller part</button>
</div>
<h3>Members</h3>
<div class="tools">
<input type="search" id="filter" placeholder="Filter by name" aria-label="Filter the members by name">
<button type="button" id="save">Save as text</button>
</div>
<div id="members" tabindex="0" role="group" aria-label="Members"></div>
<div class="tools">
<span class="hint" id="listed" role="status"></span>
<button type="button" id="more">Show more</button>
</div>

</aside>
</section>
<section>
<h2>The communities of the cut</h2>
<div class="choices" id="communities"></div>
</section>
<section class="pair"><div>{{sizes}}</div><div>{{strahler}}</div></section>
)web";

inline constexpr page_asset tree_script{"sha256-vZ6KuNgywrX2QQIFxaOYFQ5w6ICmNFVG6bAFvoskn2Q=", R"web(
class Viewport {
  constructor(redraw) {
    this.redraw = redraw;
    this.width = picture.viewBox.baseVal.width;
    this.height = picture.viewBox.baseVal.height;
    this.zoom = 1;
    this.centre = { x: this.width / 2, y: this.height / 2 };
    this.followWheel();
    this.followDrags();
  }
  show(centre, zoom) {
    this.zoom = Viewport.allowed(zoom);
    const [width, height] = [this.width / this.zoom, this.height / this.zoom];
    const left = Math.min(Math.max(centre.x - width / 2, 0), this.width - width);
    const top = Math.min(Math.max(centre.y - height / 2, 0), this.height - height);
    this.centre = { x: left + width / 2, y: top + height / 2 };
    picture.setAttribute('viewBox', `${left} ${top} ${width} ${height}`);
    frame.classList.toggle('zoomed', this.zoom > 1);
    this.redraw();
  }
  static allowed(zoom) {
    return zoom < 1.01 ? 1 : Math.min(zoom, 200);
  }
  zoomBy(factor, fixed = this.centre) {
    const shrink = this.zoom / Viewport.allowed(this.zoom * factor);
    const x = fixed.x + (this.centre.x - fixed.x) * shrink;
    const y = fixed.y + (this.centre.y - fixed.y) * shrink;
    this.show({ x, y }, this.zoom * factor);
  }
  pan(right, down) {
    this.show({ x: this.centre.x + right * pixel(), y: this.centre.y + down * pixel() }, this.zoom);
  }
  fit(places, margin) {
    const [low, high] = [Math.min, Math.max].map((pick) => places.reduce(
      (a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) })));
    this.show({ x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 },
      Math.min(this.width / (high.x - low.x + 2 * margin), this.height / (high.y - low.y + 2 * margin)));
  }
  holds({ x, y }) {
    return 2 * this.zoom * Math.abs(x - this.centre.x) <= this.width
      && 2 * this.zoom * Math.abs(y - this.centre.y) <= this.height;
  }
  followWheel() {
    frame.addEventListener('wheel', (event) => {
      if (!event.ctrlKey && document.activeElement !== frame) return;
      event.preventDefault();
      this.zoomBy(2 ** (-Math.min(Math.max(event.deltaY, -100), 100) / 200), placeOf(event));
    }, { passive: false });
  }
  followDrags() {
    let last = { x: 0, y: 0 };
    let dragged = false;
    frame.addEventListener('pointerdown', (event) => {
      last = { x: event.clientX, y: event.clientY };
      dragged = false;
      frame.setPointerCapture(event.pointerId);
    });
    frame.addEventListener('pointermove', (event) => {
      if (!frame.hasPointerCapture(event.pointerId)) return;
      const [right, down] = [last.x - event.clientX, last.y - event.clientY];
      dragged ||= Math.hypot(right, down) > 4;
      if (!dragged) return;
      last = { x: event.clientX, y: event.clientY };
      this.pan(right, down);
    });
    frame.addEventListener('click', (event) => dragged && event.stopImmediatePropagation(), { capture: true });
  }
}
function below(top) {
  const found = [];
  for (const waiting = [top]; waiting.length > 0;) {
    const branch = /** @type {Branch} */ (waiting.pop());
    found.push(branch);
    waiting.push(...[...branch.parts].reverse());
  }
  return found;
}
function readTree() {
  const tree = /** @type {Tree} */ (readData());
  const [names, labels] = [readLines('names'), readLines('labels')];
  const [xs, ys, larger, smaller, orders, leaders]
    = [tree.x, tree.y, tree.larger, tree.smaller, tree.order, tree.leaders].map(unpack);
  const branches = [];
  orders.forEach((order, v) => {
    const parts = v < names.length ? [] : [branches[larger[v]], branches[smaller[v]]];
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
const { branches, leaves, cut } = readTree();
const edges = /** @type {SVGGElement} */ (picture.querySelector('.edges'));
const rivers = [...edges.children].map((path) => ({ path, width: Number(path.getAttribute('stroke-width')) }));
const glow = picture.insertBefore(shape('path', { class: 'glow' }), edges);
const labels = picture.appendChild(shape('g'));
const ringChosen = addRing('chosen');
const view = new Viewport(redraw);
const spacing = Math.sqrt(view.width * view.height / leaves.length) / 2;
const ranked = [...new Set([...branches].sort((a, b) => b.size - a.size).map(({ leaders }) => leaders[0]))];
let chosen = cut[0];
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
function titleOf(branch) {
  return branch.size === 1 ? isolated(shortened(branch.name, 200)) : `A branch of ${counted(branch.size, 'node')}`;
}
function leadersOf(branch) {
  return branch.leaders.map(({ name }) => isolated(shortened(name, 60))).join(' and ');
}
function describeGroups(members) {
  const counts = new Map();
  for (const label of members.flatMap(({ groups }) => groups)) counts.set(label, (counts.get(label) ?? 0) + 1);
  const told = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 5).map(
    ([label, count]) => isolated(shortened(label, 60)) + (members.length > 1 ? ` (${spell(count)})` : ''));
  return [...told, ...(counts.size > told.length ? [`${spell(counts.size - told.length)} more`] : [])].join(', ');
}
function describeCommunity({ community }) {
  if (community === undefined) return 'holds several communities';
  return `${cut[community - 1] === chosen ? 'community' : 'within community'} ${community} of ${spell(cut.length)}`;
}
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
function buttonFor(branch, text) {
  const button = element('button', text);
  button.addEventListener('click', () => {
    choose(branch);
    zoomToChosen();
    frame.focus();
  });
  return button;
}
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
function distanceTo({ x, y, parent = undefined }, place) {
  const [dx, dy] = parent ? [parent.x - x, parent.y - y] : [0, 0];
  const share = Math.min(Math.max(((place.x - x) * dx + (place.y - y) * dy) / (dx * dx + dy * dy || 1), 0), 0.7);
  return Math.hypot(x + share * dx - place.x, y + share * dy - place.y);
}
const steps = { up: () => chosen.parent, larger: () => chosen.parts[0], smaller: () => chosen.parts[1] };
const roots = branches.filter(({ parent }) => !parent).sort((a, b) => b.size - a.size);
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
)web"};

}  // namespace cheeger::detail
