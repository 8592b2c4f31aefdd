#include "ui/saving/journal_entry.h"

#include "db/game_blob.h"

#include <QCryptographicHash>

namespace kifolio::ui {
namespace {

constexpr std::string_view journalSignature = "Kifolio journal\n";
constexpr std::uint64_t journalVersion = 1;

enum JournalFlag : std::uint8_t { IsAddition = 1, HasBookmark = 2, HasFile = 4 };

std::string checksumOf(std::string_view bytes)
{
    return QCryptographicHash::hash({bytes.data(), std::ssize(bytes)}, QCryptographicHash::Sha1).toStdString();
}

} // namespace

std::string journalBytes(const JournalEntry& entry)
{
    std::string body;
    appendNumber(body, (entry.isAddition ? IsAddition : 0) | (entry.bookmark ? HasBookmark : 0) |
                           (entry.editedFile ? HasFile : 0));
    appendText(body, entry.collection);
    appendText(body, entry.reading.text());
    appendText(body, db::blobOf(pack(entry.game)));
    if (entry.bookmark) {
        appendText(body, entry.bookmark->store.native());
        appendNumber(body, db::numberOf(entry.bookmark->id));
        appendNumber(body, entry.bookmark->fingerprint.line);
        appendNumber(body, entry.bookmark->fingerprint.text);
    }
    if (entry.editedFile) {
        PackedGame carrier;
        setFileInfo(carrier.info, *entry.editedFile);
        appendText(body, db::blobOf(carrier));
    }
    std::string bytes(journalSignature);
    appendNumber(bytes, journalVersion);
    appendText(bytes, checksumOf(body));
    appendText(bytes, body);
    return bytes;
}

Result<JournalEntry> parseJournalEntry(std::string_view bytes)
{
    ByteReader file(bytes);
    if (file.bytes(journalSignature.size()) != journalSignature)
        return failure("it is not a journal of Kifolio");
    if (const std::uint64_t version = file.number(); version > journalVersion)
        return failure("it is from a newer Kifolio (format {})", version);
    const std::string_view checksum = file.text();
    const std::string_view body = file.text();
    if (file.overran() || checksum != checksumOf(body))
        return failure("it is corrupted");

    ByteReader reader(body);
    const std::uint64_t flags = reader.number();
    JournalEntry entry{.collection = std::string(reader.text()),
                       .reading = Reading::of(reader.text()),
                       .isAddition = (flags & IsAddition) != 0};
    Result<Game> game = db::gameFromBlob(reader.text()).and_then(unpack);
    if (!game)
        return passOn(game);
    entry.game = std::move(*game);
    if (flags & HasBookmark)
        entry.bookmark = {reader.text(), reader.number<db::GameId>(), {reader.number(), reader.number()}};
    if (flags & HasFile)
        entry.editedFile = fileInfoOf(db::gameFromBlob(reader.text()).value_or(PackedGame{}).info);
    return entry;
}

} // namespace kifolio::ui
