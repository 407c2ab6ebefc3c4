// What a result says, in sentences.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace cheeger {

/// What a finding says on one topic.
struct finding_remark {
  std::string topic;  ///< A word or two, such as "Shape".
  std::string text;   ///< One or more whole sentences.
};

/// What a result says, as plain text. It holds no names or labels from the user's data.
struct finding {
  std::string headline;                   ///< The main result, in one sentence.
  std::vector<finding_remark> remarks{};  ///< The rest, by topic, in the order for reading.

  /// Gives the text on a topic, which is empty if the result has nothing to say on it.
  [[nodiscard]] std::string on(std::string_view topic) const {
    for (const finding_remark& remark : remarks) {
      if (remark.topic == topic) return remark.text;
    }
    return "";
  }

  /// Adds a remark, unless its text is empty.
  void add(std::string_view topic, const std::string& text) {
    if (!text.empty()) remarks.push_back({std::string(topic), text});
  }

  /// Adds the remark "Caution", with a sentence for each clause. Each must start with a small
  /// letter.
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
