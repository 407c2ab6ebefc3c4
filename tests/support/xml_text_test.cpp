#include <cheeger/support/detail/xml_text.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <string>

TEST_CASE("xml_text leaves no markup") {
  using cheeger::detail::xml_text;
  CHECK(xml_text("plain text") == "plain text");
  CHECK(xml_text("<a href='x'>\"&amp;]]>") == "&lt;a href=&#39;x&#39;&gt;&quot;&amp;amp;]]&gt;");
  CHECK(xml_text("\u00E9\u4E2D\U0001F600") == "&#233;&#20013;&#128512;");
  CHECK(xml_text("a\tb\r\nc") == "a b  c");
}

TEST_CASE("xml_text replaces what XML cannot hold and keeps the rest") {
  using cheeger::detail::xml_text;
  const std::string mark = "&#65533;";
  CHECK(xml_text(std::string("a\0\x1B\x7F!", 5)) == "a" + mark + mark + mark + "!");
  CHECK(xml_text("caf\xE9 noir") == "caf" + mark + " noir");  // Latin-1.
  CHECK(xml_text("x\xE4\xB8") == "x" + mark + mark);          // Cut short.
  CHECK(xml_text("\xC0\xBC") == mark + mark);                 // An overlong '<'.
  CHECK(xml_text("\xEF\xBF\xBF") == mark);                    // U+FFFF.
  CHECK(xml_text("\xED\xA0\x80").starts_with(mark));          // A surrogate.
}

TEST_CASE("xml_text makes printable ASCII of any bytes") {
  cheeger::random_stream random(1);
  for (int trial = 0; trial < 500; ++trial) {
    std::string bytes(random.below(std::size_t{9}), ' ');
    for (char& byte : bytes) byte = static_cast<char>(random.below(256));
    const std::string text = cheeger::detail::xml_text(bytes + "end");
    CAPTURE(trial);
    CHECK(text.ends_with("end"));
    CHECK(std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '<'; }));
  }
}

TEST_CASE("xml_text cuts long text between characters") {
  CHECK(cheeger::detail::xml_text("\u00E9&\u00E9", 3) == "&#233;&amp;&#233;");
  CHECK(cheeger::detail::xml_text("\u00E9&\u00E9!", 3) == "&#233;&amp;&#8230;");
}
