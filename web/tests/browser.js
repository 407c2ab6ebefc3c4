// Runs the cheeger program in a scratch folder, and opens what it writes in headless Chromium.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** @import { Page } from 'playwright-core' */

const program = process.env.CHEEGER_PROGRAM ?? 'cheeger';
const folder = mkdtempSync(join(tmpdir(), 'cheeger-pages-'));
const browser = await chromium.launch({
  executablePath: process.env.CHEEGER_BROWSER ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
});

export async function cleanUp() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/**
 * @param {string} name
 * @param {string[][]} rows
 */
export function writeCsv(name, rows) {
  const cell = (/** @type {string} */ text) => `"${text.replaceAll('"', '""')}"`;
  writeFileSync(join(folder, name), rows.map((row) => `${row.map(cell).join(',')}\n`).join(''));
}

/** @param {string} name */
export function read(name) {
  return readFileSync(join(folder, name), 'utf8');
}

/** @param {string[]} words */
export function cheeger(...words) {
  execFileSync(program, words, { cwd: folder, stdio: 'pipe' });
}

/**
 * Fails if the page meets an error, breaks its security policy, opens a dialog or makes a request.
 * @param {string} out The folder of a report.
 * @param {(page: Page) => Promise<void>} use
 */
export async function withReport(out, use) {
  const address = pathToFileURL(join(folder, out, 'report.html')).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 1400 }, offline: true });
  page.setDefaultTimeout(20_000);
  /** @type {string[]} */
  const troubles = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => troubles.push(message.text()));
  page.on('request', (request) => request.url() === address || troubles.push(request.url()));
  page.on('dialog', (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
  try {
    await page.goto(address);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(troubles, []);
  }
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export async function textOf(page, selector) {
  return (await page.textContent(selector) ?? '').replace(/[\u2068\u2069]/g, '');
}

/**
 * @param {Page} page
 * @param {string} term
 */
export function factOf(page, term) {
  return textOf(page, `#facts dt:text-is("${term}") + dd`);
}

/** @param {Page} page */
export async function membersOn(page) {
  return (await page.locator('#members li').allTextContents()).sort();
}

/**
 * The middle of an element, on the screen.
 * @param {Page} page
 * @param {string} selector
 */
export async function middleOf(page, selector) {
  const box = await page.locator(selector).boundingBox();
  assert(box, `${selector} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
