// Writes the reports' scripts, style and markup into a C++ header. With --check, only compares.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';

const header = new URL('../include/cheeger/report/detail/pages/page_assets.hpp', import.meta.url);

/** @param {string} name */
function source(name) {
  return readFileSync(new URL(name, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
}

/**
 * Modules as one script, without their comments. They come in the order in which they import each
 * other, and share one scope.
 * @param {string[]} modules
 */
function script(...modules) {
  return modules.map((name) => source(`${name}.js`)).join('')
    .replace(/^import .*\n|^export |^ *\/\/ .*\n|^ *\/\*\*[^]*?\*\/\n/gm, '').replace(/\n+/g, '\n');
}

/** @param {string} text */
function literal(text) {
  return `R"web(${text})web"`;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} before What the page puts before the text, in the same element.
 */
function asset(name, text, before = '') {
  const hash = createHash('sha256').update(before + text).digest('base64');
  return `inline constexpr page_asset ${name}{"sha256-${hash}", ${literal(text)}};\n`;
}

/** @param {string} name */
function markup(name) {
  const text = source(`${name}.html`).replace('{{members}}', source('members.html'));
  return `inline constexpr std::string_view ${name}_markup = ${literal(text)};\n`;
}

const shared = script('page', 'picture', 'members');
const text = `// Generated from web/ by ./dev embed. Do not edit.
// clang-format off
#pragma once
#include <string_view>

namespace cheeger::detail {

struct page_asset {
  std::string_view hash;  ///< By which the page's security policy knows the text.
  std::string_view text;
};

${asset('page_style', source('page.css'))}
/// Comes before each page's own script, whose hash is of the two together.
inline constexpr std::string_view shared_script = ${literal(shared)};

${markup('profile')}
${asset('profile_script', script('profile'), shared)}
${markup('tree')}
${asset('tree_script', script('zoom', 'branches', 'tree'), shared)}
}  // namespace cheeger::detail
`;

if (!process.argv.includes('--check')) {
  writeFileSync(header, text);
} else if (source(header.href) !== text) {
  console.error('include/cheeger/report/detail/pages/page_assets.hpp is out of date: run ./dev embed');
  process.exitCode = 1;
}
