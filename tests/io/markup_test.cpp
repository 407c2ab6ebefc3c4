#include <cheeger/graph/builder.hpp>
#include <cheeger/io/graphml_writer.hpp>
#include <cheeger/io/read_graph.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "io/network_text.hpp"

namespace {

using markup_texts = std::vector<std::string>;

cheeger::network read_markup(const std::string& text, const cheeger::read_options& options = {}) {
  const cheeger::input_text input{"input", text};
  if (text.find("<gexf") != std::string::npos) return cheeger::read_gexf(input, options);
  return text.starts_with('<') ? cheeger::read_graphml(input, options)
                               : cheeger::read_gml(input, options);
}

/// The network as text, or else the message that refuses it.
std::string markup_reading(const std::string& text, const cheeger::read_options& options = {}) {
  try {
    return test::network_text(read_markup(text, options));
  } catch (const cheeger::io_error& error) {
    return error.what();
  }
}

std::string gml_pair_with(const std::string& edges) {
  return "graph [ node [ id 1 ] node [ id 2 ]\n" + edges + " ]";
}

std::string graphml_with(const std::string& keys, const std::string& graph) {
  return "<graphml>" + keys + "<graph>\n" + graph + "</graph></graphml>";
}

std::string gexf_with(const std::string& attributes, const std::string& edges) {
  return "<gexf><graph>" + attributes +
         "<nodes><node id='a'/><node id='b'/><node id='c'/></nodes>\n<edges>" + edges +
         "</edges></graph></gexf>";
}

}  // namespace

TEST_CASE("GML is read in any layout and order") {
  CHECK(markup_reading("# [\rCreator \"a ] # b\"\r\ngraph[edge[source -1 target 2]# ]\n"
                       "node[id -1 graphics[id 9 line[x 1]]]NODE\n[\tid \"2\"]node[id 3]]") ==
        "-1-2 3");
  const auto read = read_markup("graph [ node [ id 10 ] node [ id 9 ] ]");
  CHECK(read.names[0] == "9");
  CHECK(read.summary.format == cheeger::file_format::gml);
}

TEST_CASE("labels name the nodes only if they tell all of them apart") {
  const auto named = [](const std::string& first, const std::string& second) {
    return markup_reading("graph [ node [ id 1 " + first + " ] node [ id 2 " + second +
                          " ] edge [ source 1 target 2 ] ]");
  };
  CHECK(named("label \"a b\"", "label 1") == "1-a b");
  CHECK(named("label \"a\"", "label \"a\"") == "1-2");
  CHECK(named("label \"a\"", "") == "1-2");
  CHECK(read_markup(gml_pair_with("node [ id 3 label 3 ]")).summary.remarks.size() == 1);
  CHECK(named("label \"a\" name \"x\"", "label \"a\" name \"y\"") == "x-y");
  CHECK(named("label \"&lt;&eacute;&yuml;&#233;&#x1F600;\"", "label \"AT&T &#0; &x;\"") ==
        "<\u00E9\u00FF\u00E9\U0001F600-AT&T &#0; &x;");
}

TEST_CASE("ids that differ in any byte are different nodes") {
  std::string graph =
      "<edge source='n7' target='n07'/><edge source='7' target='n18446744073709551623'/>";
  for (const char* id : {"n7", "n07", "7", "n", "n0", "n7x", "n9999", "n18446744073709551623"}) {
    graph += "<node id='" + std::string(id) + "'/>";
  }
  CHECK(markup_reading(graphml_with("", graph)) == "7-n18446744073709551623 n n0 n07-n7 n7x n9999");
}

TEST_CASE("a GML weight is the key weight, or else value, or the one asked for") {
  const std::string valued = "edge [ source 1 target 2 value 2.5 cost 7 ]";
  CHECK(markup_reading(gml_pair_with(valued + "edge [ source 2 target 1 ]")) == "1-2:3.5");
  CHECK(markup_reading(gml_pair_with(valued + "edge [ source 2 target 1 Weight 4 ]")) == "1-2:5");
  CHECK(markup_reading(gml_pair_with(valued), {.weight = "cost"}) == "1-2:7");
  CHECK(markup_reading(gml_pair_with(valued), {.weighted = false}) == "1-2");
  const auto summary = read_markup(gml_pair_with(valued)).summary;
  CHECK(summary.weight_source == "attribute 'value'");
  CHECK(summary.ignored_columns == markup_texts{"cost"});
}

TEST_CASE("GraphML keys may have defaults, share a name, or come last") {
  const std::string graph =
      "<edge source='a' target='b'/><node id='a'/><node id='b'/><node id='c'/>"
      "<edge source='b' target='c'><data key='x'> 2\n</data><data key='z'>8</data></edge>"
      "<edge source='a' target='c'><data key='y'>0.5</data></edge>";
  const std::string keys =
      "<key id='x' for='edge' attr.name='Weight'><default>3</default></key>"
      "<key id='y' attr.name='Weight'/><key id='z' for='edge' attr.name='cost'/>"
      "<key id='n' for='node' attr.name='weight'><default>9</default></key>";
  CHECK(markup_reading(graphml_with(keys, graph)) == "a-b:3 a-c:0.5 b-c:2");
  CHECK(markup_reading("<graphml><graph>" + graph + "</graph>" + keys + "</graphml>") ==
        "a-b:3 a-c:0.5 b-c:2");
  CHECK(markup_reading(graphml_with(keys, graph), {.weight = "cost"}) == "a-b:1 a-c:1 b-c:8");
  CHECK(markup_reading(graphml_with(keys, graph), {.weighted = false}) == "a-b a-c b-c");
}

TEST_CASE("GraphML may have prefixes, nested graphs, entities and any declared encoding") {
  CHECK(markup_reading(
            "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE g SYSTEM 'g.dtd'>"
            "<g:graphml xmlns:g='g'><g:graph><g:node id='\u00E9&amp;'><g:graph>"
            "<g:node id='&#98;'/><g:edge source='b' target='&#xE9;&amp;'/></g:graph>"
            "<g:data key='k'><node id='drawn'/></g:data></g:node></g:graph></g:graphml>") ==
        "b-\u00E9&");
  CHECK(markup_reading(graphml_with(
            "<key id='d' for='node' yfiles.type='nodegraphics'/>",
            "<node id='n'><data key='d'><y:Shape><y:NodeLabel>a<!-- -->b"
            "<![CDATA[<c>]]><y:Model/></y:NodeLabel></y:Shape></data></node>")) == "ab<c>");
}

TEST_CASE("a GEXF weight is in the tag or in an attvalue") {
  const std::string declared =
      "<attributes class='edge'><attribute id='0' "
      "title='cost'><default>4</default></attribute></attributes>";
  const std::string edges =
      "<edge source='a' target='b' weight='2'><attvalues><attvalue for='0' "
      "value='5'/></attvalues></edge>"
      "<edge source='b' target='c'><attvalues><attvalue for='weight' value='3'/></attvalues></edge>"
      "<edge source='a' target='c'/>";
  CHECK(markup_reading(gexf_with(declared, edges)) == "a-b:2 a-c:1 b-c:3");
  CHECK(markup_reading(gexf_with(declared, edges), {.weight = "cost"}) == "a-b:5 a-c:4 b-c:4");
  const std::string changing = gexf_with(
      "",
      "<edge source='a' target='b'><attvalues><attvalue for='weight' value='1' start='1'/>"
      "<attvalue for='weight' value='2' start='2'/></attvalues></edge>");
  CHECK(markup_reading(changing) ==
        "input, line 2: 'weight' has several values; keep those of one time, or pass "
        "read_options::weighted = false");
  CHECK(markup_reading(changing, {.weighted = false}) == "a-b c");
}

TEST_CASE("any node attribute gives groups, in the order of the vertices") {
  const auto groups = [](const std::string& text) {
    return read_markup(text, {.group_attribute = "club"}).group_labels;
  };
  CHECK(groups("graph [ node [ id 3 club \"x\" ] node [ id 1 club 0 ] node [ id 2 ] ]") ==
        markup_texts{"0", "", "x"});
  CHECK(groups(graphml_with("<key id='k' for='node' attr.name='club'><default>y</default></key>",
                            "<node id='2'><data key='k'>x</data></node><node id='1'/>")) ==
        markup_texts{"y", "x"});
  CHECK(groups("<gexf><graph><attributes class='node'><attribute id='0' title='Club'/></attributes>"
               "<nodes><node id='a'><nodes><node id='b'><attvalues><attvalue for='0' value='x'/>"
               "</attvalues></node></nodes></node></nodes></graph></gexf>") ==
        markup_texts{"", "x"});
}

TEST_CASE("broken markup is refused with the line and the cause") {
  const std::vector<markup_texts> cases{
      {gml_pair_with("node [ id 1 ]"), "the id '1' is also that of the node on line 1"},
      {gml_pair_with("node [ label 1 ]"), "a node has no id"},
      {gml_pair_with("edge [ source 1 target 3 ]"), "an edge ends at '3', which is no node's id"},
      {gml_pair_with("edge [ source 1 ]"), "an edge has no target"},
      {gml_pair_with("edge [ source 1 source 2 ]"), "'source' is given twice"},
      {gml_pair_with("edge [ source ]"), "'source' has no value"},
      {gml_pair_with("edge [ source 1 target 2 value -1 ]"), "the weight '-1' is negative"},
      {gml_pair_with("x 1 2"), "a key should stand before '2 ]'"},
      {gml_pair_with("x \"1"), "a quote is not closed"},
      {gml_pair_with("x ["), "the file ends before a list is closed"},
      {gml_pair_with("]"), "this ] closes no list"},
      {gml_pair_with("] graph ["), "a second graph"},
      {graphml_with("", "<node id='a'>"), "the XML is broken"},
      {graphml_with("", "<node id='a&#0;'/>"), "'&#0;' stands for no character"},
      {graphml_with("", "<hyperedge/>"), "a hyperedge"},
      {graphml_with("", "</graph><graph>"), "a second graph"},
      {"<graphml/>\n<graphml/>", "more follows the document"},
      {"<!DOCTYPE graphml [\n<!ENTITY a 'b'>]><graphml/>", "the file declares entities"},
      {"<!-- -->\n<html/>", "the outermost element is 'html'"},
      {gexf_with("", "<edge source='a' target='b' weight='x'/>"), "the weight 'x' is not a plain"},
  };
  for (const markup_texts& broken : cases) {
    const std::string expected = "input, line 2: " + broken[1];
    CHECK(markup_reading(broken[0]).substr(0, expected.size()) == expected);
  }
}

TEST_CASE("nesting is refused past the limit, and costs no stack below it") {
  constexpr std::size_t levels = 20'000;
  const auto nested = [](const std::string& open, const std::string& close) {
    std::string text;
    for (std::size_t i = 0; i < 2 * levels; ++i) text += i < levels ? open : close;
    return text;
  };
  for (const std::string& text :
       {gml_pair_with(nested("a [ ", "]")),
        graphml_with("", "<node id='1'/><node id='2'/>" + nested("<graph>", "</graph>"))}) {
    CHECK(markup_reading(text) ==
          "input, line 2: this is nested more than 1000 deep; read_limits::depth raises the limit");
    CHECK(markup_reading(text, {.limits = {.depth = levels + 2}}) == "1 2");
  }
  CHECK(markup_reading(graphml_with("", "<!-- <a><a> --><node id='>'/><node id='b'></node>"),
                       {.limits = {.depth = 3}}) == "> b");
}

TEST_CASE("GraphML reads back with its names, weights and attributes") {
  const markup_texts awkward{"<a href='x'>",     "\"&amp;]]>", "a\tb\r\nc",
                             "\u4E2D\U0001F600", "007",        "n0"};
  cheeger::node_names names;
  for (const std::string& name : awkward) names.push_back(name);
  const std::vector<cheeger::node_attribute> attributes{
      {"community", std::vector<std::int64_t>{1, 1, 2, 2, -3, 1}},
      {"in \"set\"", std::vector<bool>{true, false, false, true, true, false}},
      {"score", std::vector<double>{0.1, 0, 1, 2, std::numeric_limits<double>::infinity(), 4}},
      {"note", awkward}};
  std::string text;
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    std::mt19937 random(seed);
    cheeger::graph_builder<std::uint32_t, double> builder(names.size());
    for (std::uint32_t e = 0; e <= seed; ++e) {
      const std::size_t u = random() % 5;
      builder.add_edge(u, u + 1 + random() % (5 - u), 1 / static_cast<double>(random() + 1));
    }
    const auto g = builder.build();
    std::ostringstream out;
    cheeger::write_graphml(out, g, names, attributes);
    text = out.str();
    CHECK(markup_reading(text) == test::network_text({g, names, {}}));
    CHECK(read_markup(text).names == names);
  }
  const auto values = [&](const char* name) {
    return read_markup(text, {.group_attribute = name}).group_labels;
  };
  CHECK(values("community") == markup_texts{"1", "1", "2", "2", "-3", "1"});
  CHECK(values("in \"set\"") == markup_texts{"true", "false", "false", "true", "true", "false"});
  CHECK(values("score") == markup_texts{"0.1", "0", "1", "2", "Infinity", "4"});
  CHECK(values("note") == awkward);
}

TEST_CASE("write_graphml writes nothing if an attribute does not fit") {
  const auto read = read_markup(gml_pair_with("edge [ source 1 target 2 ]"));
  std::ostringstream out;
  const auto write = [&](const std::vector<cheeger::node_attribute>& attributes) {
    cheeger::write_graphml(out, std::get<0>(read.graph), read.names, attributes);
  };
  CHECK_THROWS_AS(write({{"short", std::vector<double>(1)}}), std::invalid_argument);
  CHECK_THROWS_AS(write({{"label", std::vector<double>(2)}}), std::invalid_argument);
  CHECK(out.str().empty());
  write({});
  CHECK(markup_reading(out.str()) == "1-2");
}
