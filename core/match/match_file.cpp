#include "core/match/match_file.h"

#include "core/formats/game_writer.h"

namespace kifolio {

Result<MatchFile> MatchFile::open(std::filesystem::path file, IfExists ifExists, const Rules& rules)
{
    const GameInfo kind = newGame(rules).info;
    const Result<Format> format = file == "-" ? formatOf(kind) : formatForWriting(file);
    if (!format)
        return passOn(format);
    if ((*format == Format::Pgn) != (formatOf(kind) == Format::Pgn))
        return failure("{}: games of {} need a name that ends in {}", file.string(), rules.variant(),
                       *format == Format::Pgn ? ".sgf" : ".pgn");
    if (const auto trial = GameFileWriter::open(file, ifExists); !trial)
        return passOn(trial);
    return MatchFile(std::move(file), ifExists, *format);
}

Result<> MatchFile::add(const Game& game)
{
    const Result<std::string> text = gameText(pack(game), format_);
    if (!text)
        return passOn(text);
    auto writer = GameFileWriter::open(file_, std::exchange(ifExists_, IfExists::Append));
    if (!writer)
        return passOn(writer);
    return writer->write(*text).and_then([&] { return writer->commit(); });
}

} // namespace kifolio
