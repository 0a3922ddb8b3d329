#include "studio/uploads/intake.h"

#include <format>

#include "core/base/deferred.h"
#include "core/text/charsets.h"
#include "input/file_names.h"
#include "input/strings/strings_file.h"
#include "studio/project/project_json.h"

namespace fewfont {
namespace {

/// Pictures are read again without a bad one. After so many, the rest are refused with it.
constexpr int kMostBadPictures = 8;
constexpr std::size_t kLargestStrings = 16 * kMebibyte;
constexpr int kCharacterThumbnail = 160;
constexpr int kPageThumbnail = 1200;

struct Source {
  std::string path;  // within the drop
  std::string name;  // in its upload
  const std::string* bytes;
  std::optional<char32_t> character = {};
};

/// One for each page: an empty line starts the next, but only a PDF or a TIFF has several.
std::vector<std::u32string> texts_of(const std::string& says, const Path& file) {
  const bool has_pages = suffix_of(file) == ".pdf" || suffix_of(file).starts_with(".tif");
  std::vector<std::u32string> texts(1);
  for (const std::string& line : lines_of_text_file(says)) {
    const std::u32string characters = from_utf8(line);
    if (has_pages && std::ranges::none_of(characters, has_ink)) texts.emplace_back();
    // Where words end helps to align a note with its text.
    for (bool is_apart = true; const char32_t c : characters) {
      if (has_ink(c) && is_apart && !texts.back().empty()) texts.back() += ' ';
      if (has_ink(c)) texts.back() += c;
      is_apart = !has_ink(c);
    }
  }
  std::erase(texts, U"");
  return texts;
}

std::string name_for(char32_t character, const Path& file) {
  return std::format("U+{:04X}{}", static_cast<unsigned>(character), suffix_of(file));
}

class Taker {
 public:
  Taker(const UploadReader& reader, Intake& intake, bool has_texts)
      : reader_(reader), intake_(intake), has_texts_(has_texts) {}

  void take_alone(const Source& source, std::vector<std::u32string> says = {}) {
    batch_.attempt([&] {
      try {
        take({source}, std::move(says));
      } catch (const Misread& misread) {
        intake_.problems.push_back(
            {source.path, cause_of(misread, source.name), true, true, misread.found()});
      } catch (const UnlabelledPage& error) {
        ask(source, error, true);
      } catch (const Unlabelled& error) {
        ask(source, error, false);
      } catch (const Error& error) {
        if (has_texts_) return ask(source, error, !source.character);
        intake_.problems.push_back({source.path, cause_of(error, source.name)});
      }
    });
  }

  /// Pictures of one character each, which are measured against one another.
  void take_together(std::vector<Source> sources) {
    batch_.attempt([&] {
      for (int bad = 0; sources.size() > 1; ++bad) {
        try {
          return take(sources, {});
        } catch (const Error& error) {
          const auto culprit = std::ranges::find_if(sources, [&](const Source& source) {
            return cause_of(error, source.name) != error.what();
          });
          if (culprit == sources.end() || bad == kMostBadPictures)
            return intake_.problems.push_back({title_of(sources), error.what()});
          // A numbered photo may be a page, which can be read by itself.
          if (has_texts_ || dynamic_cast<const Unlabelled*>(&error) != nullptr) {
            take_alone(renamed(*culprit));
          } else {
            intake_.problems.push_back({culprit->path, cause_of(error, culprit->name)});
          }
          sources.erase(culprit);
        }
      }
      if (!sources.empty()) take_alone(renamed(sources.front()));
    });
  }

  void finish() const { batch_.finish(); }

 private:
  /// Its name may have said its character only beside the others'.
  static Source renamed(Source source) {
    if (source.character && character_named_by(source.name) != source.character)
      source.name = name_for(*source.character, source.name);
    return source;
  }

  static std::string title_of(std::span<const Source> sources) {
    const Path first = sources.front().path;
    if (sources.size() == 1) return first.filename();
    return first.has_parent_path() ? first.parent_path().string() : first.string() + " …";
  }

  void take(const std::vector<Source>& sources, std::vector<std::u32string> says) {
    NewUpload taken{{.title = title_of(sources), .says = std::move(says)}, {}};
    for (const Source& source : sources) {
      taken.upload.files.push_back(source.name);
      taken.files[source.name] = *source.bytes;
    }
    taken.samples = reader_.samples(taken.upload, taken.files, OnDoubt::kRefuse);
    intake_.uploads.push_back(std::move(taken));
  }

  /// The first time, the lack of a text is the only cause.
  void ask(const Source& source, const Error& error, bool is_page) {
    intake_.problems.push_back(
        {source.path, has_texts_ ? cause_of(error, source.name) : "", true, is_page,
         thumbnail(*source.bytes, is_page ? kPageThumbnail : kCharacterThumbnail)});
  }

  const UploadReader& reader_;
  Intake& intake_;
  bool has_texts_;
  DeferredBatch batch_;
};

void take_as_said(const Folder& pictures, const std::map<std::string, std::string>& says,
                  Taker& taker, Intake& intake) {
  std::vector<Source> labelled;
  for (const auto& [path, bytes] : pictures) {
    if (!says.contains(path)) continue;
    std::vector<std::u32string> texts = texts_of(says.at(path), path);
    if (texts.size() != 1 || texts[0].size() != 1) {
      taker.take_alone({path, plain_name(path), &bytes}, std::move(texts));
      continue;
    }
    const char32_t character = texts[0][0];
    if (std::ranges::count(labelled, character, &Source::character) == 0) {
      labelled.push_back({path, name_for(character, path), &bytes, character});
    } else {
      intake.problems.push_back({path, "another picture has that label", true, false,
                                 thumbnail(bytes, kCharacterThumbnail)});
    }
  }
  taker.take_together(std::move(labelled));
}

void take_by_names(const Folder& pictures, Taker& taker) {
  std::map<Path, std::vector<Path>> by_folder;
  for (const auto& file : pictures)
    by_folder[Path(file.first).parent_path()].emplace_back(file.first);
  for (auto& [folder, paths] : by_folder) {
    std::ranges::sort(paths, in_natural_order);
    std::vector<Source> named;
    for (auto path = paths.begin();
         const std::optional<char32_t> character : characters_named_by(paths)) {
      Source source{*path, plain_name(*path), &pictures.at(*path), character};
      ++path;
      if (character) {
        named.push_back(std::move(source));
      } else {
        taker.take_alone(source);
      }
    }
    taker.take_together(std::move(named));
  }
}

}  // namespace

Intake take_in(Folder files, const std::map<std::string, std::string>& says,
               const UploadReader& reader) {
  SortedFiles given = sorted(std::move(files), reader);
  Intake intake;
  Taker taker(reader, intake, !says.empty());
  if (!says.empty()) {
    take_as_said(given.pictures, says, taker, intake);
  } else {
    intake.problems = std::move(given.problems);
    intake.passed_over = std::move(given.passed_over);
    for (const auto& [path, bytes] : given.fonts)
      taker.take_alone({path, plain_name(path), &bytes});
    take_by_names(given.pictures, taker);
    for (const auto& [path, bytes] : given.strings) {
      try {
        if (bytes.size() > kLargestStrings) {
          intake.problems.push_back(
              {path, std::format("larger than the limit of {} MiB", kLargestStrings / kMebibyte)});
          continue;
        }
        intake.strings[path] = distinct(characters_in_strings(path, bytes));
      } catch (const Error& error) {
        intake.problems.push_back({path, error.what()});
      }
    }
  }
  taker.finish();
  return intake;
}

}  // namespace fewfont
