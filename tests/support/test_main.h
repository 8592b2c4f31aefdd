#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace kifolio::test {

bool registerTest(std::unique_ptr<QObject> (*make)());

} // namespace kifolio::test

/// Adds a QtTest class to the program that it is linked into.
#define KIFOLIO_TEST(Class)                                                                                            \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        kifolio::test::registerTest([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
