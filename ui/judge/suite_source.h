#pragma once

#include "core/judge/suite.h"
#include "ui/document/contents.h"

#include <QCoreApplication>

namespace lowbit {

/// Says where the puzzles come from on which a solver is judged. Reading them may be slow, so
/// read() is called on a background thread.
class SuiteSource {
    Q_DECLARE_TR_FUNCTIONS(SuiteSource)

public:
    /// Holds the puzzles, or a sentence that says why they cannot be used.
    using Result = std::variant<Suite, QString>;

    static SuiteSource builtIn();
    static SuiteSource ofFile(const QString& path);
    static SuiteSource ofRecords(const Contents& contents, const std::vector<RecordIndex>& records);

    Result read(const Cancelled& cancelled) const;

private:
    explicit SuiteSource(std::function<Result(const Cancelled&)> read) : read_(std::move(read)) {}

    std::function<Result(const Cancelled&)> read_;
};

} // namespace lowbit
