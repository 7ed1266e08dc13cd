#pragma once

#include "core/diagnosis/diagnosis.h"
#include "ui/document/document.h"
#include "ui/worker/worker.h"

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
    };

    explicit Diagnoser(Document& document);

    const Findings& findings() const { return findings_; }
    bool isUnique() const { return findings_.verdict == Verdict::Unique; }

signals:
    void changed();

private:
    void restart(const Grid& clues);

    Findings findings_;
    Worker worker_;
};

} // namespace lowbit
