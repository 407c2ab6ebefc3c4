// The whole library. Link cheeger::io, which brings zlib and nlohmann-json.
#pragma once
#include <cheeger/cheeger.hpp>
#include <cheeger/io/bipartite.hpp>
#include <cheeger/io/edge_list.hpp>
#include <cheeger/io/edge_list_writer.hpp>
#include <cheeger/io/fingerprint.hpp>
#include <cheeger/io/groups.hpp>
#include <cheeger/io/input_text.hpp>
#include <cheeger/io/message_layout.hpp>
#include <cheeger/io/message_log.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/newick.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/node_weights.hpp>
#include <cheeger/io/output_file.hpp>
#include <cheeger/io/saved_profile.hpp>
#include <cheeger/io/saved_tree.hpp>
