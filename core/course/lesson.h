#pragma once

// The course is a list of lessons, and a lesson is a list of pages. Each lesson is an XML file in
// resources/course, whose form the manual page teaching.md describes.
//
//     lesson_reader    Reads the file, and checks every fact in it against the real search
//     facts            Works out a fact, such as the candidates of a cell
//     page_frames      Works out what a page shows at each of its steps
//     answers          Judges an answer, and explains it from the board
//     lesson_player    Holds the learner's place in one lesson

#include "core/search/moment.h"
#include "core/search/phase.h"

#include <QStringList>

#include <variant>

namespace lowbit {

/// Something that is true of a page's puzzle. A lesson states facts in its text, and asks for them
/// in its questions.
struct Fact {
    /// The topic decides how a question is answered, and how a wrong answer is explained.
    enum class Topic : std::uint8_t {
        NamedCell, ///< The learner points to `cell`, as for NextCell.
        NextCell,
        Candidates, ///< The learner chooses `digits`, as for Revision.
        Revision,
        Mask, ///< The learner sets the bits of `digits`, as for Lowbit. The mask is of `unit` or
              ///< `cell`.
        Lowbit,
        NextStep, ///< The learner picks one of the question's choices, as for Other.
        Other,
    };
    Topic topic = Topic::Other;
    QString value{}; ///< The fact as a lesson file states it, such as "1 4".
    QString text{};  ///< The fact in the learner's language, such as "1 and 4".
    Cell cell{};
    std::optional<Unit> unit{};
    DigitSet digits{};
};

struct Question {
    struct Choice {
        QString value{}; ///< The choice is right if this is the value of the question's fact.
        QString text{};
        QString why{}; ///< Says why this choice is right or wrong.
    };
    enum class Form : std::uint8_t { Cell, Digits, Bits, Choice };

    QString text{};
    Fact fact{}; ///< The right answer.
    std::vector<Choice> choices{};

    Form form() const {
        using enum Fact::Topic;
        return fact.topic <= NextCell   ? Form::Cell
               : fact.topic <= Revision ? Form::Digits
               : fact.topic <= Lowbit   ? Form::Bits
                                        : Form::Choice;
    }
};

/// An answer to a question: a cell, some digits or bits, or the index of a choice.
using LearnerAnswer = std::variant<Cell, DigitSet, std::size_t>;

/// One screen of a lesson: a position of a search, a text, and perhaps a question.
struct LessonPage {
    /// What the page shows besides the board and the text.
    enum class View : std::uint8_t {
        None,
        Tree,
        PlainCode,
        BitmaskCode,
        Masks,
        Lowbit,
        Queue,
        Matrix
    };
    /// What the learner does on the page, outside the course.
    enum class Task : std::uint8_t { None, SaveStarter, PassJudge };

    Grid puzzle{};
    Strategy strategy = Strategy::Sequential;
    Goal goal = Goal::FirstSolution;
    StepCount step = 0;        ///< The page starts after this step of the search.
    std::size_t revisions = 0; ///< With View::Queue, it starts after this many revisions too.
    /// How many further steps the learner can watch. With View::Queue, these are revisions.
    StepCount moreSteps = 0;
    View view = View::None;
    bool showsCandidates = false;
    std::optional<Cell> marked{}; ///< The cell that the text is about. Its peers are shaded.
    /// The line of solve() that the learner switches off. The steps are then those of BrokenSearch.
    std::optional<Phase> switchedOff{};
    Task task = Task::None;

    QStringList paragraphs{};
    std::optional<Question> question{};

    bool showsCode() const { return view == View::PlainCode || view == View::BitmaskCode; }
    ListingStyle style() const {
        return view == View::PlainCode ? ListingStyle::Plain : ListingStyle::Bitmask;
    }
    /// Returns the search at the page's first step.
    Moment start() const {
        Moment moment(Search(puzzle, strategy, goal));
        while (moment.number() < step && !moment.search().finished())
            moment.step();
        return moment;
    }
};

struct Lesson {
    QString title{};
    std::vector<LessonPage> pages{};
    QByteArray file{}; ///< The text that the lesson was read from.
};

} // namespace lowbit
