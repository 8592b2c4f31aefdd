#include "core/text/decode.h"
#include "core/text/fold.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"
#include "tests/formats/pgn_samples.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;

class DecodeTest : public QObject {
    Q_OBJECT

private slots:
    void detectsTheCodePage_data()
    {
        textColumns({"bytes", "text"});
        textRow("one accented name", "Ah\366rn, \305sa", "Ahörn, Åsa");
        textRow("neighbouring accents", "H\344m\344l\344inen, CONCEI\307\303O, J\344\344",
                "Hämäläinen, CONCEIÇÃO, Jää");
        textRow("French ligature", "c\234ur tr\350s s\373r", "cœur très sûr");
        textRow("Spanish", "\277Qu\351? Mu\361oz", "¿Qué? Muñoz");
        textRow("Icelandic", "\336\363r\360ur Gu\360n\375jarson", "Þórður Guðnýjarson");
        textRow("Danish", "S\370rensen, Kj\346r", "Sørensen, Kjær");
        textRow("smart punctuation", "\223I\222m lost\224 \226 \275\226\275\205", "“I’m lost” – ½–½…");
        textRow("Polish", "Wa\263\352sa, Micha\263", "Wałęsa, Michał");
        textRow("Czech", "Dvo\370\341k, Ji\370\355", "Dvořák, Jiří");
        textRow("Croatian", "Petrovi\346", "Petrović");
        textRow("Turkish", "Y\375lmaz, Ay\376e", "Yılmaz, Ayşe");
        textRow("Russian name", "\310\342\340\355\356\342, \316\353\345\343", "Иванов, Олег");
        textRow("Russian capitals", "\317\305\322\320\316\302", "ПЕТРОВ");
        textRow("Greek", "\315\337\352\357\362 \320\341\360\360\334\362", "Νίκος Παππάς");
        textRow("Japanese", "\203|\201[\203\223 \225\\\216\246", "ポーン 表示");
        textRow("Chinese", "\315\365\320\241\303\367 \326\320\271\372\317\363\306\345", "王小明 中国象棋");
        textRow("Korean", "\261\350\303\266\274\366", "김철수");
        textRow("traditional Chinese", "\244\244\265\330\245x\245_ \244j\246P", "中華台北 大同");
        textRow("UTF-8 beside Latin-1", "Zoé Zo\xE9 é\xE9", "Zoé Zoé éé");
        textRow("UTF-8 beside Cyrillic", "Müller \xCF\xB8\xF2\xF0 \xC8\xE2\xE0\xED\xEE\xE2", "Müller Пётр Иванов");
        textRow("a cut UTF-8 character", "ab\xC3", "abÃ");
    }

    void detectsTheCodePage()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, text);
        QCOMPARE(QString::fromStdString(toUtf8(bytes.toStdString())), QString::fromUtf8(text));
    }

    void aChosenEncodingOverridesDetection()
    {
        QCOMPARE(toUtf8("\xF4\xC1\xCC\xD8 é", "KOI8-R"), "Таль é");
        QVERIFY(isKnownEncoding("cp1250"));
        QVERIFY(!isKnownEncoding("runes"));
    }

    void aWordThatIsUtf8ByChanceIsReadInItsPage()
    {
        QCOMPARE(toUtf8("{\x8B\xE3\xE7\xE8\xA8\xA9 \xE5\xAE\xA4}", "IBM866"), "{Лучший ход}");
        QCOMPARE(toUtf8("1. e4 {\xE5\xAE\xA4?}", "IBM866"), "1. e4 {ход?}");
        QCOMPARE(toUtf8("\xCD\xB3, \xF6\xE5 \xEF\xEE\xEC\xE8\xEB\xEA\xE0"), "Ні, це помилка");
        QCOMPARE(toUtf8("\xC5\xA3 \xC8\xCF\xC4", "KOI8-R"), "её ход");
        for (const char* page : {"IBM866", "KOI8-R", "windows-1251", "windows-1250", "IBM850", "Shift_JIS"}) {
            for (const char* text : {"Лучший ход и шах", "Réti", "±", "Nf3 и Nc3", "µ ³", "本因坊秀策"})
                QCOMPARE(toUtf8(text, page), text);
        }
    }

    void utf16WaitsForTheRestOfACharacter()
    {
        for (const std::endian order : {std::endian::little, std::endian::big}) {
            const std::string bytes = toUtf16("é♞🨀", order);
            std::string text;
            QCOMPARE(appendFromUtf16(text, bytes.substr(0, 7), order), 4U);
            QCOMPARE(appendFromUtf16(text, bytes.substr(4), order), 4U);
            QCOMPARE(text, "é♞🨀");
        }
    }

    void everyKindOfLineEndCountsOnce()
    {
        QCOMPARE(countLineEnds("a\nb\r\nc\rd\r\r\ne"), 4U);
        QCOMPARE(withLineFeeds("a\nb\r\nc\rd\r\r\ne"), "a\nb\nc\nd\ne");
    }

    void folds_data()
    {
        textColumns({"text", "plain"});
        textRow("ASCII", "Alder, A.", "alder, a.");
        textRow("accents", "ÅHÖRN Dvořák", "ahorn dvorak");
        textRow("letters with strokes", "Øył Đ ß Æ", "oyl d ss ae");
        textRow("both Turkish i", "İı", "ii");
        textRow("Cyrillic", "ПЁТР", "петр");
        textRow("kana and hangul stay whole", "が 한", "が 한");
    }

    void folds()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, plain);
        QCOMPARE(bytesOf(folded(text.toStdString())), plain);
    }
};

KIFOLIO_TEST(DecodeTest)

#include "decode_test.moc"
