#include "core/font/licence.h"

#include <sstream>

#include "core/base/strings.h"

namespace fewfont {
namespace {

constexpr std::string_view kOther = "other";

// The bits of fsType.
constexpr int kRestricted = 0x2;
constexpr int kPreviewAndPrint = 0x4;
constexpr int kEditable = 0x8;
constexpr int kNoSubsetting = 0x100;
constexpr int kBitmapsOnly = 0x200;

/// Old fonts may set several of the three bits, and then the most permissive counts.
int level_of(int embedding) {
  for (const int level : {kEditable, kPreviewAndPrint, kRestricted}) {
    if ((embedding & level) != 0) return level;
  }
  return 0;
}

bool says_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases, [&](auto phrase) { return text.contains(phrase); });
}

}  // namespace

std::string to_text(const Licences& licences) {
  std::string text;
  for (const std::string& licence : licences)
    text.append(text.empty() ? "" : " ").append(licence.empty() ? kOther : licence);
  return text;
}

Licences licences_in(const std::string& text) {
  Licences licences;
  std::istringstream words(text);
  for (std::string word; words >> word;) licences.insert(is_open(word) ? word : "");
  return licences.empty() ? Licences{""} : licences;
}

std::string Terms::stated_licence() const {
  if (licence.contains(kOflCondition)) return "";
  const std::string said = comparison_key(licence + licence_url + own_copyright());
  if (says_any(said, {"gnugpl", "generalpubliclicense"})) return "";
  if (says_any(said, {"openfontlicen", "silorgofl"})) return std::string(kOfl);
  return says_any(said, {"apachelicense", "apacheorglicenses"}) ? std::string(kApache) : "";
}

bool Terms::reserves_name() const {
  std::string said = comparison_key(own_copyright() + licence);
  // The licence's own text, its blank heading, and other phrases that reserve nothing.
  for (const std::string_view phrase :
       {"reservedfontnamerefers", "usethereservedfontname", "anyreservednames",
        "reservedfontnamereservedfontname", "noreserved", "withoutreserved", "rightsreserved"}) {
    for (std::size_t at = 0; (at = said.find(phrase, at)) != std::string::npos;)
      said.replace(at, phrase.size(), " ");
  }
  return says_any(said, {"vedfontname", "vedname", "reservefontname", "withrfn"});
}

int stricter_embedding(int a, int b) {
  const auto [lower, higher] = std::minmax({level_of(a), level_of(b)});
  return (lower == 0 ? higher : lower) | ((a | b) & (kNoSubsetting | kBitmapsOnly));
}

std::string describe_embedding(int embedding) {
  const int level = level_of(embedding);
  if (level == kRestricted)
    return "may not be changed, embedded or passed on without its owner's leave";
  if (level == kPreviewAndPrint) return "may be embedded only for viewing and printing";
  if (level == kEditable) return "may be embedded, but not installed from a document";
  return (embedding & kBitmapsOnly) != 0 ? "may be embedded only as bitmaps"
                                         : "may be embedded only whole";
}

}  // namespace fewfont
