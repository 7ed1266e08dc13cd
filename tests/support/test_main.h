#pragma once

// All test classes of a folder share one program, because compiling Qt's headers takes most of a
// test's build time. The program runs one class at a time: `core_tests search_test [Qt Test's
// options]`.

#include <QTest>

#include <memory>

namespace lowbit {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Makes a test class known to the program, under the name of its source file. Returns true.
bool registerTest(const char* sourceFile, TestFactory make) noexcept;

} // namespace lowbit

/// Ends a test file, in place of QTEST_MAIN.
#define LOWBIT_TEST(Class)                                                                         \
    const bool registered##Class = lowbit::registerTest(                                           \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
