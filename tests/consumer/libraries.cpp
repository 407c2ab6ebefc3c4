// Links only if the readers' libraries come with cheeger's flags.
#include <cheeger/io/network.hpp>

#include <pugixml.hpp>
#include <zlib.h>

#include <iostream>

int main() {
  pugi::xml_document document;
  if (document.load_string("<graph/>") && zlibVersion() != nullptr) std::cout << "linked\n";
}
