// What both reports need. Users' text reaches the page only as text nodes, never as markup.

/** @typedef {{x: number, y: number}} Place */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes = {}, text = '') {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** @returns {unknown} */
export function readData() {
  return JSON.parse(byId('data').textContent);
}

/** @param {string} id */
export function readLines(id) {
  return byId(id).textContent.split('\n').slice(0, -1);
}

/**
 * Undoes `pack_number` in html_page.hpp.
 * @param {string} text
 */
export function unpack(text) {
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

/**
 * To three digits, and whole numbers in full.
 * @param {number} value
 */
export function spell(value) {
  const whole = value >= 100 || Number.isInteger(value);
  return value.toLocaleString('en', whole ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${spell(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * Users' text within ours, which a right-to-left name cannot reorder.
 * @param {string} text
 */
export function isolated(text) {
  return `\u2068${text}\u2069`;
}

/**
 * @param {string} text
 * @param {number} limit
 */
export function shortened(text, limit = 24) {
  const characters = [...text];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : text;
}

/**
 * For searching without regard to case or accents.
 * @param {string} text
 */
export function folded(text) {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '').toLowerCase().trim();
}

/**
 * A fact without text is left out.
 * @param {string} heading
 * @param {Record<string, string>} facts
 */
export function showFacts(heading, facts) {
  byId('heading').textContent = heading;
  byId('facts').replaceChildren(...Object.entries(facts).flatMap(
    ([term, text]) => (text ? [element('dt', term), element('dd', text)] : [])));
}

/**
 * Calls the action of a key that is pressed while `target` has the focus.
 * @param {HTMLElement} target
 * @param {Record<string, () => void>} actions By key, such as 'b' or 'Shift+ArrowUp'.
 */
export function bindKeys(target, actions) {
  target.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const named = `${event.shiftKey ? 'Shift+' : ''}${event.key}`;
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : named];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
