#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/logic/logic.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Keeps a verdict on the document's clues, found off the interface thread after every edit.
class Diagnoser : public QObject {
    Q_OBJECT

public:
    /// What is known so far. The verdict comes first, and the rest a moment later.
    struct Findings {
        std::optional<Verdict> verdict{};
        Grid solution{}; ///< The first, if there is any.
        std::optional<Diagnosis> diagnosis{};
        PerCell<DigitSet> possible{}; ///< With several solutions.
        CellSet redundant{};          ///< With one.
        bool isNesting = false;       ///< Its grade needs nested chains, and so may take seconds.
        std::optional<Grade> grade{}; ///< With one solution, last of all.
    };

    explicit Diagnoser(Document& document, QObject* parent = nullptr);

    const Findings& findings() const { return findings_; }

signals:
    void changed();

private:
    void restart(const Givens& puzzle);

    Findings findings_;
    Job<Findings> job_;
};

} // namespace lowbit
