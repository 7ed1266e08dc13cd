#pragma once

#include "core/diagnosis/review.h"
#include "core/generate/practice.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"
#include "ui/play/stepped_game.h"

#include <variant>

namespace lowbit {

/// Answers a player's questions, such as a request for a hint, on a background thread. A "step" is
/// one deduction, and a "path" is a series of steps that leads towards the solution.
///
/// Any move clears the answer. While an entry is wrong, the coach reports the mistake and gives no
/// step. Wrong pencil marks do not stop the coach: if a cell's marks lack a digit that the cell may
/// need, the coach ignores those marks.
class Coach : public QObject {
    Q_OBJECT

public:
    enum class Question : std::uint8_t {
        /// Asks whether the player's move was the step that is being practised (see practise()).
        /// This is asked after each move of the practice.
        Attempt,
        Check,
        Hint,
        AllSteps,
        Path
    };
    /// How much of a step a hint shows: only where to look, also the technique's name, or the whole
    /// step.
    enum class Reveal : std::uint8_t { Place, Technique, Everything };

    struct Advice {
        Question question;
        Review review;
        std::vector<Deduction> steps{};
        bool reachesSolution = false; ///< For Question::Path: the steps solve the whole puzzle.
        /// The steps are right only if these cells' pencil marks list every candidate.
        CellSet reliesOn{};
        Practice::Attempt attempt{};
        Grid start{}; ///< The digits that a path starts from.
    };

    /// The coach's progress, which is reported only if finding a step takes long.
    struct Progress {
        int percent;
    };

    explicit Coach(Document& document);

    /// Starts a practice, which is an exercise in which the player must find one particular step.
    /// Until the player makes that step, the coach compares each move with it, and hints are about
    /// it.
    void practise(const Practice& practice);
    const std::optional<Practice>& practice() const { return practice_; }
    /// Says whether the board shows all candidates automatically. If it does, Question::Check also
    /// reports a cell in which the player has crossed out every candidate.
    void setAutomaticMarks(bool automatic) { automatic_ = automatic; }

    /// Starts to answer the question. Asking for a hint again reveals more of the same hint.
    void ask(Question question);
    void dismiss();
    void choose(std::optional<std::size_t> step);
    /// Returns the game after the chosen step. If the advice is a whole path, the earlier steps of
    /// the path are applied too.
    Puzzle afterStep() const;

    /// Returns the question that is being answered, or whose answer is shown.
    std::optional<Question> question() const { return question_; }
    const std::optional<Advice>& advice() const { return advice_; }
    const std::optional<Progress>& progress() const { return progress_; }
    std::optional<std::size_t> chosen() const { return chosen_; }
    /// Returns the chosen step, or null if no step is chosen.
    const Deduction* step() const {
        return advice_ && chosen_ ? &advice_->steps[*chosen_] : nullptr;
    }
    Reveal reveal() const { return reveal_; }
    /// The position in which the chosen step applies.
    Position positionOfStep() const;
    /// Whether the position has no mistake, but our techniques cannot finish it.
    bool isStuck() const;
    const Board& board() const { return document_->clues().board(); }
    /// Whether the advice is a list of steps to choose from.
    bool hasList() const {
        return advice_ && advice_->question >= Question::AllSteps && !advice_->steps.empty();
    }

signals:
    void questionChanged();
    void changed();
    void progressed();

private:
    using Report = std::variant<Progress, Advice>;

    static LogicOptions optionsFor(Question question, QPromise<Report>& promise);
    static Advice answer(Question question, const Position& played, CellSet emptied,
                         const LogicOptions& options);
    static Advice answer(Question question, const Practice& practice, const Position& position);
    bool isAboutPractice(Question question) const {
        return practice_ && (question == Question::Attempt || question == Question::Hint);
    }
    void followMove();
    void receive(const Report& report);
    Reveal revealAsked() const;
    SteppedGame beforeStep() const;

    Document* document_;
    std::optional<Question> question_;
    std::optional<Advice> advice_;
    std::optional<Progress> progress_;
    std::optional<std::size_t> chosen_;
    Reveal reveal_ = Reveal::Place;
    int hintsAsked_ = 0;
    std::optional<Practice> practice_;
    bool practiceIsDone_ = false;
    bool automatic_ = false;
    Job<Report> job_;
};

} // namespace lowbit
