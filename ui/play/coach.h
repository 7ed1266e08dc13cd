#pragma once

#include "core/diagnosis/review.h"
#include "core/generate/practice.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

#include <variant>

namespace lowbit {

/// Answers a player's questions about the position, off the interface thread. Any move makes its
/// advice lapse. It gives no step while the position holds a mistake.
class Coach : public QObject {
    Q_OBJECT

public:
    enum class Question : std::uint8_t {
        Attempt, ///< Asked by each move in a practice.
        Check,
        Hint,
        AllSteps,
        Path
    };
    /// How much of a step is given away.
    enum class Reveal : std::uint8_t { Place, Technique, Everything };

    struct Advice {
        Question question;
        Review review;
        std::vector<Deduction> steps{};
        bool reachesSolution = false; ///< For a path.
        CellSet reliesOn{};           ///< Cells whose marks the steps take for complete.
        Practice::Attempt attempt{};
        Grid start{}; ///< The digits that a path starts from.
    };

    /// How far a search has got that is long enough to notice.
    struct Progress {
        int percent;
    };

    explicit Coach(Document& document);

    /// From now on it judges each move by this, and a hint is about its step, until that is made.
    void practise(const Practice& practice);
    const std::optional<Practice>& practice() const { return practice_; }
    /// With automatic marks, a cell whose last candidate was struck is a mistake.
    void setAutomaticMarks(bool automatic) { automatic_ = automatic; }

    /// Asking for a hint again reveals more of it.
    void ask(Question question);
    void dismiss();
    void choose(std::optional<std::size_t> step);
    /// Makes the chosen step, and on a path those before it, as one move.
    Puzzle afterStep() const;

    const std::optional<Advice>& advice() const { return advice_; }
    const std::optional<Progress>& progress() const { return progress_; }
    std::optional<std::size_t> chosen() const { return chosen_; }
    /// Null if none is chosen.
    const Deduction* step() const {
        return advice_ && chosen_ ? &advice_->steps[*chosen_] : nullptr;
    }
    Reveal reveal() const { return reveal_; }
    /// The position in which the chosen step applies.
    Position positionOfStep() const;
    /// Whether logic has nothing, or not enough, to finish a sound position.
    bool isStuck() const;
    /// Whether its advice is several steps to choose from.
    bool hasList() const {
        return advice_ && advice_->question >= Question::AllSteps && !advice_->steps.empty();
    }

signals:
    void changed();
    void progressed();

private:
    using News = std::variant<Progress, Advice>;

    static LogicOptions optionsFor(Question question, QPromise<News>& promise);
    static Advice answer(Question question, const Position& position, CellSet emptied,
                         const LogicOptions& options);
    static Advice answer(Question question, const Practice& practice, const Position& position);
    bool isAboutPractice(Question question) const {
        return practice_ && (question == Question::Attempt || question == Question::Hint);
    }
    void followMove();
    void receive(const News& news);
    Reveal revealAsked() const;
    Puzzle beforeStep() const;

    Document* document_;
    std::optional<Advice> advice_;
    std::optional<Progress> progress_;
    std::optional<std::size_t> chosen_;
    Reveal reveal_ = Reveal::Place;
    int hintsAsked_ = 0;
    std::optional<Practice> practice_;
    bool practiceIsDone_ = false;
    bool automatic_ = false;
    Job<News> job_;
};

} // namespace lowbit
