// What both reports share: the page round the picture, and the form in which data reach its script.
// Users' text enters a page only through xml_text. The script's data are numbers and our own words.
#pragma once
#include <cheeger/report/detail/pages/page_assets.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/xml_text.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace cheeger::detail {

/// Five bits a character, the lowest first: '?' to '^' if more follow, and else '_' to '~'. Of
/// these only the backslash needs escaping in JSON or HTML, so '!' stands for it.
inline void pack_number(std::string& text, std::size_t number) {
  for (; number >= 32; number /= 32) {
    const auto digit = static_cast<char>('?' + number % 32);
    text += digit == '\\' ? '!' : digit;
  }
  text += static_cast<char>('_' + number);
}

/// number(0), ..., number(count - 1) as a JSON string.
[[nodiscard]] std::string packed(std::size_t count, const auto& number) {
  std::string text = "\"";
  for (std::size_t i = 0; i < count; ++i) pack_number(text, static_cast<std::size_t>(number(i)));
  return text += '"';
}

/// A JSON array of spell(item), which is JSON itself.
template <class Spell = std::identity>
[[nodiscard]] std::string json_array(const auto& items, const Spell& spell = {}) {
  std::string text = "[";
  for (const auto& item : items) {
    if (text.size() > 1) text += ',';
    append(text, spell(item));
  }
  return text += ']';
}

/// Users' texts for the script to read, a line each.
[[nodiscard]] std::string hidden_lines(std::string_view id, std::size_t count, const auto& line) {
  std::string text = concat("<div hidden id='", id, "'>");
  for (std::size_t i = 0; i < count; ++i) (text += xml_text(line(i))) += '\n';
  return text += "</div>\n";
}

/// Puts each part where the markup has its name in double braces. The parts are in that order.
[[nodiscard]] inline std::string fill_slots(
    std::string_view markup,
    std::initializer_list<std::pair<std::string_view, std::string_view>> parts) {
  std::string text;
  for (const auto& [name, part] : parts) {
    const std::string slot = concat("{{", name, "}}");
    const std::size_t place = markup.find(slot);
    require<std::logic_error>(place != std::string_view::npos, "the page has no slot ", slot);
    (text += markup.substr(0, place)) += part;
    markup.remove_prefix(place + slot.size());
  }
  return text += markup;
}

struct page_parts {
  std::string title;    ///< Text.
  std::string subject;  ///< Text: what graph it is.
  finding told;
  std::string body;  ///< Markup.
  std::string data;  ///< JSON.
  page_origin origin;
  std::uint64_t seed = 0;
};

/// Nothing for empty text.
[[nodiscard]] inline std::string definition(std::string_view term, std::string_view text) {
  if (text.empty()) return "";
  return concat("<dt>", xml_text(term), "</dt><dd>", xml_text(text), "</dd>\n");
}

/// The policy allows our one script and style, known by their hashes, and no request of any kind.
[[nodiscard]] inline std::string html_page(const page_parts& page, const page_asset& script) {
  std::string remarks;
  for (const finding_remark& remark : page.told.remarks) {
    remarks += definition(remark.topic, remark.text);
  }
  return concat(
      "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
      "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; base-uri 'none'; "
      "form-action 'none'; style-src '",
      page_style.hash, "'; script-src '", script.hash,
      "'\">\n<meta name='viewport' content='width=device-width, initial-scale=1'>\n<title>",
      xml_text(page.title), "</title>\n<style>", page_style.text,
      "</style>\n</head>\n<body>\n<header>\n<p class='subject'><bdi>", xml_text(page.title),
      "</bdi> <span>", xml_text(page.subject), "</span></p>\n<h1>", xml_text(page.told.headline),
      "</h1>\n<dl id='finding'>\n", remarks,
      "</dl>\n</header>\n<main>\n<noscript><p>Exploring the picture needs JavaScript.</p>"
      "</noscript>\n",
      page.body, "</main>\n<footer>\n<h2>How this page was made</h2>\n<dl id='origin'>\n",
      definition("Command", page.origin.command), definition("Version", page.origin.version),
      definition("Seed", concat(page.seed)),
      "</dl>\n</footer>\n<script type='application/json' id='data'>", page.data,
      "</script>\n<script type='module'>", shared_script, script.text,
      "</script>\n</body>\n</html>\n");
}

}  // namespace cheeger::detail
