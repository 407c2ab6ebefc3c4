// What a result says, in sentences.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace cheeger {

struct finding_remark {
  std::string topic;  ///< A word or two, such as "Shape".
  std::string text;
};

/// Plain text, which holds none of the user's own.
struct finding {
  std::string headline;
  std::vector<finding_remark> remarks{};

  /// The text on a topic. Empty if the result has nothing to say on it.
  [[nodiscard]] std::string on(std::string_view topic) const {
    for (const finding_remark& remark : remarks) {
      if (remark.topic == topic) return remark.text;
    }
    return "";
  }

  /// Leaves out an empty text.
  void add(std::string_view topic, const std::string& text) {
    if (!text.empty()) remarks.push_back({std::string(topic), text});
  }

  /// Makes a sentence of each clause, which starts with a small letter.
  void add_cautions(const std::vector<std::string>& clauses) {
    std::string text;
    for (std::string clause : clauses) {
      clause.front() = static_cast<char>(clause.front() - 'a' + 'A');
      text += (text.empty() ? "" : " ") + clause + '.';
    }
    add("Caution", text);
  }
};

}  // namespace cheeger
