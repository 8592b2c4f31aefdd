#include "tests/fuzz/targets.h"
#include "tests/support/test_main.h"

#include <QDirIterator>

#include <random>

using namespace kifolio;

namespace {

/// What is wrong, or nothing.
QString faultOf(const fuzz::Target& target, std::string_view input)
{
    try {
        target.run(input);
        return {};
    } catch (const std::exception& error) {
        return QString("%1, for: %2")
            .arg(error.what(), QByteArray(input.data(), std::ssize(input)).toPercentEncoding());
    }
}

/// Changes, removes or repeats a few bytes, or takes them from another seed.
std::string mutated(const std::vector<std::string>& seeds, std::mt19937& random)
{
    std::string text = seeds[random() % seeds.size()];
    for (auto changes = 1 + random() % 3; changes > 0; --changes) {
        const std::string& other = seeds[random() % seeds.size()];
        const std::string piece = random() % 4 == 0 ? std::string(1, static_cast<char>(random()))
                                                    : other.substr(random() % other.size(), random() % 8);
        const std::size_t place = random() % (text.size() + 1);
        text.replace(place, random() % 4, piece);
    }
    return text;
}

} // namespace

class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < targets_.size(); ++index)
            QTest::newRow(std::string(targets_[index].name).c_str()) << index;
    }

    void seedsKeepThePromises()
    {
        for (const std::string& seed : target().seeds)
            QCOMPARE(faultOf(target(), seed), "");
    }

    void changedSeedsKeepThePromises()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round)
            QCOMPARE(faultOf(target(), mutated(target().seeds, random)), "");
    }

    void inputsThatOnceFailedKeepThePromises()
    {
        const QString pattern = QString::fromStdString(std::string(target().name)) + "-*";
        for (QDirIterator files(KIFOLIO_FINDINGS, {pattern}); files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(faultOf(target(), file.readAll().toStdString()), "");
        }
    }

private:
    [[nodiscard]] const fuzz::Target& target() const
    {
        QFETCH_GLOBAL(std::size_t, index);
        return targets_[index];
    }

    std::vector<fuzz::Target> targets_ = fuzz::allTargets();
};

KIFOLIO_TEST(FuzzTest)
#include "fuzz_test.moc"
