#include "core/text/encode.h"
#include "core/text/unicode.h"
#include "tests/saving/opened.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using test::Opened;

namespace {

const std::string hardText = "Réti → ± 本因坊";

std::string storedAs(std::string_view text, const QByteArray& encoding)
{
    return encodedIn(text, encoding.toStdString()).value();
}

} // namespace

/// A saved game is in the encoding that its file has, or is refused until UTF-8 is allowed.
class EncodingTest : public QObject {
    Q_OBJECT
private slots:
    void theFilesEncodingIsKept_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QByteArray>("comment");
        QTest::addColumn<bool>("holdsHardText");
        const auto row = [](const char* name, const char* encoding, const QByteArray& before, const QByteArray& game,
                            const char* comment, bool holds) {
            QTest::newRow(name) << QByteArray(encoding) << before << game << QByteArray(comment) << holds;
        };
        const auto pgn = [](const char* white) {
            return "[White \"" + QByteArray(white) + "\"]\r\n\r\n1.e4 *\r\n\r\n";
        };
        row("ASCII", "UTF-8", pgn("A"), pgn("B"), "Réti", true);
        row("UTF-8 with a mark", "UTF-8", "\uFEFF" + pgn("Åsa"), pgn("B"), "Réti", true);
        row("UTF-16LE", "UTF-16LE", "\uFEFF" + pgn("Åsa 本 😀"), pgn("Ø 😀"), "Réti", true);
        row("UTF-16BE", "UTF-16BE", pgn("Åsa"), pgn("B"), "😀", true);
        row("western game", "windows-1252", pgn("A"), pgn("Åsa"), "Réti ±", false);
        row("plain game in a western file", "windows-1252", pgn("Åsa"), pgn("B"), "Réti ±", false);
        row("Cyrillic", "windows-1251", pgn("A"), pgn("Иванов, Сергей"), "хороший ход", false);
        row("Shift-JIS", "Shift_JIS", "(;SZ[9])\n", "(;CA[Shift_JIS]SZ[9]PB[本因坊];B[ee])", "可能な表", false);
        row("undeclared Chinese", "GB18030", "(;SZ[9])\n", "(;SZ[9]PB[古力]BR[九段]RE[黑中盘胜];B[ee])", "黑棋好",
            true);
        row("declared Latin-1", "ISO-8859-1", "(;SZ[9])\n", "(;CA[ISO-8859-1]SZ[9];B[ee])", "Réti", false);
        row("SGF in UTF-16", "UTF-16LE", "\uFEFF(;SZ[9]PB[本])\n", "(;SZ[9];B[ee])", "本因坊", true);
    }

    void theFilesEncodingIsKept()
    {
        QFETCH(QByteArray, encoding);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, game);
        QFETCH(QByteArray, comment);
        QFETCH(bool, holdsHardText);
        const test::Scratch files;
        const char* name = game.startsWith('(') ? "a.sgf" : "a.pgn";
        const std::string text =
            storedAs((before + game + QByteArray(before).replace("\uFEFF", "")).toStdString(), encoding);
        const std::string record = storedAs(game.trimmed().toStdString(), encoding);
        const Opened opened(files.write(name, text));

        opened.save(opened.commented(1, comment.toStdString()));
        const std::string saved = files.read(name);
        QVERIFY(test::differsOnlyIn(text, saved, record));
        QVERIFY(saved.find(storedAs(comment.toStdString(), encoding)) != std::string::npos);
        QCOMPARE(opened.lastComment(1), comment.toStdString());
        QVERIFY(opened.isAsIfFresh());

        const auto refusal = opened.refusal(opened.commented(1, hardText));
        QCOMPARE(!refusal, holdsHardText);
        if (refusal) {
            QCOMPARE(refusal->kind, db::ChangeError::Kind::NeedsUtf8);
            QCOMPARE(files.read(name), saved);
            opened.save(opened.commented(1, hardText), true);
        }
        QCOMPARE(Opened(files / name).lastComment(1), hardText);
        QVERIFY(test::differsOnlyIn(text, files.read(name), record));

        opened.save({opened.game(1)}, true);
        QCOMPARE(opened.lastComment(3), hardText);
        QVERIFY(opened.isAsIfFresh());
    }

    void faultsInUtf16AreCopiedAsTheyAre()
    {
        const test::Scratch files;
        const auto wide = [](std::string_view text) { return toUtf16(text, std::endian::little); };
        const std::string record = wide("[White \"B\"]\n\n1.d4 *");
        const std::string loneSurrogate("\x00\xD8", 2);
        const std::string text = wide("\uFEFF[White \"") + loneSurrogate +
                                 wide("\"]\n\n1.e4 *" + std::string(600'000, '\n')) + record + wide("\n\n") +
                                 loneSurrogate + "x";
        const Opened opened(files.write("a.pgn", text));
        opened.save(opened.commented(1, "new"));
        QVERIFY(test::differsOnlyIn(text, files.read("a.pgn"), record));
        QVERIFY(opened.isAsIfFresh());
    }
};

KIFOLIO_TEST(EncodingTest)
#include "encoding_test.moc"
