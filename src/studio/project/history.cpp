#include "studio/project/history.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostSteps = 1000;
constexpr std::size_t kMostIds = 256;
constexpr std::array<std::string_view, 3> kKinds = {"edit", "undo", "redo"};

/// Adds to a patch what an earlier one does not already put back.
Json merged(const Json& earlier, Json later) {
  for (const auto& [part, value] : earlier.items()) {
    if (value.is_object() && later.contains(part)) {
      later[part].update(value);
    } else {
      later[part] = value;
    }
  }
  return later;
}

}  // namespace

Json change_json(const Change& change) {
  return {{"kind", kKinds[static_cast<int>(change.kind)]},
          {"id", change.id},
          {"gesture", change.gesture},
          {"patch", change.patch}};
}

Change change_from(const Json& stored) {
  const auto kind =
      std::ranges::find(kKinds, stored.at("kind").get<std::string>()) - kKinds.begin();
  if (kind == std::ssize(kKinds)) throw Error("a change is of an unknown kind");
  return {static_cast<Change::Kind>(kind), stored.at("id"), stored.at("gesture"),
          stored.at("patch")};
}

History::History(const Json& snapshot) {
  apply_patch(snapshot, project_);
  revisions_.first = revisions_.latest = snapshot.value("revision", 0);
  ids_ = snapshot.value("ids", ids_);
  for (const auto& [name, steps] : {std::pair("undo", &undo_), std::pair("redo", &redo_)}) {
    for (const Json& patch : snapshot.value(name, Json::array())) steps->push_back({"", patch});
  }
}

Json History::snapshot() const {
  Json snapshot = difference({}, project_);
  snapshot["revision"] = revisions_.latest;
  snapshot["ids"] = ids_;
  for (const Step& step : undo_) snapshot["undo"].push_back(step.patch);
  for (const Step& step : redo_) snapshot["redo"].push_back(step.patch);
  return snapshot;
}

bool History::has_made(const std::string& id) const {
  return !id.empty() && std::ranges::count(ids_, id) > 0;
}

std::set<int> History::uploads_in_reach() const {
  std::set<int> numbers;
  for (const Upload& upload : project_.uploads) numbers.insert(upload.number);
  for (const std::deque<Step>* steps : {&undo_, &redo_}) {
    for (const Step& step : *steps) {
      if (!step.patch.contains("uploads")) continue;
      for (const Json& upload : step.patch["uploads"])
        numbers.insert(upload.at("number").get<int>());
    }
  }
  return numbers;
}

void History::make(const Change& change, const std::function<void(const Project&)>& save) {
  const bool is_edit = change.kind == Change::Kind::kEdit;
  std::deque<Step>& from = change.kind == Change::Kind::kUndo ? undo_ : redo_;
  std::deque<Step>& to = change.kind == Change::Kind::kUndo ? redo_ : undo_;
  Project next = project_;
  if (is_edit || !from.empty()) apply_patch(is_edit ? change.patch : from.back().patch, next);
  Json back = difference(next, project_);
  if (save) save(next);

  project_ = std::move(next);
  ids_.push_back(change.id);
  if (ids_.size() > kMostIds) ids_.pop_front();
  const int now = ++revisions_.latest;
  if (back.contains("settings")) revisions_.settings = now;
  if (back.contains("uploads")) revisions_.uploads = now;
  if (back.contains("drawings")) {
    for (const auto& entry : back["drawings"].items())
      revisions_.drawings[character_from(entry.key())] = now;
  }

  if (is_edit ? back.empty() : from.empty()) return;
  if (!is_edit) {
    from.pop_back();
  } else if (redo_.empty() && !change.gesture.empty() && !to.empty() &&
             to.back().gesture == change.gesture) {
    back = merged(to.back().patch, std::move(back));
    to.pop_back();
  } else {
    redo_.clear();
  }
  to.push_back({change.gesture, std::move(back)});
  if (to.size() > kMostSteps) to.pop_front();
}

}  // namespace fewfont
