#pragma once

#include "core/formats/file_info.h"
#include "core/formats/reading.h"
#include "db/bookmark.h"

namespace kifolio::ui {

/// One unsaved game, with all that is needed to save it after a crash. docs/saving.md gives the bytes.
struct JournalEntry {
    Game game;
    std::optional<FileInfo> editedFile;
    std::string collection; ///< Its path; empty for a board of its own.
    Reading reading;
    std::optional<db::Bookmark> bookmark;
    bool isAddition = false;
    bool operator==(const JournalEntry&) const = default;
};

[[nodiscard]] std::string journalBytes(const JournalEntry& entry);
[[nodiscard]] Result<JournalEntry> parseJournalEntry(std::string_view bytes);

} // namespace kifolio::ui
