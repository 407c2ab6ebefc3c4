// Uses both reports as a reader does, and compares them with the program's data files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { cheeger, cleanUp, factOf, membersOn, middleOf, press, read, textOf, withReport, writeCsv } from './browser.js';

/** @import { Page } from 'playwright-core' */

/**
 * @param {string} out
 * @param {string} curve
 * @returns {{size: number, cut: number, volume: number, conductance: number, pieces: number, members: string[]}[]}
 */
function savedSets(out, curve) {
  return read(`${out}/sets.jsonl`).trim().split('\n').map((line) => JSON.parse(line)).filter((set) => set.curve === curve);
}

/** @param {string[]} nodes */
function clique(nodes) {
  return nodes.flatMap((u, i) => nodes.slice(0, i).map((v) => [v, u]));
}

/** @param {Page} page */
async function viewOf(page) {
  return (await page.getAttribute('#picture > svg', 'viewBox') ?? '').split(' ').map(Number);
}

after(cleanUp);

const hostile = [
  '</script><script>alert(1)</script>', '<img src=x onerror=alert(2)>', '</div></template><!--', '"\'><svg onload=alert(3)>',
  '&lt;b&gt; &amp', '{{members}} ${alert(4)} \\', '__proto__', 'שלום \u202Eé 日本 🙂 \u2028.',
];
const plain = ['Ann', 'Béa', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo'];
const [file, label] = ['<img src=x onerror=alert(5)> it\'s.csv', '</text><a href=x>label</a>'];
writeCsv(file, [['source', 'target'], ...clique(hostile), ...clique(plain), [hostile[0], 'Ann']]);
writeCsv('sides.csv', [['node', 'side'], ...hostile.map((u) => [u, label]), ...plain.map((u) => [u, 'plain'])]);
cheeger('ncp', file, '--groups', 'sides.csv', '--out', 'cliques', '--seed', '7');
cheeger('tree', file, '--groups', 'sides.csv', '--out', 'clique-tree', '--seed', '7', '--null', '1');
cheeger('generate', 'forest-fire', '--nodes', '1500', '--forward', '0.3', '--out', 'fire.txt');
cheeger('ncp', 'fire.txt', '--out', 'fire', '--effort', 'fast');
writeCsv('greater.csv', [plain]);
cheeger('ncp', file, '--groups', 'greater.csv', '--out', 'greater');
cheeger('ncp', file, '--no-sets', '--out', 'bare');
writeCsv('apart.csv', [['source', 'target'], ...clique(['a', 'b', 'c']), ['x', 'y'], ['z', 'z']]);
cheeger('tree', 'apart.csv', '--out', 'apart');

test('each point of a profile, reached by keyboard, shows the set that was saved', () => withReport('fire', async (page) => {
  const sets = savedSets('fire', 'best');
  await page.focus('#picture');
  await press(page, 'Home');
  for (let i = 0; sets[i]?.size <= 500; i += 19) {
    const { size, cut, volume, pieces, members } = sets[i];
    assert.equal(await textOf(page, '#heading'), `${size.toLocaleString('en')} node${size > 1 ? 's' : ''} · best`);
    assert.equal(await factOf(page, 'Cut'), `${cut}, out of a volume of ${volume.toLocaleString('en')}`);
    assert.equal(parseInt(await factOf(page, 'Pieces')), pieces);
    assert.deepEqual(await membersOn(page), members.sort());
    assert.equal(await page.locator('#members ul').count(), pieces);
    if (size <= 60) assert.deepEqual((await page.locator('#drawing circle').allTextContents()).sort(), members);
    await press(page, 'PageDown', 'PageDown', 'ArrowLeft');
  }
  await press(page, 'End');
  assert.equal((await membersOn(page)).length, 500);
  while (await page.isVisible('#more')) await page.press('#more', 'Enter');
  assert.deepEqual(await membersOn(page), sets.at(-1)?.members.sort());
  await page.fill('#filter', '77');
  assert.deepEqual(await membersOn(page), sets.at(-1)?.members.filter((name) => name.includes('77')));
}));

test('a point of a profile answers to the pointer', () => withReport('fire', async (page) => {
  const best = savedSets('fire', 'best').reduce((a, b) => (b.conductance < a.conductance ? b : a));
  assert.match(await textOf(page, 'h1'), new RegExp(`has ${best.size} nodes`));
  const { x, y } = await middleOf(page, '.ring.chosen');
  const line = await page.locator('#picture [data-series=best] .line').boundingBox();
  assert(line && Math.abs(line.y + line.height - y) < 3, 'the ring is at the foot of the drawn curve');
  await page.press('#picture', 'Home');
  await page.mouse.move(x, y);
  assert.match(await textOf(page, '#tip'), new RegExp(`^best${best.size} nodes.* = ${best.cut} / `));
  await page.mouse.click(x, y);
  assert.equal(await textOf(page, '#heading'), `${best.size} nodes · best`);
  await page.mouse.move(0, 0);
  assert(await page.isHidden('#tip'));
}));

test('curves are switched by keyboard, and a rewired one has no members', () => withReport('fire', async (page) => {
  const drawn = () => page.locator('#picture [data-series]:visible').count();
  const all = await drawn();
  await press(page, 'Tab', 'Space');
  assert.equal(await drawn(), all - 1);
  assert.match(await textOf(page, '#heading'), /· connected$/);
  await page.press('#picture', 'ArrowDown');
  assert.match(await textOf(page, '#heading'), /· best, rewired$/);
  assert(await page.isHidden('#members') && await page.isHidden('#drawing'));
  await press(page, 'ArrowUp', 'ArrowUp');
  assert.match(await factOf(page, 'Conductance'), /^at least /);
  for (const box of await page.locator('#switches input').all()) await box.uncheck();
  assert.equal(await drawn(), 0);
  await page.press('#picture', 'ArrowDown');
  await page.check('#switches input >> nth=0');
  assert.match(await textOf(page, '#heading'), /· best$/);
}));

test('a bound is rounded down', () => withReport('fire', async (page) => {
  const saved = new Map(read('fire/profile.csv').split('\n').filter((row) => row.startsWith('bound,'))
    .map((row) => row.split(',')).map((cells) => [Number(cells[1]), Number(cells[4])]));
  await page.press('#picture', 'Home');
  for (let size = 2; size <= 40; ++size) {
    await press(page, 'ArrowRight');
    const [shown, bound] = [parseFloat(await factOf(page, 'Lower bound')), saved.get(size) ?? NaN];
    assert(shown <= bound && shown > 0.99 * bound, `${shown} stands for ${bound}`);
  }
}));

test('the rest of a large known group is not shown as the group', () => withReport('greater', async (page) => {
  for (const box of await page.locator('#switches input:not([value=groups])').all()) await box.uncheck();
  assert.equal(await textOf(page, '#heading'), '8 nodes outside a known group of 10 · groups');
}));

test('a report without sets names no node', () => withReport('bare', async (page) => {
  assert.equal(await factOf(page, 'Cut'), '1, out of a volume of 57');
  assert.match(await textOf(page, '#remark'), /without the sets' members/);
  assert(await page.isHidden('#members'));
  assert.doesNotMatch(read('bare/report.html'), /__proto__/);
}));

for (const [command, out] of [['ncp', 'cliques'], ['tree', 'clique-tree']]) {
  test(`hostile names stay text in the report of ${command}`, () => withReport(out, async (page) => {
    if (command === 'tree') {
      await page.click('#communities button >> nth=1');
      assert.equal(await factOf(page, 'Known groups'), `${label} (8)`);
      assert(await page.locator('#picture .label').count() > 1);
      await page.fill('#search', '<');
      assert.equal(await textOf(page, '#found'), '4 nodes found');
    } else {
      assert.equal(await page.locator('#drawing circle').count(), 8);
      assert.match(await factOf(page, 'Coherence'), /^32\.6$/);
    }
    assert.deepEqual(await membersOn(page), [...hostile].sort());
    assert((await page.title()).endsWith(file));
    const origin = await page.locator('#origin dd').allTextContents();
    assert(origin[0].startsWith(`cheeger ${command} '<img src=x onerror=alert(5)> it'\\''s.csv' --groups sides.csv`));
    assert.match(origin.slice(1).join(), /^cheeger \d+\.\d+\.\d+,7$/);
    assert.equal(await page.locator('img, a, b, [onload], [onerror]').count(), 0);
    assert.equal(await page.locator('script').count(), 2);

    const [saved] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
    assert.deepEqual(readFileSync(await saved.path(), 'utf8').trim().split('\n').sort(), [...hostile].sort());
    await page.setViewportSize({ width: 340, height: 700 });
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= 340), 'a narrow window needs no scrolling');
  }));
}

test('a tree is searched, walked and zoomed by keyboard', () => withReport('clique-tree', async (page) => {
  const [community] = JSON.parse(read('clique-tree/summary.json')).communities;
  assert.match(await textOf(page, '#finding'), /F1 1 and normalised mutual information 1,/);
  assert.equal(await factOf(page, 'Leaders'), community.leaders.join(' and '));
  assert.deepEqual(await membersOn(page), plain);
  const whole = await viewOf(page);
  await page.press('#picture', 'ArrowUp');
  assert.equal(await factOf(page, 'Splits into'), '10 and 8');
  await press(page, 'ArrowUp', 'ArrowDown', 'ArrowRight');
  assert.equal(await factOf(page, 'In the cut'), 'community 2 of 2');
  await press(page, '+', '+');
  const zoomed = await viewOf(page);
  assert(Math.abs(whole[2] / zoomed[2] - 1.6 ** 2) < 1e-3);
  await press(page, 'Shift+ArrowRight');
  assert((await viewOf(page))[0] > zoomed[0]);
  await press(page, '0');
  assert.deepEqual(await viewOf(page), whole);
  await press(page, '/', 'b', 'e', 'a', 'Enter');
  assert.equal(await textOf(page, '#heading'), 'Béa');
  assert((await page.locator('#picture .label').allTextContents()).includes('Béa'));
  await page.fill('#search', 'nobody');
  assert.equal(await textOf(page, '#found'), '0 nodes found');
}));

test('a tree answers to the pointer', () => withReport('clique-tree', async (page) => {
  const root = await middleOf(page, '#picture .root');
  await page.mouse.move(root.x, root.y);
  assert.match(await textOf(page, '#tip'), /^A branch of 18 nodesled by /);
  await page.mouse.click(root.x, root.y);
  assert.deepEqual(await membersOn(page), [...hostile, ...plain].sort());
  await page.mouse.wheel(0, -100);
  await page.waitForSelector('.zoomed');
  await page.click('#larger');
  const [left] = await viewOf(page);
  await page.mouse.move(root.x + 30, root.y);
  await page.mouse.down();
  await page.mouse.move(root.x, root.y, { steps: 3 });
  await page.mouse.up();
  assert((await viewOf(page))[0] > left);
  assert.deepEqual(await membersOn(page), plain, 'a drag chooses nothing');
}));

test('each component of a tree is reached by keyboard', () => withReport('apart', async (page) => {
  for (const members of [['x', 'y'], ['z'], ['a', 'b', 'c']]) {
    await page.press('#picture', 'ArrowRight');
    assert.deepEqual(await membersOn(page), members);
  }
}));
