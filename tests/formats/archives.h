#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <filesystem>
#include <vector>

namespace kifolio::test {

/// The ending tells the kind. Members are names and contents.
inline void writeArchive(const std::filesystem::path& file,
                         const std::vector<std::pair<std::string, std::string>>& members)
{
    archive* writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, file.c_str());
    archive_write_open_filename(writer, file.c_str());
    for (const auto& [name, content] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, static_cast<la_int64_t>(content.size()));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
}

} // namespace kifolio::test
