#pragma once

#include "core/diagnosis/review.h"
#include "core/logic/logic.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

namespace lowbit {

/// Answers a player's questions about the position, off the interface thread. Any move makes its
/// advice lapse. It gives no step while the position holds a mistake.
class Coach : public QObject {
    Q_OBJECT

public:
    enum class Question : std::uint8_t { Check, Hint, AllSteps, Path };
    /// How much of a step is given away.
    enum class Reveal : std::uint8_t { Place, Technique, Everything };

    struct Advice {
        Question question;
        Review review;
        std::vector<Deduction> steps{};
        bool reachesSolution = false; ///< For a path.
    };

    explicit Coach(Document& document);

    /// Asking for a hint again reveals more of it.
    void ask(Question question);
    void dismiss();
    void choose(std::optional<std::size_t> step);
    /// Makes the chosen step, and on a path those before it, as one move.
    Position afterStep() const;

    const std::optional<Advice>& advice() const { return advice_; }
    std::optional<std::size_t> chosen() const { return chosen_; }
    /// Null if none is chosen.
    const Deduction* step() const {
        return advice_ && chosen_ ? &advice_->steps[*chosen_] : nullptr;
    }
    Reveal reveal() const { return reveal_; }
    /// The position in which the chosen step applies.
    Position beforeStep() const;
    /// Whether logic has nothing, or not enough, to finish a sound position.
    bool isStuck() const;

signals:
    void changed();

private:
    static Advice answer(Question question, const Position& position, const Cancelled& cancelled);

    Document* document_;
    std::optional<Advice> advice_;
    std::optional<std::size_t> chosen_;
    Reveal reveal_ = Reveal::Place;
    int hintsAsked_ = 0;
    Job<Advice> job_;
};

} // namespace lowbit
