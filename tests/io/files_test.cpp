#include <cheeger/io/output_folder.hpp>
#include <cheeger/io/read_graph.hpp>
#include <cheeger/io/read_text.hpp>

#include <doctest/doctest.h>

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "io/network_text.hpp"
#include "io/scratch_folder.hpp"

namespace {

std::string gzipped(const std::string& text) {
  const test::scratch_folder folder;
  cheeger::output_file file(folder / "text.gz");
  file.stream() << text;
  file.commit();
  return folder.read("text.gz");
}

}  // namespace

TEST_CASE("gzip is recognised by content, and read through all its members") {
  const std::string first = gzipped("1 2\n");
  REQUIRE(first.starts_with("\x1F\x8B"));
  CHECK(test::reading_of(first + gzipped("2 3\n") + std::string(9, '\0')) == "1-2 2-3");

  const test::scratch_folder folder;
  const std::string text(1'000'000, 'x');
  folder.write("long", gzipped(text));
  CHECK(cheeger::read_text(folder / "long").text == text);
}

TEST_CASE("gzip that is cut short or damaged is refused") {
  std::string bytes = gzipped("1 2\n2 3\n3 4\n");
  for (std::size_t length = 2; length < bytes.size(); ++length) {
    CHECK_REFUSED("the gzip data is truncated", bytes.substr(0, length));
  }
  CHECK_REFUSED("the gzip data is damaged", bytes + "4 5\n");
  ++bytes[bytes.size() - 6];  // In the checksum.
  CHECK_REFUSED("the gzip data is damaged", bytes);
}

TEST_CASE("text in another encoding is read when that is named") {
  const std::string utf16("\xFF\xFE\x61\0 \0\xE9\0", 8);
  CHECK_REFUSED("line 1: this is not UTF-8 text", utf16);
  CHECK_REFUSED("line 1: there is a NUL byte", utf16.substr(2, 4));
  CHECK(test::reading_of(utf16, {.encoding = "UTF-16"}) == "a-é");
  CHECK_REFUSED("line 2: this is not UTF-8 text", "a b\na \xE9\n");
  CHECK(test::reading_of("a \x80\n", {.encoding = "CP1252"}) == "a-€");
  CHECK_REFUSED("the encoding 'runes' is unknown", "a b\n", {.encoding = "runes"});
}

TEST_CASE("a path that is no file is refused by name") {
  const test::scratch_folder folder;
  CHECK_THROWS_WITH_AS((void)cheeger::read_graph(folder / "gone.txt"),
                       doctest::Contains("gone.txt: cannot open: No such file"), cheeger::io_error);
  CHECK_THROWS_WITH_AS((void)cheeger::read_graph(folder / "."),
                       doctest::Contains("this is a folder"), cheeger::io_error);
  CHECK_THROWS_WITH_AS(cheeger::output_file(folder / "gone/out.txt"),
                       doctest::Contains("gone/out.txt: cannot write"), cheeger::io_error);
}

TEST_CASE("an output file appears whole or not at all") {
  const test::scratch_folder folder;
  folder.write("out.txt", "old");
  {
    cheeger::output_file abandoned(folder / "out.txt");
    abandoned.stream() << std::string(100'000, 'x');
    cheeger::output_file kept(folder / "out.txt");
    kept.stream().put('n') << "ew";
    kept.close();
    CHECK(folder.read("out.txt") == "old");
    kept.commit();
  }
  CHECK(folder.read("out.txt") == "new");
  CHECK(folder.list() == std::set<std::string>{"out.txt"});
}

TEST_CASE("an output file keeps a link and the permissions of what it replaces") {
  namespace fs = std::filesystem;
  const test::scratch_folder folder;
  folder.write("real", "old");
  const fs::perms only_owner = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder / "real", only_owner);
  fs::create_symlink("real", folder / "link");
  cheeger::output_file file(folder / "link");
  file.stream() << "new";
  file.commit();
  CHECK(fs::is_symlink(folder / "link"));
  CHECK(folder.read("real") == "new");
  CHECK(fs::status(folder / "real").permissions() == only_owner);
}

TEST_CASE("an output file clears the drafts of killed runs, but no live one and no input") {
  const test::scratch_folder folder;
  cheeger::output_file live(folder / "live.txt");
  for (const char* name : {".cheeger-draft-1", ".cheeger-draft-2", ".cheeger-draft-notes"})
    folder.write(name, "left");
  cheeger::input_files read;
  read.add(folder / ".cheeger-draft-2");
  cheeger::output_file(folder / "out.txt", read).commit();
  live.commit();
  CHECK(folder.list() ==
        std::set<std::string>{".cheeger-draft-2", ".cheeger-draft-notes", "live.txt", "out.txt"});
}

TEST_CASE("an output folder is held until its end, and keeps a file that came meanwhile") {
  const test::scratch_folder scratch;
  {
    const cheeger::output_folder unused(scratch / "a/b", {"report.html"});
    CHECK_THROWS_AS(cheeger::output_folder(scratch / "a/b/", {}), cheeger::folder_in_use);
  }
  CHECK(scratch.list().empty());

  cheeger::output_folder folder(scratch / "a", {"report.html"});
  folder.open("report.html") << "new";
  scratch.write("a/report.html", "mine");
  CHECK(folder.commit() == std::vector{scratch / "a/kept-1-report.html"});
  CHECK(scratch.read("a/report.html") == "new");
  CHECK(scratch.read("a/kept-1-report.html") == "mine");
}
