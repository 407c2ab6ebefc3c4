// The main picture, and how the pointer picks things in it.
import { byId, element, shape } from './page.js';

/** @import { Place } from './page.js' */

export const frame = byId('picture');
export const picture = /** @type {SVGSVGElement} */ (frame.querySelector('svg'));

/** The picture's units in one pixel of the screen. */
export function pixel() {
  return 1 / (picture.getScreenCTM()?.a ?? 1);
}

/**
 * @param {MouseEvent} event
 * @returns {Place}
 */
export function placeOf(event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());
}

/**
 * A circle to put round things. Returns the function that moves or hides it.
 * @param {string} kind
 */
export function addRing(kind) {
  const ring = picture.appendChild(shape('circle', { class: `ring ${kind} off` }));
  return (/** @type {Place | undefined} */ place) => {
    ring.classList.toggle('off', !place);
    if (!place) return;
    ring.setAttribute('cx', String(place.x));
    ring.setAttribute('cy', String(place.y));
    ring.setAttribute('r', String(8 * pixel()));
  };
}

/**
 * Describes the thing nearest to the pointer, and chooses it on a click.
 * @template Thing
 * @param {object} things
 * @param {() => Iterable<Thing>} things.all Of two equally near, the first is taken.
 * @param {(thing: Thing, place: Place) => number} things.distance
 * @param {(thing: Thing) => Place} things.place
 * @param {(thing: Thing) => string[]} things.describe
 * @param {(thing: Thing) => void} things.choose
 */
export function followPointer({ all, distance, place, describe, choose }) {
  const moveRing = addRing('hovered');
  const tip = document.body.appendChild(Object.assign(element('div'), { id: 'tip', hidden: true }));

  /** @param {MouseEvent} event */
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
