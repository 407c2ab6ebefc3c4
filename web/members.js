// The list of a set's members: filtered, shown a part at a time, and saved.
import { byId, counted, element, folded, inputById, spell } from './page.js';

/** @typedef {{heading: string, names: string[]}} Part */

const namesAtATime = 500;
/** @type {Part[]} */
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

/** @param {Part[]} shown */
export function showMembers(shown) {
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
