// The readers of tables that are not plain edge lists: two kinds of node, messages, and weights.
#include <cheeger/io/read_table.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <string>
#include <vector>

#include "io/network_text.hpp"

namespace {

std::string projection_text(const std::string& text, cheeger::bipartite_side onto) {
  const auto read = cheeger::read_bipartite({"input", text});
  return test::network_text({cheeger::project<double>(read, onto),
                             onto == cheeger::bipartite_side::left ? read.left : read.right,
                             {}});
}

/// Such as "a>b|c b>a".
std::string messages_text(const std::string& text,
                          const cheeger::message_log_options& options = {}) {
  const auto read = cheeger::read_messages({"input", text}, options);
  std::string told;
  for (std::size_t i = 0; i < read.log.senders.size(); ++i) {
    (told += i == 0 ? "" : " ") += read.names[read.log.senders[i]];
    const char* mark = ">";
    for (const auto v : read.log.recipients[i]) {
      (told += mark) += read.names[v];
      mark = "|";
    }
  }
  return told;
}

cheeger::node_weights weights_in(const std::string& text,
                                 const cheeger::read_options& options = {}) {
  return cheeger::read_node_weights({"input", text}, options);
}

}  // namespace

TEST_CASE("read_bipartite keeps the two columns apart") {
  using enum cheeger::bipartite_side;
  const std::string numbers = "1 1\n2 1\n1 2\n2 2\n3 2\n3 2\n4 9\n";
  CHECK(projection_text(numbers, left) == "1-2:2 1-3:1 2-3:1 4");
  CHECK(projection_text(numbers, right) == "1-2:2 9");
  CHECK(projection_text("author;paper\nAnn;p\nBo;p\n", left) == "Ann-Bo:1 author");
  CHECK(projection_text("a p 5\nb p 2\nc p 0\n", left) == "a-b:1 c");
}

TEST_CASE("read_messages reads one log in the ways that people keep it") {
  for (const char* text : {
           "a b c\nb a\na d\n",
           "a,b,c\nb,a,\na,d,\n",
           "a;b;c\nb;a\na;d\n",
           "a,b;c\nb,a\na,d\n",
           "a, b; c\nb, a\na, d\n",
           "a,\"b, c\"\nb,a\na,d\n",
           "a \"b;c\"\nb a\na d\n",
           "a\tb c\nb\ta\na\td\n",
           "sep=;\nsender;recipients\na;b;c\nb;a\na;d\n",
           "Mail\n\nDate,To,From,Cc\n1 May,b,a,c\n1 May,a,b,\n1 May,d,a,\n2 May,,d,\n",
           "message_id,from,to\n1,a,b\n2,b,a\n1,a,c\n3,a,d\n",
           "id,sender,recipient,time\n1,a,b,9:00\n2,b,a,9:00\n3,a,c,9:00\n4,a,d,9:05\n",
       }) {
    CAPTURE(std::string(text));
    CHECK(messages_text(text) == "a>b|c b>a a>d");
  }
  CHECK(messages_text("a,b;c\nb,a;c\n") == "a>b|c b>a|c");
  CHECK(messages_text("from,to\na,\"b; Roe, K.\"\n") == "a>b|Roe, K.");
  CHECK(messages_text("a b\na c\n") == "a>b a>c");
  CHECK(messages_text("from,to,time\na,b,\na,c,\n") == "a>b a>c");
  CHECK(messages_text("Doe, J.;Roe, K.;Poe, E.\nRoe, K.;Doe, J.\n") ==
        "Doe, J.>Roe, K.|Poe, E. Roe, K.>Doe, J.");
  CHECK(messages_text("\"Doe, J.\",a\na,\"Doe, J.\"\nb,\"a,c\"\n") == "Doe, J.>a a>Doe, J. b>a|c");
}

TEST_CASE("read_messages names the flag where a log reads two ways") {
  const std::string timed = "1 2 7\n1 3 7\n2 1 8\n";
  CHECK_THROWS_WITH(messages_text(timed), doctest::Contains("message_log_options::message_column"));
  CHECK(messages_text(timed, {.message_column = "3"}) == "1>2|3 2>1");
  CHECK(messages_text(timed, {.message_column = "1"}) == "2>7 3>7 1>8");
  CHECK(messages_text(timed, {.row_per_message = true}) == "1>2|7 1>3|7 2>1|8");
  CHECK_THROWS_WITH(messages_text(timed, {.message_column = "4"}),
                    doctest::Contains("no column 4"));
  CHECK(messages_text("a b c\nc a b\n") == "a>b|c c>a|b");
  CHECK(messages_text("from,to,date\na,b,1\na,c,1\n", {.row_per_message = true}) == "a>b a>c");
  CHECK_THROWS_WITH(messages_text("a b;c\nb a;c\nc a\n"),
                    doctest::Contains("read_options::separator"));
  CHECK_THROWS_WITH(messages_text("from,to,time\na,b,c,1\n"), doctest::Contains("line 2"));
  CHECK_THROWS_WITH(messages_text("from,to\n,b\n"), doctest::Contains("no sender"));
}

TEST_CASE("read_node_weights reads weights, with names or without") {
  const std::vector<double> weights{3, 0.5};
  CHECK(weights_in("degree\r\n3\r\n0.5\r\n").weights == weights);
  CHECK(weights_in("3\n0.5\n").names == cheeger::node_names::numbered(2));
  CHECK(weights_in("node;weight\nAnn Lee;3\n7;0,5\n").weights == weights);
  CHECK(weights_in("Ann Lee,3\n7,0.5\n").names[0] == "Ann Lee");
  CHECK(weights_in("3,0\n0,5\n", {.decimal_comma = true}).weights == weights);
  CHECK_THROWS_WITH(weights_in("3,0\n0,5\n"),
                    doctest::Contains("read_options::decimal_comma = true"));
  CHECK_THROWS_WITH(weights_in("node,weight\na,n/a\nb,1\n"), doctest::Contains("line 2"));
  CHECK(weights_in("k\n3\n0.5\n", {.header = true}).weights == weights);
  CHECK_THROWS_WITH(weights_in("3\n-1\n"), doctest::Contains("line 2"));
  CHECK_THROWS_WITH(weights_in("a 3\na 1\n"), doctest::Contains("'a' is listed twice"));
  CHECK_THROWS_WITH(weights_in("# none\n"), doctest::Contains("no weights"));
}
