#include "studio/open_project.h"

#include "core/text/unicode.h"
#include "studio/variety.h"

namespace fewfont {
namespace {

/// The glyphs that one call of `survey` draws: few enough never to keep the preview waiting long.
constexpr std::size_t kSurveyBatch = 128;
constexpr std::size_t kOfferedAlternatives = 6;

}  // namespace

OpenProject::OpenProject(const Resources& resources, const Path& folder)
    : resources_(resources), folder_(folder, resources.library), state_{folder_.load(), nullptr} {
  state_.samples = std::make_shared<Samples>(state_.project.samples(library()));
}

OpenProject::State OpenProject::state() const {
  const std::scoped_lock lock(state_mutex_);
  return state_;
}

void OpenProject::commit(Project project, bool samples_changed) {
  auto samples = samples_changed ? std::make_shared<const Samples>(project.samples(library()))
                                 : state_.samples;
  folder_.save(project, state_.project);
  state_ = {std::move(project), std::move(samples)};
}

void OpenProject::edit_samples(const std::function<void(Project&)>& edit) {
  const std::scoped_lock lock(state_mutex_);
  Project project = state_.project;
  edit(project);
  commit(std::move(project), true);
}

void OpenProject::edit_settings(const std::function<void(Project&)>& edit) {
  const std::scoped_lock lock(state_mutex_);
  Project project = state_.project;
  edit(project);
  commit(std::move(project), false);
}

void OpenProject::upload(std::span<const DroppedFile> files) {
  const std::scoped_lock lock(state_mutex_);
  folder_.take(files, [&](Upload upload) {
    Project project = state_.project;
    project.add(std::move(upload));
    commit(std::move(project), true);
  });
}

auto OpenProject::with_typeface(const Progress& progress, const auto& work) {
  const std::scoped_lock lock(typeface_mutex_);
  // The caller may have given up while it waited.
  if (progress) progress("Waiting", 0, 0);
  State latest = state();
  if (!typeface_ || latest.samples != typeface_samples_) {
    typeface_.emplace(resources_, *latest.samples);
    typeface_samples_ = latest.samples;
  }
  return work(*typeface_, std::move(latest.project.options));
}

DraftFont OpenProject::preview(const std::u32string& characters, const Progress& progress) {
  return with_typeface(progress, [&](Typeface& typeface, const GenerateOptions& options) {
    return preview_font(typeface, characters, options, progress);
  });
}

std::map<int, Outline> OpenProject::alternatives(char32_t character, const Progress& progress) {
  return with_typeface(progress, [&](Typeface& typeface, GenerateOptions options) {
    int& number = options.alternatives[character];
    const int chosen = number;
    std::vector<Outline> all;
    for (number = 0; number < kAlternatives; ++number) {
      const DraftFont font = preview_font(typeface, {character}, options, progress);
      const Glyph* glyph = font.find(character);
      if (glyph == nullptr) throw Error("the font has no " + describe_character(character));
      all.push_back(
          transformed(glyph->outline, Transform::scaling(kDrawingEm / font.units_per_em)));
    }
    std::map<int, Outline> offered;
    for (const int i : most_varied(all, {0, chosen}, kOfferedAlternatives)) offered[i] = all[i];
    return offered;
  });
}

OpenProject::Survey OpenProject::survey(const Progress& progress) {
  return with_typeface(progress, [&](Typeface& typeface, const GenerateOptions& options) {
    const std::u32string all = typeface.characters_drawn_for(options);
    const std::map<char32_t, float> certainty = typeface.draw_some(all, kSurveyBatch, progress);
    Survey survey{{}, all.size()};
    for (const auto& entry : certainty) survey.ranked.push_back(entry.first);
    std::ranges::stable_sort(survey.ranked, {}, [&](char32_t c) { return certainty.at(c); });
    return survey;
  });
}

FinishedFont OpenProject::download(FontFormat format, const Progress& progress) {
  return with_typeface(progress, [&](Typeface& typeface, const GenerateOptions& options) {
    return make_font(typeface, options, format, progress);
  });
}

}  // namespace fewfont
