#pragma once

#include "synthesis/drawing/ensemble.h"

namespace fewfont {

/// The content faces for one script, best first. Borrows all that it is given.
class ContentRanking {
 public:
  ContentRanking(const DrawingContext& context, Script script);

  /// The best few faces that have the character or, for an alternative from 1 on, the
  /// one that many places further down. Empty if no face has both it and a sample's character.
  Ensemble ensemble(char32_t character, int alternative);

 private:
  struct Member {
    Candidate candidate;
    std::unique_ptr<StyleTransfer> transfer;  // made when it is first needed
  };

  const StyleTransfer& transfer_of(Member& member) const;

  DrawingContext context_;
  Script script_;
  std::vector<Glyph> references_;
  std::vector<Member> members_;
  std::size_t reranked_ = 0;
};

}  // namespace fewfont
