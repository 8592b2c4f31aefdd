#pragma once

#include "core/book/polyglot.h"
#include "core/chess/fen.h"
#include "core/chess/san.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QCoreApplication>

namespace kifolio::test {

inline chess::Board boardFrom(std::string_view fen)
{
    return chess::Board(chess::parseFen(fen, chess::Castling::Chess960).value().setup);
}

inline chess::ChessMove sanMove(const chess::Board& board, std::string_view san)
{
    return chess::parseSan(board, san).value();
}

inline std::string bookBytes(std::initializer_list<book::Entry> entries)
{
    std::string bytes;
    const auto add = [&](std::uint64_t value, int size) {
        while (size-- > 0)
            bytes += static_cast<char>(value >> (8 * size));
    };
    for (const book::Entry& entry : entries) {
        add(entry.key, 8);
        add(entry.move, 2);
        add(entry.weight, 2);
        add(entry.learn, 4);
    }
    return bytes;
}

/// A file of the build, by its path from the build's root.
inline QString built(const QString& path)
{
    return QCoreApplication::applicationDirPath() + "/../" + path;
}

inline QString textOf(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// The message, or nothing for a success.
template <typename T>
QString complaint(const Result<T>& result)
{
    return result ? QString() : textOf(result.error().message);
}

} // namespace kifolio::test

#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const QString& whole = text;                                                                                   \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
