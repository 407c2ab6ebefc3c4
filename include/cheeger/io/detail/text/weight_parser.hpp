// The weights of one file, which has one decimal mark throughout: a point or a comma.
#pragma once
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>

namespace cheeger::detail {

class weight_parser {
 public:
  /// Semicolons come from spreadsheets that write a thousand as 1.000, so a point is then
  /// ambiguous.
  weight_parser(const input_text& input, std::optional<bool> decimal_comma, char separator)
      : input_(&input),
        points_are_ambiguous_(separator == ';'),
        mark_is_known_(decimal_comma.has_value()) {
    if (decimal_comma) mark_ = *decimal_comma ? ',' : '.';
  }

  /// Whether a number with a decimal point may bypass this parser.
  [[nodiscard]] bool trusts_points() const { return mark_is_known_ && mark_ == '.'; }

  /// `row` is the offset of the field's row, for messages.
  [[nodiscard]] double parse(std::string_view field, std::size_t row) {
    const auto refuse = [&](std::string_view fault) {
      input_->fail_at(row, "the weight ", cite(field), fault, "; pass ", option::unweighted,
                      " to ignore weights");
    };
    const std::optional<double> parsed = parse_number(field);
    const double weight = parsed.value_or(0);
    if (!parsed) refuse(" is not a plain number");
    if (weight < 0) refuse(" is negative");
    if (!std::isfinite(weight)) refuse(" is not finite or is out of range");
    if (const std::size_t place = field.find_first_of(".,"); place != std::string_view::npos) {
      take_mark(field, place, row);
    }
    return weight;
  }

  /// Throws if every mark that was seen could stand between thousands.
  void finish() const {
    if (mark_ == '\0' || mark_is_known_) return;
    input_->fail_at(first_row_, "the weight's '", mark_,
                    "' could mark decimals or thousands; pass ",
                    mark_ == ',' ? option::decimal_comma : option::decimal_point,
                    ", or remove the thousands separators");
  }

 private:
  void take_mark(std::string_view field, std::size_t place, std::size_t row) {
    if (mark_ == '\0') {
      mark_ = field[place];
      first_row_ = row;
    }
    if (field[place] != mark_) {
      input_->fail_at(row, "the weight ", cite(field), " has '", field[place],
                      "' where the decimal mark is '", mark_, "'; remove the thousands separators");
    }
    const bool could_be_thousands = place >= 1 && place <= 3 && field[0] != '0' &&
                                    field.size() == place + 4 && is_digit(field[place + 2]);
    mark_is_known_ =
        mark_is_known_ || !could_be_thousands || (mark_ == '.' && !points_are_ambiguous_);
  }

  const input_text* input_;
  bool points_are_ambiguous_;
  bool mark_is_known_;
  char mark_ = '\0';
  std::size_t first_row_ = 0;  ///< The first that has a mark.
};

}  // namespace cheeger::detail
