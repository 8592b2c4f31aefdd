#include "core/base/ordered_work.h"
#include "tests/support/test_main.h"

#include <numeric>

using namespace kifolio;

class OrderedWorkTest : public QObject {
    Q_OBJECT

private slots:
    void resultsComeInOrderAndFewWait()
    {
        std::vector<std::size_t> results;
        OrderedWork<std::size_t> work([&](std::size_t result) { results.push_back(result); }, 3);
        std::vector<std::size_t> expected(500);
        std::iota(expected.begin(), expected.end(), 0);
        for (const std::size_t number : expected) {
            work.add([number] { return number; });
            QVERIFY(results.size() + 3 > number);
        }
        work.finish();
        QCOMPARE(results, expected);
    }

    void whatATaskThrowsReachesItsOwner()
    {
        OrderedWork<int> work([](int) {});
        const auto run = [&] {
            work.add([]() -> int { throw std::range_error("too far"); });
            work.finish();
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, run());
    }

    void noTaskOutlivesItsOwner()
    {
        const auto held = std::make_shared<int>();
        {
            OrderedWork<int> work([](int) {}, 100);
            for (int task = 0; task < 100; ++task)
                work.add([held] { return *held; });
        }
        QCOMPARE(held.use_count(), 1);
    }
};

KIFOLIO_TEST(OrderedWorkTest)

#include "ordered_work_test.moc"
